"""Fits the checkers evaluation to the results of quick games that the search plays against itself.

    python -m benchmarks.checkers_tune english [--rounds 3] [--games 3000] [--seed 1]

It starts from a bare count of pieces. Each round plays with the latest weights, and then finds by
logistic regression the weights that best foretell the results of the last two rounds from their
calm positions (Texel's method). The last weights replace that rule set's in `weights.json`.
"""

import argparse
import json
from pathlib import Path
from random import Random

import numpy as np
from numpy.typing import NDArray

from playmat.games.checkers.rules.board import START
from playmat.games.checkers.strategy import native, weights
from playmat.games.checkers.strategy.alphabeta import quiet_after, search
from playmat.games.checkers.strategy.bitboards import (
    add_moves,
    after,
    count,
    is_calm,
    turned,
)
from playmat.games.checkers.strategy.evaluation import MOST_PIECES, TERMS, terms
from playmat.games.checkers.strategy.transposition import key_of, probe, route_of
from playmat.games.checkers.strategy.workspace import DECISIVE, QUIET_PLIES, WIN, Workspace

Floats = NDArray[np.float64]
Board = tuple[int, int, int]

FILE = Path(weights.__file__).with_name("weights.json")
POSITIONS_A_MOVE = 300
POSITIONS_A_GAME = 16
RANDOM_PLIES = (3, 8)
SETTLED_PIECES, SETTLED_QUIET, SETTLED_LEAD = 5, 16, 3
"""A quick search cannot finish an ending, so at any of these a game goes to the larger side."""
BARE_COUNT = {"men": [1200, 600, 450, 400], "kings": [1300, 750, 600, 550]}
RESULT_SHARE = 0.5
"""A position's label is this much the game's result, and otherwise the search's own forecast."""
STIFFNESS = 30.0
"""Holds a weight near the bare count, and near its neighbouring stages, where games say little."""


def think(work: Workspace, own: int, enemy: int, kings: int, quiet: int) -> tuple[int, int]:
    """A quick search's move and score. The move is 0 if the game is as good as over."""
    work.positions = depth = score = 0
    while work.positions < POSITIONS_A_MOVE and depth < 20:
        depth += 1
        score = search(work, own, enemy, kings, quiet, depth, 0, -WIN, WIN)
    if work.positions == depth or abs(score) > DECISIVE:  # A draw is seen at the first position.
        return 0, score
    route = route_of(probe(work, key_of(own, enemy, kings)))
    at = add_moves(work, 0, own, enemy, kings) - 1
    while at and route_of(work.moves[at]) != route:
        at -= 1
    for ply in range(QUIET_PLIES):
        work.line[ply] = work.line[ply + 1]
    return work.moves[at], score


def is_settled(own: int, enemy: int, quiet: int) -> bool:
    lead = abs(count(own) - count(enemy))
    return count(own | enemy) <= SETTLED_PIECES or quiet >= SETTLED_QUIET or lead >= SETTLED_LEAD


def random_opening(work: Workspace, rng: Random) -> Board:
    board = (*START.pieces, START.kings)
    for _ in range(rng.randint(*RANDOM_PLIES)):
        if moves := native.compiled(add_moves)(work, 0, *board):
            board = after(*board, int(work.moves[rng.randrange(moves)]))
    return board


def self_play(work: Workspace, rng: Random) -> list[tuple[Board, float]]:
    """Some calm positions of one game, each with its label for the side to move."""
    choose, play, calm = map(native.compiled, (think, after, is_calm))
    board, quiet, side, seen = random_opening(work, rng), 0, 1, []
    while True:
        move, score = choose(work, *board, quiet)
        if not move:
            break
        if calm(*board):
            seen.append((board, side, weights.chance_of(score)))
            if is_settled(*board[:2], quiet):
                score = count(board[0]) - count(board[1])
                break
        board, quiet, side = play(*board, move), quiet_after(board[2], quiet, move), -side
    lead = side * int(np.sign(score))
    return [
        (board, RESULT_SHARE * (1 + side * lead) / 2 + (1 - RESULT_SHARE) * forecast)
        for board, side, forecast in rng.sample(seen, min(len(seen), POSITIONS_A_GAME))
    ]


def columns(boards: list[Board]) -> Floats:
    """A row for each position, and a column for each weight of each term."""
    counts, turn = native.compiled(terms), native.compiled(other_side)
    edges = np.array([counts(*b) for b in boards]) - np.array([counts(*turn(*b)) for b in boards])
    blends = np.array([weights.blend(pieces) for pieces in range(MOST_PIECES + 1)])
    shares = blends[[count(own | enemy) for own, enemy, _ in boards]]
    return (edges[:, :, None] * shares[:, None, :]).reshape(len(boards), -1)


def other_side(own: int, enemy: int, kings: int) -> Board:
    return turned(enemy), turned(own), turned(kings)


def fit(rows: Floats, labels: Floats, prior: Floats) -> Floats:
    """Penalised logistic regression, by Newton's method. Weights are in log odds."""
    slopes = np.kron(np.eye(len(TERMS)), np.diff(np.eye(len(weights.STAGES)), axis=0))
    penalty = STIFFNESS * (slopes.T @ slopes + np.eye(len(prior)) / 10)
    found = prior / 2
    for _ in range(7):
        chances = (1 + np.tanh(rows @ found / 2)) / 2
        gradient = rows.T @ (chances - labels) + penalty @ (found - prior)
        scaled = rows * np.sqrt(chances * (1 - chances))[:, None]
        found = found - np.linalg.solve(scaled.T @ scaled + penalty, gradient)
    return found


def named(found: Floats) -> dict[str, list[int]]:
    points = np.rint(found * weights.POINTS).astype(int).reshape(len(TERMS), -1)
    return dict(zip(TERMS, points.tolist(), strict=True))


def tune(rules: str, rounds: int, games: int, rng: Random) -> dict[str, list[int]]:
    bare = [BARE_COUNT.get(term, [0] * len(weights.STAGES)) for term in TERMS]
    found = prior = np.ravel(bare) / weights.POINTS
    earlier: list[tuple[Board, float]] = []
    for number in range(1, rounds + 1):
        work, spread = native.new_workspace(), weights.spread(named(found))
        work.must_capture, work.limit = rules == "english", WIN
        work.weights[: len(spread)] = spread
        latest = [sample for _ in range(games) for sample in self_play(work, rng)]
        boards, labels = zip(*earlier, *latest, strict=True)
        found, earlier = fit(columns(list(boards)), np.array(labels), prior), latest
        print(f"Round {number}: fitted to {len(boards):,} positions", flush=True)
    return named(found)


def save(rules: str, tuned: dict[str, list[int]]) -> None:
    """Written with one term to a line, so that a change can be read."""
    every = json.loads(FILE.read_text(encoding="utf-8")) | {rules: tuned}
    text = json.dumps(every, indent=2).replace(",\n      ", ", ").replace("\n      ", "")
    FILE.write_text(text.replace("\n    ]", "]") + "\n", encoding="utf-8")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("rules", choices=["box", "english"])
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--games", type=int, default=3000, help="in each round")
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    save(args.rules, tune(args.rules, args.rounds, args.games, Random(args.seed)))


if __name__ == "__main__":
    main()
