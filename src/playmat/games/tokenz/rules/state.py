"""The rules of TokenZ. A card is its index in the deck's list, and a pile is a bag of those."""

from bisect import insort
from collections import Counter
from collections.abc import Sequence
from random import Random
from typing import Final, Self

from playmat.core.events import Event
from playmat.core.state import CHANCE, Action, Outcome, State, View, blank
from playmat.core.text import did_you_mean, fold
from playmat.games.tokenz.rules.cards import (
    ADD,
    ATTACK,
    DEFENSE,
    DOUBLE,
    REROLL,
    WIN,
    RoleStats,
    TokenZCard,
)
from playmat.games.tokenz.rules.dice import Dice

HAND: Final = 5
ROLE_CHOICES: Final = ("attack", "defend")

DEAL: Final = "deal"
OPENING_ROLL: Final = "opening roll"
CHOOSE_ROLE: Final = "choose role"
LAY: Final = "lay"
ROLL: Final = "roll"
DRAW: Final = "draw"
OVER: Final = "over"


class SharedDeck:
    """The cards of a game, with the names of the actions that draw and play them."""

    def __init__(self, cards: Sequence[TokenZCard]) -> None:
        self.cards = [card for card in cards if card.copies]
        self.plays = [f"play {card.name}" for card in self.cards]
        self.draws = [f"draw {card.name}" for card in self.cards]
        self.played_by = {action: card for card, action in enumerate(self.plays)}
        self.drawn_by = {action: card for card, action in enumerate(self.draws)}
        self.bag = {index: card.copies for index, card in enumerate(self.cards)}
        self.size = sum(self.bag.values())


