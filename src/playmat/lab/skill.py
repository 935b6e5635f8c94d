"""Measures skill against luck: how often a better bot beats worse ones."""

from collections.abc import Iterator
from typing import Final

from playmat.bots import LEVELS
from playmat.lab.batches import BatchRunner
from playmat.lab.intervals import rate, rounded
from playmat.lab.results import Rate, Share, SkillRate
from playmat.lab.simulation import Simulation
from playmat.lab.tally import WIN

_FEWEST, _MOST = 40, 2000
_SHARE_OF_THE_RUN: Final = 4


def skill_matches(simulation: Simulation, games: int, runner: BatchRunner) -> Iterator[SkillRate]:
    """The run's best level, or `normal`, against each lower one. It adds a fraction to the run."""
    players = simulation.rotation.game.players
    best, games = _best_level(simulation), _games_of_a_match(games)
    for lower in LEVELS[:best]:
        bots = [LEVELS[best], *[lower] * (players - 1)]
        match = Simulation(simulation.rotation, bots, simulation.seed, simulation.step_limit)
        tally = runner.run(match, games, f"{bots[0]} against {lower}")
        if tally.finished:
            results = tally.results.items()
            points = sum(result.points(result.bots.index(0)) * count for result, count in results)
            score = rate(points / WIN, tally.finished)
            yield {"bot": bots[0], "against": lower, **score, "share": _share(score, 1 / players)}


def skill_games(simulation: Simulation, games: int) -> int:
    """How many those matches play in all."""
    return _best_level(simulation) * _games_of_a_match(games)


def _best_level(simulation: Simulation) -> int:
    return max(LEVELS.index(bot) for bot in (*simulation.bots, "normal") if bot in LEVELS)


def _games_of_a_match(games: int) -> int:
    return min(max(games // _SHARE_OF_THE_RUN, min(games, _FEWEST)), _MOST)


def _share(score: Rate, even: float) -> Share:
    """The share of games that skill would decide, if all the others were decided by lot."""
    scores = score["rate"] or 0, score["low"], score["high"]
    share, low, high = (rounded(max(0.0, (each - even) / (1 - even))) for each in scores)
    return {"rate": share, "low": low, "high": high}
