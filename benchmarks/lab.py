"""Times `playmat simulate` on one process and on two, and on ten times the games.

    python -m benchmarks.lab [GAME] [--seconds 36] [--seats normal,normal]

Each run is the whole command, start-up included. It needs two idle cores, for about a minute.
"""

import argparse
import sys
import tempfile
from contextlib import suppress
from time import perf_counter, sleep
from typing import NamedTuple

import psutil

from playmat.lab.jobs import Job

MEGABYTE = 1024 * 1024


class Run(NamedTuple):
    seconds: float
    megabytes: float
    """The most that the command and its workers held together."""
    results: bytes


def run(game: str, seats: str, games: int, jobs: int) -> Run:
    command = [sys.executable, "-m", "playmat", "simulate", game, "--seats", seats, "--json"]
    command += ["--seed", "1", "--games", str(games), "--jobs", str(jobs)]
    with tempfile.TemporaryFile() as output:
        start, peak, looked = perf_counter(), 0, 0.0
        process = psutil.Popen(command, stdout=output)
        while process.poll() is None:
            if perf_counter() - looked > 0.25:
                looked = perf_counter()
                with suppress(psutil.Error):
                    family = [process, *process.children(recursive=True)]
                    peak = max(peak, sum(each.memory_info().rss for each in family))
            sleep(0.01)
        seconds = perf_counter() - start
        if process.returncode:
            sys.exit(process.returncode)
        output.seek(0)
        return Run(seconds, peak / MEGABYTE, output.read())


def games_for(game: str, seats: str, seconds: float) -> int:
    """About how many one process plays in that time, in tens."""
    simulation = Job(game=game, seats=seats.split(","), seed=0).simulation()
    simulation.play(range(1))
    start, played = perf_counter(), 0
    while perf_counter() - start < seconds / 30:
        played += simulation.play(range(played, played + 4)).games
    return 10 * max(1, round(played / (perf_counter() - start) * seconds / 10))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("game", nargs="?", default="ccg")
    parser.add_argument("--seats", default="normal,normal")
    parser.add_argument("--seconds", type=float, default=36, help="Of the longest run.")
    asked = parser.parse_args()
    games = games_for(asked.game, asked.seats, asked.seconds)
    print("| games | processes | seconds | memory |\n" + "| --- " * 4 + "|")
    runs = []
    for count, jobs in ((games // 10, 1), (games, 1), (games, 2)):
        runs.append(done := run(asked.game, asked.seats, count, jobs))
        print(f"| {count:,} | {jobs} | {done.seconds:.1f} | {done.megabytes:.0f} MB |", flush=True)
    few, one, two = runs
    if one.results != two.results:
        sys.exit("Two processes gave other results than one.")
    print(
        f"\nTwo processes are {one.seconds / two.seconds:.2f} times as fast as one, with the same "
        f"results. Ten times the games take {one.seconds / few.seconds:.1f} times as long, and "
        f"{one.megabytes / few.megabytes:.2f} times the memory."
    )


if __name__ == "__main__":
    main()
