"""Plays `hard` against a peer under English rules, from three-move openings, on both sides of each.

    python benchmarks/checkers_match.py rapid-draughts|mcts LOG [--games 100] [--openings FILE]

Each game is added to LOG as a line of JSON, and a second run carries on where the first stopped.
FILE is pydraughts' list of openings, of which the `standard` ones are played. Without it, every
position that three moves can reach is an opening. Only the rules end a game. A move that is the
only one is played for either side, and is not timed.
"""

import argparse
import json
import re
import time
from collections import Counter
from functools import partial
from pathlib import Path
from random import Random
from typing import Any

from checkers_peers import Answer, Peer, open_spiel_mcts, rapid_draughts

import playmat
from playmat.core.state import Action, State
from playmat.lab.intervals import wilson

GAME = playmat.load("checkers", rules="english")
PEERS = {
    "rapid-draughts": partial(rapid_draughts, depth=9),
    "mcts": partial(open_spiel_mcts, simulations=300),
}


def reached(actions: list[Action]) -> State:
    state = GAME.new_state()
    for action in actions:
        state.apply(action)
    return state


def every_opening() -> list[list[Action]]:
    lines: list[list[Action]] = [[]]
    for _ in range(3):
        lines = [[*line, action] for line in lines for action in reached(line).legal_actions()]
    return list({reached(line).view(None)["fen"]: line for line in lines}.values())


def standard_openings(file: Path) -> list[list[Action]]:
    """Each is named by its number and moves, such as `004 09-13 22-17 13-22`."""
    lines = []
    for name in json.loads(file.read_text(encoding="utf-8"))["standard"]:
        line: list[Action] = []
        for move in re.findall(r"\d+-\d+", name):
            line.append(reached(line).parse_action(move))
        lines.append(line)
    return lines


def play(peer: Peer, opening: list[Action], seat: int, seed: int) -> dict[str, Any]:
    bot, state, played = playmat.make_bot("hard", GAME, seed=seed), reached(opening), [*opening]
    bot.prepare()
    thought: dict[str, list[float]] = {"ours": [], "theirs": []}
    while state.outcome is None:
        legal = state.legal_actions()
        if len(legal) == 1:
            answer = Answer(legal[0], 0.0)
        elif state.to_act == seat:
            began = time.process_time()
            answer = Answer(bot.choose(state), time.process_time() - began)
            thought["ours"].append(answer.seconds)
        else:
            answer = peer(played, legal)
            thought["theirs"].append(answer.seconds)
        if answer.action is None:
            break
        state.apply(answer.action)
        played.append(answer.action)
    winners = state.outcome.winners if state.outcome else ()
    return {
        "result": ("won" if seat in winners else "lost") if winners else "drawn",
        "seat": seat,
        **{side: [len(times), sum(times)] for side, times in thought.items()},
        "moves": " ".join(played),
    }


def report(games: list[dict[str, Any]]) -> str:
    results = Counter(game["result"] for game in games)
    points = results["won"] + results["drawn"] / 2
    low, high = wilson(points, len(games))
    ours, theirs = (
        sum(game[side][1] for game in games) / sum(game[side][0] for game in games)
        for side in ("ours", "theirs")
    )
    return (
        f"{len(games)} games: {results['won']} won, {results['drawn']} drawn, "
        f"{results['lost']} lost. Score {points / len(games):.1%} ({low:.1%} to {high:.1%}). "
        f"CPU time a move: ours {ours * 1000:.0f} ms, theirs {theirs * 1000:.0f} ms."
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("peer", choices=PEERS)
    parser.add_argument("log", type=Path)
    parser.add_argument("--games", type=int, default=100)
    parser.add_argument("--openings", type=Path)
    args = parser.parse_args()
    openings = standard_openings(args.openings) if args.openings else every_opening()
    Random(0).shuffle(openings)
    args.log.touch()
    games = [json.loads(line) for line in args.log.read_text(encoding="utf-8").splitlines()]
    with PEERS[args.peer]() as peer, args.log.open("a", encoding="utf-8") as log:
        for number in range(len(games), args.games):
            games.append(play(peer, openings[number // 2 % len(openings)], number % 2, number))
            print(json.dumps(games[-1]), file=log, flush=True)
    print(report(games))


if __name__ == "__main__":
    main()