class TokenZState(State):
    __slots__ = (
        "attacker",
        "deck",
        "dice",
        "draws_due",
        "fired",
        "hands",
        "opener",
        "phase",
        "pile",
        "pile_size",
        "roller",
        "rolls",
        "table",
        "totals",
        "treasures",
        "won",
    )

    def __init__(self, deck: SharedDeck, dice: Dice) -> None:
        self.to_act, self.outcome, self.events, self.game = CHANCE, None, None, None
        self.deck, self.dice, self.phase = deck, dice, DEAL
        self.pile, self.pile_size, self.draws_due = deck.bag.copy(), deck.size, 2 * HAND
        self.hands: list[list[int]] = [[], []]
        """Sorted, so that they do not remember the order of the draws."""
        self.table: list[list[int]] = [[], []]
        """The cards that each seat has laid in this battle. The last is the one that fights."""
        self.won: list[list[int]] = [[], []]
        self.treasures = [0, 0]
        self.opener = self.attacker = self.roller = 0
        self.rolls, self.totals, self.fired = [0, 0], [0, 0], [False, False]

    def legal_actions(self) -> list[Action]:
        seat = self.to_act
        if not isinstance(seat, int):
            return [outcome for outcome, _ in self.chance_outcomes()]
        if self.phase == CHOOSE_ROLE:
            return list(ROLE_CHOICES)
        plays = self.deck.plays
        actions = [plays[card] for card in self.hands[seat]]
        return actions if self.deck.size == len(plays) else list(dict.fromkeys(actions))

    def chance_outcomes(self) -> Sequence[tuple[Action, float]]:
        if self.draws_due:
            draws, size = self.deck.draws, self.pile_size
            if size == len(self.pile):  # No two are alike, as in our decks, and this is quicker.
                odds = 1 / size
                return [(draws[card], odds) for card in self.pile]
            return [(draws[card], copies / size) for card, copies in self.pile.items()]
        return self.dice.outcomes if self.to_act is CHANCE else ()

    def apply(self, action: Action) -> None:
        phase, seat = self.phase, self.to_act
        if phase == ROLL and action in self.dice.rolls:
            self._roll(self.dice.rolls[action])
        elif self.draws_due and (card := self.deck.drawn_by.get(action, -1)) in self.pile:
            self._draw(card)
        elif phase == OPENING_ROLL and action in self.dice.rolls:
            self._roll_for_role(self.dice.rolls[action])
        elif not isinstance(seat, int):
            raise self.refusal(action)
        elif phase == LAY and (card := self.deck.played_by.get(action, -1)) in self.hands[seat]:
            self._lay(seat, card)
        elif phase == CHOOSE_ROLE and action in ROLE_CHOICES:
            self._choose_role(seat, action)
        else:
            raise self.refusal(action)

    def parse_action(self, name: str) -> Action:
        """A card's name alone also plays it."""
        typed = f"play {fold(str(name))}"
        plays = [action for action in self.legal_actions() if fold(action) == typed]
        return plays[0] if plays and name not in self.deck.played_by else super().parse_action(name)

    def role(self, seat: int) -> str:
        return ATTACK if seat == self.attacker else DEFENSE

    def unseen(self, seat: int) -> list[int]:
        """The cards that a seat has not seen, in an order that says nothing of where they are."""
        return sorted([*Counter(self.pile).elements(), *self.hands[1 - seat]])

    def _side(self, seat: int) -> RoleStats:
        card = self.deck.cards[self.table[seat][-1]]
        return card.attack if seat == self.attacker else card.defense

    def _drawer(self) -> int:
        """TZ-11: a card each in turn, the next attacker first."""
        return self.attacker ^ (self.draws_due & 1)

    def _draw(self, card: int) -> None:
        seat = self._drawer()
        insort(self.hands[seat], card)
        if self.pile[card] == 1:
            del self.pile[card]
        else:
            self.pile[card] -= 1
        self.pile_size -= 1
        self.draws_due -= 1
        if self.events is not None:
            facts = {"seat": seat, "dealt": self.phase == DEAL}
            self.events.append(Event("drew", facts, {"card": self.deck.cards[card].name}, (seat,)))
        if not self.draws_due:
            self._finish_drawing()

    def _finish_drawing(self) -> None:
        if self.phase == DEAL:
            self.phase = OPENING_ROLL
            self.tell("dealt", each=HAND)
        else:
            self.phase, self.to_act = LAY, self.attacker
        # TZ-11: cards leave the pile in pairs, so a last one can never be drawn.
        if self.pile_size == 1:
            self.tell("set aside")

    def _roll_for_role(self, roll: int) -> None:
        """TZ-3: both roll, the higher picks a role, and equal rolls are rolled again."""
        seat = self.roller
        self.rolls[seat], self.roller = roll, 1 - seat
        self.tell("rolled for role", seat=seat, roll=roll)
        if seat == 0:
            return
        if roll == self.rolls[0]:
            self.rolls = [0, 0]
            self.tell("rolled level", roll=roll)
        else:
            self.phase, self.to_act = CHOOSE_ROLE, int(roll > self.rolls[0])

    def _choose_role(self, seat: int, choice: Action) -> None:
        self.opener = self.attacker = seat if choice == "attack" else 1 - seat
        self.tell("chose role", seat=seat, role=self.role(seat))
        self._call_for_cards(draws=0)

    def _call_for_cards(self, draws: int) -> None:
        """Each seat draws so many cards, and then the attacker lays one of a new pair."""
        self.rolls, self.totals, self.fired = [0, 0], [0, 0], [False, False]
        if draws:
            self.phase, self.to_act, self.draws_due = DRAW, CHANCE, 2 * draws
        else:
            self.phase, self.to_act = LAY, self.attacker

    def _lay(self, seat: int, card: int) -> None:
        """TZ-4: the attacker lays a card face up, then the defender lays one to meet it."""
        self.hands[seat].remove(card)
        self.table[seat].append(card)
        if self.events is not None:
            facts = {"seat": seat, "role": self.role(seat), "card": self.deck.cards[card].face()}
            self.events.append(Event("laid", facts, reveals=True))
        if seat == self.attacker:
            self.to_act = 1 - seat
        else:
            self.phase, self.to_act, self.roller = ROLL, CHANCE, self.attacker

    def _roll(self, roll: int) -> None:
        """TZ-5: each side multiplies its roll by its strength, the attacker first."""
        seat = self.roller
        strength = self._side(seat).strength
        self.rolls[seat], self.totals[seat] = roll, strength * roll
        if self.events is not None:
            self.tell("rolled", seat=seat, strength=strength, roll=roll, total=strength * roll)
        if self.totals[1 - seat]:
            self._compare()
        else:
            self.roller = 1 - seat

    def _compare(self) -> None:
        """TZ-6 and TZ-8: a loser on a special number gets a second chance, once for a pair."""
        totals = self.totals
        if totals[0] == totals[1]:
            self._tie()
            return
        loser = int(totals[1] < totals[0])
        side = self._side(loser)
        if totals[loser] in side.specials and not self.fired[loser]:
            self._fire(loser, side)
        else:
            self._collect(1 - loser)

    def _fire(self, seat: int, side: RoleStats) -> None:
        """TZ-7: follow the card's instruction."""
        self.fired[seat] = True
        (verb, amount), total = side.effect, self.totals[seat]
        if verb in (ADD, DOUBLE):
            self.totals[seat] += amount if verb == ADD else total
        if self.events is not None:
            self.tell(
                "special",
                seat=seat,
                strength=side.strength,
                roll=self.rolls[seat],
                total=total,
                against=self.totals[1 - seat],
                effect=str(side.effect),
                new_total=self.totals[seat],
            )
        if verb == WIN:
            self._collect(seat)
        elif verb in (ADD, DOUBLE):
            self._compare()
        else:
            self.roller = seat if verb == REROLL else 1 - seat

    def _tie(self) -> None:
        """TZ-9: the roles swap and each lays another card. TZ-10: if there is one to be had."""
        self.attacker = 1 - self.attacker
        then = LAY if self.hands[0] else DRAW if self.pile_size >= 2 else ROLL
        self.tell("tied", total=self.totals[0], attacker=self.attacker, then=then)
        if then == ROLL:
            self.rolls, self.totals, self.roller = [0, 0], [0, 0], self.attacker
        else:
            self._call_for_cards(draws=int(then == DRAW))

    def _collect(self, winner: int) -> None:
        """TZ-5 and TZ-9: the winner takes every card laid."""
        cards, spoils = self.deck.cards, self.table[0] + self.table[1]
        treasures = 0
        for card in spoils:
            treasures += cards[card].treasures
        self.won[winner] += spoils
        self.treasures[winner] += treasures
        self.table = [[], []]
        if self.events is not None:
            self.tell(
                "collected",
                seat=winner,
                total=self.totals[winner],
                against=self.totals[1 - winner],
                cards=[cards[card].name for card in spoils],
                treasures=treasures,
                score=self.treasures[winner],
            )
        self._next_battle()

    def _next_battle(self) -> None:
        """TZ-12: the other seat opens. TZ-11: first, the hands are refilled to five."""
        self.opener = self.attacker = 1 - self.opener
        draws = min(HAND - len(self.hands[0]), self.pile_size // 2)
        if draws or self.hands[0]:
            self._call_for_cards(draws)
        else:
            self._end()

    def _end(self) -> None:
        """TZ-13: the greater sum of Treasures wins, and equal sums draw."""
        first, second = self.treasures
        self.phase, self.to_act = OVER, None
        self.rolls, self.totals, self.fired = [0, 0], [0, 0], [False, False]
        self.tell("counted", treasures=[first, second])
        if first == second:
            self.outcome = Outcome((), "equal Treasures")
        else:
            self.outcome = Outcome((int(second > first),), "the most Treasures")

    def copy(self) -> Self:
        twin = blank(type(self))
        twin.game = self.game
        twin.to_act, twin.outcome, twin.events = self.to_act, self.outcome, None
        twin.deck, twin.dice, twin.phase = self.deck, self.dice, self.phase
        twin.pile, twin.pile_size, twin.draws_due = self.pile.copy(), self.pile_size, self.draws_due
        twin.hands = [self.hands[0].copy(), self.hands[1].copy()]
        twin.table = [self.table[0].copy(), self.table[1].copy()]
        twin.won, twin.treasures = [self.won[0].copy(), self.won[1].copy()], self.treasures.copy()
        twin.opener, twin.attacker, twin.roller = self.opener, self.attacker, self.roller
        twin.rolls, twin.totals, twin.fired = self.rolls[:], self.totals[:], self.fired[:]
        return twin

    def resample(self, seat: int, rng: Random) -> Self:
        twin, unseen, held = self.copy(), self.unseen(seat), len(self.hands[1 - seat])
        rng.shuffle(unseen)
        twin.hands[1 - seat] = sorted(unseen[:held])
        twin.pile = dict(Counter(sorted(unseen[held:])))
        return twin

    def view(self, seat: int | None) -> View:
        has_roles = self.phase in (LAY, ROLL, DRAW)
        return {
            "seat": seat,
            "phase": self.phase,
            "dice": self.dice.name,
            "turn": self._turn(),
            "opener": self.opener if has_roles else None,
            "attacker": self.attacker if has_roles else None,
            "pile": self.pile_size if self.pile_size > 1 else 0,
            "set_aside": int(self.pile_size == 1),
            "hand": None if seat is None else self._faces(self.hands[seat]),
            "players": [self._public(player) for player in (0, 1)],
        }

    def _turn(self) -> int | None:
        """The seat that chooses, or for which chance rolls or draws."""
        if self.to_act is CHANCE:
            return self._drawer() if self.draws_due else self.roller
        return self.to_act

    def _public(self, seat: int) -> View:
        return {
            "hand_size": len(self.hands[seat]),
            "laid": self._faces(self.table[seat]),
            "roll": self.rolls[seat] or None,
            "total": self.totals[seat] or None,
            "fired": self.fired[seat],
            "won": [self.deck.cards[card].name for card in self.won[seat]],
            "treasures": self.treasures[seat],
        }

    def _faces(self, cards: list[int]) -> list[View]:
        return [self.deck.cards[card].face() for card in cards]

    def _why_not(self, name: str) -> str:
        if self.draws_due:
            return "A card must be drawn first, and it can only be one from the pile."
        if self.to_act is CHANCE:
            return f"It is time to roll, from {min(self.dice.odds)} to {max(self.dice.odds)}."
        if self.phase == CHOOSE_ROLE:
            return 'First choose your opening role: "attack" or "defend".'
        if name in ROLE_CHOICES:
            return 'The roles are settled. Lay a card with "play" and its name.'
        typed, legal = name.removeprefix("play "), self.legal_actions()
        for card, play in zip(self.deck.cards, self.deck.plays, strict=True):
            if fold(card.name) == typed and play not in legal:
                return f"{card.name} is not in your hand."
        hint = did_you_mean(f"play {typed}", legal)
        return f'Lay a card from your hand with "play" and its name.{hint}'
