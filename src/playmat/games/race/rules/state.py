"""The rules of the race. Each step leads on until chance, or a seat with a real choice, is due."""

from collections.abc import Callable, Collection, Sequence
from typing import Final, Self

from playmat.core.state import CHANCE, Action, Outcome, State, View, blank
from playmat.games.race.rules.actions import (
    AFTER_BATTLE_SPINS,
    AFTER_MOVE_SPIN,
    AUTOBOT_SPIN,
    BATTLE,
    BEFORE_BATTLE,
    BEFORE_MOVE,
    DRAW,
    ENEMY_SPIN,
    GIVE_UP,
    MOVE,
    MOVE_SPIN,
    OVER,
    SPIN,
    TURN_OVER,
    TURNED_OVER,
)
from playmat.games.race.rules.board import ALLSPARK, BRIDGE, RATCHET
from playmat.games.race.rules.refusals import why_not
from playmat.games.race.rules.setup import Odds, RaceSetup
from playmat.games.race.rules.view import describe_move, table_view, totals


class RaceState(State):
    __slots__ = (
        "boost",
        "card",
        "discards",
        "enemy_spin",
        "hands",
        "legal",
        "odds",
        "phase",
        "piles",
        "power_pile",
        "scorer",
        "setup",
        "spaces",
        "spin",
        "trophies",
        "turn",
        "waiting_for",
    )

    phase: str
    legal: Collection[Action]
    odds: Odds

    def __init__(self, setup: RaceSetup) -> None:
        """RACE-1, RACE-2: all start at Headquarters, and seat 0 goes first."""
        self.setup = setup
        self.outcome = self.events = self.game = None
        self.turn = 0
        self.spaces = [0] * setup.players
        self.hands: list[tuple[str, ...]] = [()] * setup.players
        self.trophies: list[tuple[tuple[int, int], ...]] = [()] * setup.players
        """Each seat's Battle cards, by location and card."""
        self.waiting_for: list[frozenset[int]] = [frozenset()] * setup.players
        """The rivals who must try Megatron before each seat may try him again."""
        self.piles = list(setup.piles)
        self.power_pile = dict(setup.board.power_cards)
        self.discards = dict.fromkeys(self.power_pile, 0)
        self.spin = self.enemy_spin = 0
        self.boost = 0
        """The Energon that has been added to the spin."""
        self.card: int | None = None
        """The Battle card that is being fought for."""
        self.scorer: int | None = None
        """Set while Megatron is being fought."""
        self._begin_turn(may_battle_again=False)

    def legal_actions(self) -> list[Action]:
        return list(self.legal)

    def chance_outcomes(self) -> Sequence[tuple[Action, float]]:
        return [*self.odds.items()]

    def apply(self, action: Action) -> None:
        if action not in self.legal:
            raise self.refusal(action)
        _STEPS[self.phase](self, action)

    def copy(self) -> Self:
        twin = blank(type(self))
        twin.game = self.game
        twin.setup, twin.outcome, twin.events = self.setup, self.outcome, None
        twin.to_act, twin.turn, twin.phase = self.to_act, self.turn, self.phase
        twin.legal, twin.odds = self.legal, self.odds
        twin.spaces, twin.hands = self.spaces.copy(), self.hands.copy()
        twin.trophies, twin.waiting_for = self.trophies.copy(), self.waiting_for.copy()
        twin.piles = self.piles.copy()
        twin.power_pile, twin.discards = self.power_pile.copy(), self.discards.copy()
        twin.spin, twin.enemy_spin, twin.boost = self.spin, self.enemy_spin, self.boost
        twin.card, twin.scorer = self.card, self.scorer
        return twin

    def view(self, seat: int | None) -> View:
        return table_view(self)

    def _why_not(self, name: str) -> str | None:
        return why_not(self, name)

    def _ask(self, phase: str, choices: Collection[Action]) -> None:
        self.phase, self.to_act, self.legal, self.odds = phase, self.turn, choices, {}

    def _leave_to_chance(self, phase: str, odds: Odds) -> None:
        self.phase, self.to_act, self.legal, self.odds = phase, CHANCE, odds, odds

    # Turns

    def _begin_turn(self, may_battle_again: bool) -> None:
        if self.spaces[self.turn] == self.setup.board.tower:
            self._face_megatron()
            return
        choices = [SPIN]
        if BRIDGE in self.hands[self.turn]:
            choices.append(BRIDGE)
        if may_battle_again and self.has_unfinished_battle():
            choices.append(BATTLE)
        if len(choices) > 1:
            self._ask(BEFORE_MOVE, choices)
        else:
            self._leave_to_chance(MOVE_SPIN, self.setup.autobot_spinner)

    def has_unfinished_battle(self) -> bool:
        """RACE-14, RACE-16: the pawn is in a Battle Zone that has cards, and holds none of them."""
        here = self.setup.zones.get(self.spaces[self.turn])
        if here is None or not self.piles[here].size:
            return False
        return all(location != here for location, _ in self.trophies[self.turn])

    def _end_turn(self) -> None:
        """RACE-1, RACE-17, RACE-21: play passes left, over anyone who waits at the tower."""
        seat = (self.turn + 1) % self.setup.players
        while self.waiting_for[seat]:
            if self.events is not None:
                self.tell("skipped", seat=seat, waiting_for=sorted(self.waiting_for[seat]))
            seat = (seat + 1) % self.setup.players
        self.turn = seat
        self._begin_turn(self.setup.may_always_battle_again)

    # Moving

    def next_battle(self) -> int:
        """RACE-7: the first Battle space ahead that still has cards, or else the tower."""
        stop, piles = self.setup.next_stop[self.spaces[self.turn]], self.piles
        while stop < len(piles) and not piles[stop].size:
            stop += 1
        return self.setup.stops[stop]

    def landing(self, steps: int) -> int:
        """RACE-7 to RACE-9: a battle cuts a move short, and a pawn in the way makes it longer."""
        space, battle = self.spaces[self.turn] + steps, self.next_battle()
        if space >= battle:
            return battle
        while space in self.spaces and space not in self.setup.zones:
            space += 1
        return space

    def bridge_landing(self) -> int:
        """RACE-10: the next Battle space, with cards or without, or else the tower."""
        return self.setup.stops[self.setup.next_stop[self.spaces[self.turn]]]

    def _choose_before_move(self, action: Action) -> None:
        if action == SPIN:
            self._leave_to_chance(MOVE_SPIN, self.setup.autobot_spinner)
        elif action == BRIDGE:
            self._bridge()
        else:
            self.tell("battles_again", seat=self.turn, enemy=self.enemy_name())
            self._begin_battle()

    def _spin_to_move(self, outcome: Action) -> None:
        self.spin, self.boost = self.setup.spun[outcome], 0
        if self.events is not None:
            self._tell_spin("autobot", self.spin, "move")
        self._offer_move()

    def _offer_move(self) -> None:
        """RACE-6, RACE-10: the seat is asked if its cards could take the pawn somewhere else."""
        steps, hand = self.spin + self.boost, self.hands[self.turn]
        space = self.landing(steps)
        if hand:
            energon = self.energon_held()
            bridge = [BRIDGE] if BRIDGE in hand and not self.boost else []
            if (energon and self.landing(steps + energon) != space) or (
                bridge and self.bridge_landing() != space
            ):
                self._ask(AFTER_MOVE_SPIN, [MOVE, *self._energon_cards(), *bridge])
                return
        self._move(space)

    def _choose_after_move_spin(self, action: Action) -> None:
        if action == MOVE:
            self._move(self.landing(self.spin + self.boost))
        elif action == BRIDGE:
            self._bridge()
        else:
            self._add_energon(action)
            self._offer_move()

    def _move(self, space: int) -> None:
        if self.events is not None:
            self.tell("moved", seat=self.turn, **describe_move(self, self.spin + self.boost))
        if not self._arrive(space):
            self._draw()

    def _bridge(self) -> None:
        """RACE-10, RACE-15: a bridge replaces the move, and to an empty location earns no card."""
        self._discard(BRIDGE)
        space = self.bridge_landing()
        if self.events is not None:
            self.tell("moved", seat=self.turn, **describe_move(self, None))
        if self._arrive(space):
            return
        if self.setup.bridge_draw:
            self._draw()
        else:
            self.tell("no_draw", seat=self.turn, why="empty bridge")
            self._end_turn()

    def _arrive(self, space: int) -> bool:
        """RACE-9: put the pawn down, and say whether that starts a battle."""
        self.spaces[self.turn] = space
        zone = self.setup.zones.get(space)
        if space == self.setup.board.tower:
            self._face_megatron()
        elif zone is not None and self.piles[zone].size:
            self._begin_battle()
        else:
            return False
        return True

    # Battles

    def location(self) -> int:
        """The location in whose Battle Zone the pawn stands."""
        return self.setup.zones[self.spaces[self.turn]]

    def enemy_name(self) -> str:
        return self.setup.board.locations[self.location()].name

    def bonus(self) -> int:
        assert self.card is not None
        return self.setup.board.locations[self.location()].bonuses[self.card]

    def lead(self) -> int:
        """RACE-11: the player's total less the enemy's."""
        return self.spin + self.boost - self.enemy_spin - self.bonus()

    def _begin_battle(self) -> None:
        self._leave_to_chance(TURN_OVER, self.piles[self.location()].odds())

    def _turn_over(self, outcome: Action) -> None:
        """RACE-11, RACE-13: the top card is shown, and an Allspark may save the spin."""
        here, self.card = self.location(), TURNED_OVER.index(outcome)
        self.piles[here] = self.piles[here].without(self.card)
        if self.events is not None:
            face = {"enemy": self.enemy_name(), "card": self.card + 1, "bonus": self.bonus()}
            self.tell("turned_over", seat=self.turn, **face)
        if ALLSPARK in self.hands[self.turn]:
            self._ask(BEFORE_BATTLE, (SPIN, ALLSPARK))
        else:
            self._leave_to_chance(AUTOBOT_SPIN, self.setup.autobot_spinner)

    def _spin_for_autobot(self, outcome: Action) -> None:
        self.spin, self.boost = self.setup.spun[outcome], 0
        if self.events is not None:
            self._tell_spin("autobot", self.spin, "megatron" if self.card is None else "battle")
        self._leave_to_chance(ENEMY_SPIN, self.setup.enemy_spinner)

    def _spin_for_enemy(self, outcome: Action) -> None:
        self.enemy_spin = self.setup.spun[outcome]
        if self.events is not None:
            self._tell_spin("enemy", self.enemy_spin, "megatron" if self.card is None else "battle")
        if self.scorer is None:
            self._compare_totals()
        else:
            self._slide_scorer(self.scorer)

    def _compare_totals(self) -> None:
        """RACE-11 to RACE-13: the higher total wins, unless a Power card could change that."""
        lead = self.lead()
        if self.events is not None:
            self.tell("totals", seat=self.turn, enemy=self.enemy_name(), **totals(self))
        if lead > 0:
            self._win_battle(allspark=False)
            return
        energon = self.energon_held() if self.setup.battle_energon else 0
        allspark = [ALLSPARK] if ALLSPARK in self.hands[self.turn] else []
        accept = GIVE_UP if lead else SPIN
        if allspark or (energon and lead + energon >= 0):
            cards = self._energon_cards() if energon else []
            self._ask(AFTER_BATTLE_SPINS, [accept, *cards, *allspark])
        else:
            self._choose_in_battle(accept)

    def _choose_in_battle(self, action: Action) -> None:
        if action == SPIN:
            self._leave_to_chance(AUTOBOT_SPIN, self.setup.autobot_spinner)
        elif action == GIVE_UP:
            self._lose_battle()
        elif action == ALLSPARK:
            self._discard(ALLSPARK)
            self._win_battle(allspark=True)
        else:
            self._add_energon(action)
            self._compare_totals()

    def _win_battle(self, allspark: bool) -> None:
        """RACE-14: the winner keeps the card."""
        assert self.card is not None
        self.trophies[self.turn] += ((self.location(), self.card),)
        if self.events is not None:
            enemy, cards = self.enemy_name(), len(self.trophies[self.turn])
            self.tell("battle_won", seat=self.turn, enemy=enemy, allspark=allspark, cards=cards)
        self.card = None
        self._draw()

    def _lose_battle(self) -> None:
        """RACE-14: the card is shuffled back into its pile."""
        assert self.card is not None
        here = self.location()
        self.piles[here] = self.piles[here].with_returned(self.card)
        if self.events is not None:
            self.tell("battle_lost", seat=self.turn, enemy=self.enemy_name())
        self.card = None
        self._draw()

    # Power cards

    def energon_held(self) -> int:
        return sum(map(self.setup.energon.__getitem__, self.hands[self.turn]))

    def _energon_cards(self) -> list[Action]:
        hand = self.hands[self.turn]
        return [card for card, adds in self.setup.energon.items() if adds and card in hand]

    def _add_energon(self, card: str) -> None:
        self._discard(card)
        adds = self.setup.energon[card]
        self.boost += adds
        if self.events is not None:
            purpose = "move" if self.card is None else "battle"
            total = self.spin + self.boost
            self.tell("energon", seat=self.turn, adds=adds, total=total, purpose=purpose)

    def _discard(self, card: str) -> None:
        hand = self.hands[self.turn]
        place = hand.index(card)
        self.hands[self.turn] = hand[:place] + hand[place + 1 :]
        self.discards[card] += 1

    def _draw(self) -> None:
        """RACE-4, RACE-15: a turn ends with a draw, from the discards if the pile has run out."""
        size = sum(self.power_pile.values())
        if not size:
            self.power_pile, self.discards = self.discards, self.power_pile
            size = sum(self.power_pile.values())
            if not size:
                self.tell("no_draw", seat=self.turn, why="no cards")
                self._end_turn()
                return
            self.tell("reshuffled", cards=size)
        draws = self.setup.draws
        odds = {draws[card]: count / size for card, count in self.power_pile.items() if count}
        self._leave_to_chance(DRAW, odds)

    def _take_card(self, outcome: Action) -> None:
        """RACE-16: Ratchet Helps is played at once, for another whole turn."""
        card = self.setup.drawn[outcome]
        self.power_pile[card] -= 1
        if self.events is not None:
            self.tell("drew", seat=self.turn, card=card)
        if card == RATCHET:
            self.discards[card] += 1
            self._begin_turn(may_battle_again=True)
        else:
            self.hands[self.turn] += (card,)
            self._end_turn()

    # Megatron

    def _face_megatron(self) -> None:
        """RACE-18, RACE-19: Power cards go, and the scorer starts at the count of Battle cards."""
        hand, self.hands[self.turn] = self.hands[self.turn], ()
        for card in hand:
            self.discards[card] += 1
        self.scorer = len(self.trophies[self.turn])
        if self.events is not None:
            mark = self.setup.board.mark
            self.tell("attempt", seat=self.turn, scorer=self.scorer, mark=mark, discarded=[*hand])
        self._leave_to_chance(AUTOBOT_SPIN, self.setup.autobot_spinner)

    def _slide_scorer(self, before: int) -> None:
        """RACE-19, RACE-20: up for a higher spin, down for a lower, until the mark or 0."""
        slide = (self.spin > self.enemy_spin) - (self.spin < self.enemy_spin)
        self.scorer = scorer = max(before + slide, 0)
        if self.events is not None:
            spins = {"spin": self.spin, "enemy_spin": self.enemy_spin}
            self.tell("scorer", seat=self.turn, before=before, scorer=scorer, **spins)
        if scorer == self.setup.board.mark:
            self.phase, self.to_act, self.legal, self.odds = OVER, None, (), {}
            self.outcome = Outcome((self.turn,), "Megatron is defeated")
        elif slide < 0 and scorer == 0:
            self._fail_attempt()
        else:
            self._leave_to_chance(AUTOBOT_SPIN, self.setup.autobot_spinner)

    def _fail_attempt(self) -> None:
        """RACE-21: the pawn stays, and waits until every rival has had a try."""
        self.scorer = None
        self.tell("attempt_failed", seat=self.turn)
        if self.setup.waits_to_retry:
            self.waiting_for[self.turn] = frozenset(range(self.setup.players))
            self.waiting_for = [rivals - {self.turn} for rivals in self.waiting_for]
        self._end_turn()

    def _tell_spin(self, spinner: str, value: int, purpose: str) -> None:
        """RACE-1: the neighbour on the right spins for the enemy."""
        by = self.turn if spinner == "autobot" else (self.turn - 1) % self.setup.players
        self.tell("spun", seat=self.turn, spinner=spinner, value=value, purpose=purpose, by=by)


_STEPS: Final[dict[str, Callable[[RaceState, Action], None]]] = {
    BEFORE_MOVE: RaceState._choose_before_move,
    MOVE_SPIN: RaceState._spin_to_move,
    AFTER_MOVE_SPIN: RaceState._choose_after_move_spin,
    TURN_OVER: RaceState._turn_over,
    BEFORE_BATTLE: RaceState._choose_in_battle,
    AUTOBOT_SPIN: RaceState._spin_for_autobot,
    ENEMY_SPIN: RaceState._spin_for_enemy,
    AFTER_BATTLE_SPINS: RaceState._choose_in_battle,
    DRAW: RaceState._take_card,
}
