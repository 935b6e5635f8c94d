"""Where the cards are in a game of TokenZ. A card is its index in the deck, and a pile is a bag."""

from collections import Counter
from collections.abc import Sequence
from random import Random
from typing import Final, Self

from playmat.core.state import CHANCE, Action, State, blank
from playmat.games.tokenz.rules.cards import ATTACK, DEFENSE, Role, TokenZCard
from playmat.games.tokenz.rules.dice import Dice
from playmat.games.tokenz.rules.phases import CHOOSE_ROLE, DEAL

HAND: Final = 5
ROLE_CHOICES: Final = ("attack", "defend")


class SharedDeck:
    """The cards of a game, with the names of the actions that draw and play them."""

    def __init__(self, cards: Sequence[TokenZCard]) -> None:
        self.cards = [card for card in cards if card.copies]
        self.named = {card.name: card for card in self.cards}
        self.plays = [f"play {card.name}" for card in self.cards]
        self.draws = [f"draw {card.name}" for card in self.cards]
        self.played_by = {action: card for card, action in enumerate(self.plays)}
        self.drawn_by = {action: card for card, action in enumerate(self.draws)}
        self.bag = {index: card.copies for index, card in enumerate(self.cards)}
        self.size = sum(self.bag.values())


class TokenZPosition(State):
    """A game's data and the questions that can be asked of it. `TokenZState` adds the moves."""

    __slots__ = (
        "attacker",
        "deck",
        "dice",
        "draws_due",
        "fired",
        "hands",
        "laid",
        "opener",
        "phase",
        "pile",
        "pile_size",
        "roller",
        "rolls",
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
        self.laid: list[list[int]] = [[], []]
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

    def copy(self) -> Self:
        twin = blank(type(self))
        twin.game = self.game
        twin.to_act, twin.outcome, twin.events = self.to_act, self.outcome, None
        twin.deck, twin.dice, twin.phase = self.deck, self.dice, self.phase
        twin.pile, twin.pile_size, twin.draws_due = self.pile.copy(), self.pile_size, self.draws_due
        twin.hands = [self.hands[0].copy(), self.hands[1].copy()]
        twin.laid = [self.laid[0].copy(), self.laid[1].copy()]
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

    def role(self, seat: int) -> Role:
        return ATTACK if seat == self.attacker else DEFENSE

    def unseen(self, seat: int) -> list[int]:
        """The cards that a seat has not seen, in an order that says nothing of where they are."""
        return sorted([*Counter(self.pile).elements(), *self.hands[1 - seat]])

    def drawer(self) -> int:
        """TZ-11: a card each in turn, the next attacker first."""
        return self.attacker ^ (self.draws_due & 1)
