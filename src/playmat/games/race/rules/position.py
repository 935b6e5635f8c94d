"""Where the pawns and cards are in a race, and what follows from that."""

from collections.abc import Collection, Sequence
from typing import Self

from playmat.core.state import Action, State, blank
from playmat.games.race.rules.setup import ChanceOdds, RaceSetup


class RacePosition(State):
    """A race's data and the questions that can be asked of it. `RaceState` adds the moves."""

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
    odds: ChanceOdds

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

    def legal_actions(self) -> list[Action]:
        return list(self.legal)

    def chance_outcomes(self) -> Sequence[tuple[Action, float]]:
        return [*self.odds.items()]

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

    def has_unfinished_battle(self) -> bool:
        """RACE-14, RACE-16: the pawn is in a Battle Zone that has cards, and holds none of them."""
        here = self.setup.zones.get(self.spaces[self.turn])
        if here is None or not self.piles[here].size:
            return False
        return all(location != here for location, _ in self.trophies[self.turn])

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

    def energon_held(self) -> int:
        return sum(map(self.setup.energon.__getitem__, self.hands[self.turn]))
