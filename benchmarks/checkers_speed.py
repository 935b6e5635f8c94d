"""Times the compiled checkers search and move generator beside their peers, on one core.

    python benchmarks/checkers_speed.py [--runs 5]

Both functions give a `Race`, whose samples are in CPU time and leave compiling out.
"""

import argparse
import statistics
import time
from collections.abc import Callable
from typing import Any, NamedTuple

from checkers_peers import rapid_draughts

import playmat
from playmat.games.checkers.rules.board import START
from playmat.games.checkers.rules.state import CheckersState
from playmat.games.checkers.strategy import native
from playmat.games.checkers.strategy.bitboards import add_moves, after
from playmat.games.checkers.strategy.engine import fastest
from playmat.games.checkers.strategy.search import CheckersSearch
from playmat.games.checkers.strategy.workspace import Workspace

SEARCH_DEPTH = 9
OUR_TREE, THEIR_TREE = 10, 7
LEAVES = {7: 179_740, 10: 18_391_564}


class Race(NamedTuple):
    unit: str
    ours: list[float]
    theirs: list[float]
    ratios: list[float]
    """How many times faster we were in each run. The two sides take turns."""


def timed(work: Callable[[], object]) -> float:
    began = time.process_time()
    work()
    return time.process_time() - began


def search_to_depth_9(runs: int = 5) -> Race:
    """Both look at every move for nine plies, and then at captures. Our table starts empty."""
    state, engine = playmat.load("checkers", rules="english").new_state(), fastest()
    assert isinstance(state, CheckersState)

    def search() -> None:
        CheckersSearch(state, engine, depth=SEARCH_DEPTH, selective=False).best()

    with rapid_draughts(SEARCH_DEPTH) as peer:
        pairs = [(timed(search), peer([], state.legal_actions()).seconds) for _ in range(runs + 1)]
    ours, theirs = map(list, zip(*pairs[1:], strict=True))  # The first run warms both up.
    return Race("s", ours, theirs, [their / our for our, their in pairs[1:]])


def leaves(work: Workspace, top: int, own: int, enemy: int, kings: int, depth: int) -> int:
    """Like OpenSpiel, this plays every move of the last ply, and does not just count them."""
    if depth == 0:
        work.line[0] ^= own ^ enemy ^ kings  # Or the compiler would drop the move as unused.
        return 1
    last, total = add_moves(work, top, own, enemy, kings), 0
    for at in range(top, last):
        mover, waiter, crowned = after(own, enemy, kings, work.moves[at])
        total += leaves(work, last, mover, waiter, crowned, depth - 1)
    return total


def spiel_leaves(state: Any, depth: int) -> int:
    """OpenSpiel makes each jump an action, so only playing one shows if the move is over."""
    if depth == 0:
        return 1
    player, total = state.current_player(), 0
    for action in state.legal_actions():
        child = state.child(action)
        total += spiel_leaves(child, depth - (child.current_player() != player))
    return total


def move_tree(runs: int = 5) -> Race:
    """Leaves a second from the start, with each count checked against the published one."""
    import pyspiel

    work, our_leaves = native.new_workspace(), native.compiled(leaves)
    work.must_capture = True
    start = pyspiel.load_game("checkers").new_initial_state()

    def rate(count: Callable[[int], int], depth: int) -> float:
        began = time.process_time()
        if (found := count(depth)) != LEAVES[depth]:
            raise AssertionError(f"{found:,} leaves at depth {depth}, and not {LEAVES[depth]:,}")
        return found / (time.process_time() - began)

    ours, theirs = [], []
    for _ in range(runs):
        ours.append(rate(lambda depth: our_leaves(work, 0, *START.pieces, 0, depth), OUR_TREE))
        theirs.append(rate(lambda depth: spiel_leaves(start, depth), THEIR_TREE))
    return Race("leaves/s", ours, theirs, [a / b for a, b in zip(ours, theirs, strict=True)])


def spread(samples: list[float]) -> str:
    return f"{statistics.median(samples):.3g} ({min(samples):.3g} to {max(samples):.3g})"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("--runs", type=int, default=5)
    runs = parser.parse_args().runs
    for measure in (search_to_depth_9, move_tree):
        race = measure(runs)
        print(f"{measure.__name__}: {spread(race.ratios)} times as fast")
        print(f"  ours {spread(race.ours)}, theirs {spread(race.theirs)} {race.unit}")


if __name__ == "__main__":
    main()
