"""Which battles each pawn has still to fight, and how rivals may get to their cards first."""

from typing import Final

from playmat.games.race.rules.phases import AUTOBOT_SPIN, DRAW, MOVE_SPIN, TURN_OVER
from playmat.games.race.rules.state import RaceState
from playmat.games.race.strategy.megatron import Arrival, chance_below

_TURNS_SAVED: Final = 0.4
"""By a pawn that finds a location empty, and so does not have to stop there."""


class Rivalry:
    """The contest between the pawns for the Battle cards that are left in a position."""

    def __init__(self, state: RaceState) -> None:
        self.state, self.seats = state, range(state.setup.players)
        self.piles = state.piles.copy()
        """With the card that is being fought for put back."""
        if state.card is not None:
            self.piles[state.location()] = self.piles[state.location()].with_returned(state.card)
        stocked = {n: state.setup.stops[n] for n, pile in enumerate(self.piles) if pile.size}
        self.ahead = [
            tuple(location for location, space in stocked.items() if space > pawn)
            for pawn in state.spaces
        ]
        self.open_zone: list[int | None] = [None for _ in self.seats]
        """The location where each pawn stands, if it could still win a card there."""
        for seat, space in enumerate(state.spaces):
            here = state.setup.zones.get(space)
            if here in stocked and here not in dict(state.trophies[seat]):
                self.open_zone[seat] = here
        self._battles = [self._battles_of(seat) for seat in self.seats]
        self._contests = {
            location: seats
            for location in stocked
            if len(seats := [seat for seat in self.seats if location in self._battles[seat]])
            > self.piles[location].size
        }

    def _battles_of(self, seat: int) -> tuple[int, ...]:
        state, here = self.state, self.open_zone[seat]
        fighting = seat == state.turn and state.phase in (TURN_OVER, AUTOBOT_SPIN)
        if here is not None and (fighting or state.setup.may_always_battle_again):
            return here, *self.ahead[seat]
        return self.ahead[seat]

    def among_rivals(self, alone: list[Arrival]) -> list[Arrival]:
        """RACE-3, RACE-7: where there are too few cards for all, a late pawn may find none."""
        cards, turns, variances = map(list, zip(*alone, strict=True))
        rates = [self._win_rate(seat, alone[seat]) for seat in self.seats]
        for location, seats in self._contests.items():
            times = {seat: self._time_to(seat, location, alone[seat]) for seat in seats}
            for seat, (when, variance) in times.items():
                if location == self.open_zone[seat]:
                    continue
                takes = [
                    rates[rival] * chance_below(when, theirs, variance + their_variance)
                    for rival, (theirs, their_variance) in times.items()
                    if rival != seat
                ]
                gone = _at_least(self.piles[location].size, takes)
                cards[seat] -= gone * rates[seat]
                turns[seat] = max(turns[seat] - gone * _TURNS_SAVED, 0.0)
        return list(map(Arrival, cards, turns, variances))

    def _win_rate(self, seat: int, alone: Arrival) -> float:
        to_win = alone.cards - len(self.state.trophies[seat])
        return min(to_win / max(len(self._battles[seat]), 1), 1.0)

    def _time_to(self, seat: int, location: int, alone: Arrival) -> tuple[float, float]:
        """In how many rounds a pawn fights at a location, at an even pace, and the variance."""
        state, players = self.state, len(self.seats)
        space = state.spaces[seat]
        part = (state.setup.stops[location] - space) / (state.setup.board.tower - space)
        has_moved = seat == state.turn and state.phase != MOVE_SPIN
        delay = has_moved and (part > 0 or state.phase == DRAW)
        travel = max(part * (alone.turns + 1 - delay) - 0.5, 0)
        return delay + travel + (seat - state.turn) % players / players, part * alone.variance


def _at_least(number: int, chances: list[float]) -> float:
    """The chance that so many of these independent things happen."""
    if not number or len(chances) < number:
        return float(not number)
    first, *rest = chances
    return first * _at_least(number - 1, rest) + (1 - first) * _at_least(number, rest)
