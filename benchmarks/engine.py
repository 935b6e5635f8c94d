"""Times this tree's rules and `normal` bots beside an earlier release's, on the same games.

    python -m benchmarks.engine --against REVISION [--repeats 25] [GAME ...]

Each tree plays in a process of its own, through the public interface alone. The two take turns
within each repeat, so whatever slows the machine slows both.
"""

import argparse
import json
import subprocess
import sys
import time
import zlib
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import cache
from itertools import islice
from pathlib import Path
from random import Random
from typing import NamedTuple

import playmat
from benchmarks import figures, release

GAMES = ("race", "checkers", "tictactoe", "tokenz", "ccg")
PLAYERS = ("random", "normal")
WARM_UP_STEPS = 50
SLICE_SECONDS = 0.1
HEADINGS = ("game", "players", "steps/s", "the release's", "times as fast", "same games")


class Timing(NamedTuple):
    seconds: float
    """Of CPU time."""
    checksum: int
    """Of every action that was taken."""


Timer = Callable[[str, str, int], Timing]


@cache
def endless_play(game_id: str, players: str) -> Iterator[str]:
    """The steps of one seeded game after another. `random` uses no bot: it times the rules."""
    game, rng = playmat.load(game_id), Random(1)
    while True:
        state = game.new_state()
        bot = None if players == "random" else playmat.make_bot(players, game, rng.getrandbits(32))
        while not state.is_over:
            if (seat := state.to_act) is playmat.CHANCE:
                outcomes, odds = zip(*state.chance_outcomes(), strict=True)
                action = rng.choices(outcomes, odds)[0]
            elif bot:
                action = bot.choose(state.resample(seat, rng))
            else:
                action = rng.choice(state.legal_actions())
            state.apply(action)
            yield action


def time_steps(game_id: str, players: str, count: int) -> Timing:
    """Play that many steps more, from where the last call stopped."""
    began = time.process_time()
    actions = list(islice(endless_play(game_id, players), count))
    return Timing(time.process_time() - began, zlib.crc32("\n".join(actions).encode()))


def answer_requests() -> None:
    """The child's loop: a line of `time_steps`' arguments in, and a line with its timing out."""
    for line in sys.stdin:
        print(json.dumps(time_steps(*json.loads(line))), flush=True)


@contextmanager
def timer_for(source: Path) -> Iterator[Timer]:
    """`time_steps`, in a process that imports Playmat from that folder."""
    with subprocess.Popen(
        [sys.executable, "-c", "from benchmarks import engine; engine.answer_requests()"],
        cwd=release.ROOT,
        env=release.environment(source) | {"PYTHONHASHSEED": "0"},
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        text=True,
    ) as child:

        def timer(*arguments: object) -> Timing:
            print(json.dumps(arguments), file=child.stdin, flush=True)
            if not (answer := child.stdout.readline()):
                sys.exit(f"The Playmat in {source} could not play.")
            return Timing(*json.loads(answer))

        yield timer


def measure(new: Timer, old: Timer, game: str, players: str, repeats: int) -> Sequence[str]:
    for timer in (new, old):  # The first steps pay for imports and tables.
        timer(game, players, WARM_UP_STEPS)
    count = 1
    while max(timer(game, players, count).seconds for timer in (new, old)) < SLICE_SECONDS:
        count *= 2
    pairs = []
    for repeat in range(repeats):
        order = (new, old) if repeat % 2 else (old, new)
        timings = {timer: timer(game, players, count) for timer in order}
        pairs.append((timings[new], timings[old]))
    return (
        game,
        players,
        figures.median([count / ours.seconds for ours, _ in pairs]),
        figures.median([count / theirs.seconds for _, theirs in pairs]),
        figures.median_with_interval([theirs.seconds / ours.seconds for ours, theirs in pairs]),
        "yes" if all(ours.checksum == theirs.checksum for ours, theirs in pairs) else "no",
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("games", nargs="*", metavar="GAME", default=GAMES)
    parser.add_argument("--against", required=True, metavar="REVISION", help="A commit or a tag.")
    parser.add_argument("--repeats", type=int, default=25)
    asked = parser.parse_args()
    if asked.repeats < figures.FEWEST_REPEATS:
        parser.error(f"It takes at least {figures.FEWEST_REPEATS} repeats.")
    if unknown := set(asked.games) - set(GAMES):
        parser.error(f"{min(unknown)} is not one of {', '.join(GAMES)}.")
    with (
        release.unpacked(asked.against) as source,
        timer_for(release.THIS_TREE) as new,
        timer_for(source) as old,
    ):
        work = [(game, players) for game in asked.games for players in PLAYERS]
        figures.print_table(HEADINGS, (measure(new, old, *each, asked.repeats) for each in work))
    print(f"\nAgainst {asked.against}, over {asked.repeats} repeats on {figures.machine()}.")


if __name__ == "__main__":
    main()
