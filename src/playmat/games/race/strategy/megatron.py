"""Who beats Megatron first, given when each pawn may arrive and with how many Battle cards."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import accumulate
from math import ceil, erf, floor, prod, sqrt
from typing import Final, NamedTuple

from playmat.games.race.rules.board import RaceBoard

_DEVIATIONS: Final = 3
_LEAST_VARIANCE: Final = 0.01


class Arrival(NamedTuple):
    """How a pawn can expect to reach the tower."""

    cards: float
    turns: float
    """How many more of its turns begin, after this one or the one that is due."""
    variance: float = 0.0
    """Of the turns."""


@lru_cache(maxsize=4)
def megatron_odds(board: RaceBoard) -> tuple[float, ...]:
    """RACE-19, RACE-20: the chance of an attempt from each step of the scorer, a gambler's ruin."""
    won, lost = board.duel()
    climbs = list(accumulate((lost / won) ** step for step in range(board.mark)))
    odds = [climb / climbs[-1] for climb in climbs]
    return won / (won + lost) * odds[0], *odds


def attempt_odds(odds: Sequence[float], cards: float) -> float:
    """The same for an expected number of cards, which need not be whole."""
    below = min(int(cards), len(odds) - 2)
    return min(odds[below] + (cards - below) * (odds[below + 1] - odds[below]), 1.0)


def chance_below(limit: float, mean: float, variance: float) -> float:
    return (1 + erf((limit - mean) / sqrt(2 * max(variance, _LEAST_VARIANCE)))) / 2


def latest(arrival: Arrival) -> int:
    return ceil(arrival.turns + _DEVIATIONS * sqrt(arrival.variance))


def winning_chances(arrivals: Sequence[Arrival], odds: Sequence[float], waits: bool) -> list[float]:
    """RACE-21: the chances of pawns that are listed in their order of play.

    If losers wait, every round of tries has the order of the first, so the first gives the shares.
    If not, they try on every turn, and the rounds are all alike once everyone is there.
    """
    tries = [attempt_odds(odds, arrival.cards) for arrival in arrivals]
    pawns = range(len(arrivals))
    wins, arrived, beaten = ([0.0 for _ in pawns] for _ in range(3))
    not_won = [1.0 for _ in pawns]
    first = min(floor(turns - _DEVIATIONS * sqrt(variance)) for _, turns, variance in arrivals)
    for turn in range(max(first, 0), max(map(latest, arrivals)) + 1):
        for pawn, (_, turns, variance) in enumerate(arrivals):
            there = chance_below(turn + 0.5, turns, variance)
            trying = there - arrived[pawn] + (0 if waits else beaten[pawn])
            won = trying * tries[pawn]
            wins[pawn] += won * prod(not_won[:pawn]) * prod(not_won[pawn + 1 :])
            not_won[pawn] = max(not_won[pawn] - won, 0.0)
            arrived[pawn], beaten[pawn] = there, trying - won
    if waits:
        return _shares(wins)
    rounds = _shares([tries[pawn] * prod(1 - odd for odd in tries[:pawn]) for pawn in pawns])
    return _shares([won + prod(not_won) * share for won, share in zip(wins, rounds, strict=True)])


def _shares(weights: list[float]) -> list[float]:
    total = sum(weights)
    return [weight / total for weight in weights]
