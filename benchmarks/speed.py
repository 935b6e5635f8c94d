"""Times Playmat beside its peers, and writes the table in docs/performance.md.

    pip install -r benchmarks/requirements.txt && npm ci --prefix benchmarks
    python benchmarks/speed.py [--repeats 15] [--only WORD]

The two sides take turns within each repeat, so whatever slows the machine slows both.
"""

import argparse
import os
import platform
import statistics
import sys
import time
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from importlib.metadata import version
from itertools import accumulate
from math import comb
from pathlib import Path
from random import Random
from typing import NamedTuple

import checkers_speed
from checkers_speed import Race
from speed_loops import Loop, catanatron, open_spiel, ours, rlcard_uno

PAGE = Path(__file__).parents[1] / "docs" / "performance.md"
BEGIN, END = "<!-- speed table: begin -->", "<!-- speed table: end -->"
SLICE_SECONDS = 0.25
FEWEST_REPEATS = 6
"""Fewer give no 95% interval for a median."""
MOST_SLOW_REPEATS = 9
HEADINGS = ("work", "Playmat", "peer", "times as fast", "target", "met", "seats' actions alone")


class Measured(NamedTuple):
    race: Race
    by_seats: float = 1.0
    """The part of our actions that seats took, and not chance."""


class Row(NamedTuple):
    work: str
    peer: str
    target: float
    measure: Callable[[int], Measured]


def rows() -> Iterator[Row]:
    checkers, tic_tac_toe = partial(open_spiel, "checkers"), partial(open_spiel, "tic_tac_toe")
    for rules in ("english", "box"):
        play = random_play(partial(ours, "checkers", rules=rules), checkers)
        yield Row(f"random checkers, `{rules}`", "OpenSpiel", 1, play)
    for title, game, name, peer, target in (
        ("tic-tac-toe", "tictactoe", "OpenSpiel", tic_tac_toe, 1),
        ("race", "race", "RLCard's UNO", rlcard_uno, 1.5),
        ("TokenZ", "tokenz", "RLCard's UNO", rlcard_uno, 1.5),
        ("CCG", "ccg", "Catanatron", catanatron, 1),
    ):
        yield Row(f"random {title}", name, target, random_play(partial(ours, game), peer))
    search, tree = map(slow, (checkers_speed.search_to_depth_9, checkers_speed.move_tree))
    yield Row("checkers search to depth 9", "rapid-draughts", 100, search)
    yield Row("checkers move tree, compiled", "OpenSpiel", 150, tree)


def slow(race: Callable[[int], Race]) -> Callable[[int], Measured]:
    return lambda repeats: Measured(race(min(repeats, MOST_SLOW_REPEATS)))


def random_play(us: Callable[[], Loop], peer: Callable[[], Loop]) -> Callable[[int], Measured]:
    def measure(repeats: int) -> Measured:
        loops = us(), peer()
        turns = [[rate(loop, Random(seed)) for loop in loops] for seed in range(repeats + 1)]
        del turns[0]  # It warms both sides up.
        our_rates, their_rates = ([turn[side][0] for turn in turns] for side in (0, 1))
        ratios = [our / their for our, their in zip(our_rates, their_rates, strict=True)]
        by_seats = statistics.mean(our[1] for our, _ in turns)
        return Measured(Race("actions/s", our_rates, their_rates, ratios), by_seats)

    return measure


def rate(loop: Loop, rng: Random) -> tuple[float, float]:
    """Actions a CPU second over whole games, and the part of them that seats took."""
    actions = by_chance = 0
    games, began = 1, time.process_time()
    while (spent := time.process_time() - began) < SLICE_SECONDS:
        for _ in range(games):
            played = loop(rng)
            actions += played.actions
            by_chance += played.by_chance
        if spent < SLICE_SECONDS / 10:
            games *= 2  # Reading the clock costs as much as a move of tic-tac-toe.
    return actions / spent, 1 - by_chance / actions


def median_interval(samples: Sequence[float]) -> tuple[float, float]:
    """The sign test's 95% interval, which assumes nothing about how the samples are spread."""
    count, ordered = len(samples), sorted(samples)
    tails = accumulate(comb(count, below) / 2**count for below in range(count))
    dropped = sum(tail <= 0.025 for tail in tails) - 1
    return ordered[dropped], ordered[-1 - dropped]


def figure(number: float) -> str:
    rounded = float(f"{number:.3g}")
    return f"{rounded:,.0f}" if rounded >= 100 else f"{rounded:#.3g}"


def spread(samples: Sequence[float], unit: str = "") -> str:
    low, high = map(figure, median_interval(samples))
    return " ".join(filter(None, (figure(statistics.median(samples)), unit, f"({low} to {high})")))


def cells(row: Row, repeats: int) -> Sequence[str]:
    race, by_seats = row.measure(repeats)
    low, high = median_interval(race.ratios)
    return (
        row.work,
        spread(race.ours, race.unit),
        f"{row.peer}: {spread(race.theirs)}",
        spread(race.ratios),
        f"{row.target:g}",
        "yes" if low >= row.target else "no" if high < row.target else "too close to say",
        figure(by_seats * statistics.median(race.ratios)) if by_seats < 1 else "",
    )


def table(chosen: Sequence[Row], repeats: int) -> Iterator[str]:
    yield f"| {' | '.join(HEADINGS)} |"
    yield "| --- " * len(HEADINGS) + "|"
    for row in chosen:
        yield f"| {' | '.join(cells(row, repeats))} |"
    versions = (f"{name} {version(name)}" for name in ("open_spiel", "rlcard", "catanatron"))
    yield (
        f"\nMeasured over {repeats} repeats ({min(repeats, MOST_SLOW_REPEATS)} for the last two "
        f"rows) on {platform.system()} {platform.machine()} with {os.cpu_count()} cores, Python "
        f"{platform.python_version()}, {', '.join(versions)}."
    )


def write(lines: Sequence[str]) -> None:
    before, _, rest = PAGE.read_text(encoding="utf-8").partition(BEGIN)
    after = rest.partition(END)[2]
    PAGE.write_text("\n".join([before + BEGIN, *lines, END + after]), encoding="utf-8")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("--repeats", type=int, default=15)
    parser.add_argument("--only", default="", help="Print the rows with this word; write nothing.")
    asked = parser.parse_args()
    chosen = [row for row in rows() if asked.only.casefold() in row.work.casefold()]
    if asked.repeats < FEWEST_REPEATS or not chosen:
        parser.error(f"It takes at least one row, and at least {FEWEST_REPEATS} repeats.")
    lines = []
    try:
        for line in table(chosen, asked.repeats):
            print(line, flush=True)
            lines.append(line)
    except ImportError as error:
        sys.exit(f"{error}\nThe top of {Path(__file__).name} says how to install the peers.")
    if not asked.only:
        write(lines)


if __name__ == "__main__":
    main()
