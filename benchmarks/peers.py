"""Times random games in Playmat and in other engines, and writes the table in docs/performance.md.

    pip install -r benchmarks/requirements.txt
    python -m benchmarks.peers [--repeats 15] [--only WORD]

The two sides take turns within each repeat, so whatever slows the machine slows both.
"""

import argparse
import time
from collections.abc import Callable, Sequence
from functools import partial
from importlib.metadata import version
from random import Random
from typing import NamedTuple

from benchmarks import figures
from benchmarks.random_games import Play, catanatron, open_spiel, ours, rlcard_uno

SLICE_SECONDS = 0.25
HEADINGS = ("game", "actions/s", "peer", "its actions/s", "times as fast", "aim", "met")


class Comparison(NamedTuple):
    title: str
    ours: Callable[[], Play]
    peer_name: str
    peer: Callable[[], Play]
    aim: float = 1


SPIEL_CHECKERS = "OpenSpiel's English checkers", partial(open_spiel, "checkers")
SPIEL_TIC_TAC_TOE = "OpenSpiel's tic-tac-toe", partial(open_spiel, "tic_tac_toe")
COMPARISONS = [
    Comparison("checkers, `box` (the default)", partial(ours, "checkers"), *SPIEL_CHECKERS),
    Comparison("checkers, `english`", partial(ours, "checkers", rules="english"), *SPIEL_CHECKERS),
    Comparison("tic-tac-toe", partial(ours, "tictactoe"), *SPIEL_TIC_TAC_TOE),
    Comparison("race", partial(ours, "race"), "RLCard's UNO", rlcard_uno, aim=1.5),
    Comparison("TokenZ", partial(ours, "tokenz"), "RLCard's UNO", rlcard_uno, aim=1.5),
    Comparison("card game", partial(ours, "ccg"), "Catanatron", catanatron),
]


def rate(play: Play, rng: Random) -> float:
    """Players' actions a CPU second, over whole games."""
    actions, games, began = 0, 1, time.process_time()
    while (spent := time.process_time() - began) < SLICE_SECONDS:
        for _ in range(games):
            actions += play(rng)
        if spent < SLICE_SECONDS / 10:
            games *= 2  # Reading the clock costs as much as a move of tic-tac-toe.
    return actions / spent


def measure(comparison: Comparison, repeats: int) -> Sequence[str]:
    sides, aim = (comparison.ours(), comparison.peer()), comparison.aim
    _warm_up, *turns = ([rate(play, Random(seed)) for play in sides] for seed in range(repeats + 1))
    our_rates, their_rates = zip(*turns, strict=True)
    ratios = [our / their for our, their in turns]
    low, high = figures.median_interval(ratios)
    return (
        comparison.title,
        figures.median(our_rates),
        comparison.peer_name,
        figures.median(their_rates),
        figures.median_with_interval(ratios),
        f"{aim:g}",
        "yes" if low >= aim else "no" if high < aim else "too close to say",
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("--repeats", type=int, default=15)
    parser.add_argument("--only", default="", help="Print the rows with this word; write nothing.")
    asked = parser.parse_args()
    chosen = [each for each in COMPARISONS if asked.only.casefold() in each.title.casefold()]
    if asked.repeats < figures.FEWEST_REPEATS or not chosen:
        parser.error(f"It takes at least one row, and at least {figures.FEWEST_REPEATS} repeats.")
    lines = figures.print_table(HEADINGS, (measure(each, asked.repeats) for each in chosen))
    if not asked.only:
        peers = (f"{name} {version(name)}" for name in ("open_spiel", "rlcard", "catanatron"))
        note = f"{asked.repeats} repeats on {figures.machine()}; {', '.join(peers)}."
        figures.write_table(figures.PERFORMANCE_PAGE, "peers", [*lines, "", note])


if __name__ == "__main__":
    main()
