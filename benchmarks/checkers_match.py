"""Plays `hard` against a peer under English rules, from three-move openings, on both sides of each.

    python -m benchmarks.checkers_match rapid-draughts|mcts LOG [--games 100] [--openings FILE]

Each game is added to LOG as a line of JSON, and a second run carries on where the first stopped.
FILE is pydraughts' list of openings, of which the `standard` ones are played. Without it, every
position that three moves can reach is an opening. Only the rules end a game. A move that is the
only one is played for either side, and is not timed.

OpenSpiel has a draw of its own, after 40 plies without a capture, and will not move from there on.
`hard` then takes its seat, and the score is given both as played out and with those games drawn.
"""

import argparse
import json
import re
import time
from functools import partial
from pathlib import Path
from random import Random
from typing import Any

import playmat
from benchmarks.checkers_peers import Answer, Peer, open_spiel_mcts, rapid_draughts
from playmat.core.state import Action, State
from playmat.lab.intervals import wilson

GAME = playmat.load("checkers", rules="english")
PEERS = {
    "rapid-draughts": partial(rapid_draughts, depth=9),
    "mcts": partial(open_spiel_mcts, simulations=320),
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
    peer_stopped = False
    while state.outcome is None:
        legal = state.legal_actions()
        if len(legal) == 1:
            answer = Answer(legal[0], 0.0)
        elif state.to_act == seat:
            began = time.process_time()
            answer = Answer(bot.choose(state), time.process_time() - began)
            thought["ours"].append(answer.seconds)
        elif reply := peer(played, legal):
            answer = reply
            thought["theirs"].append(answer.seconds)
        else:
            answer, peer_stopped = Answer(bot.choose(state), 0.0), True
        state.apply(answer.action)
        played.append(answer.action)
    winners = state.outcome.winners
    return {
        "result": ("won" if seat in winners else "lost") if winners else "drawn",
        "seat": seat,
        "peer_stopped": peer_stopped,
        **{side: [len(times), sum(times)] for side, times in thought.items()},
        "moves": " ".join(played),
    }


def score(results: list[str]) -> str:
    won, drawn, lost = map(results.count, ("won", "drawn", "lost"))
    low, high = wilson(won + drawn / 2, len(results))
    share = (won + drawn / 2) / len(results)
    return f"{won} won, {drawn} drawn, {lost} lost: {share:.1%} ({low:.1%} to {high:.1%})"


def report(games: list[dict[str, Any]]) -> None:
    print(f"{len(games)} games: {score([game['result'] for game in games])}")
    if any(game.get("peer_stopped") for game in games):
        results = ["drawn" if game["peer_stopped"] else game["result"] for game in games]
        print(f"By the peer's own draw rule: {score(results)}")
    for side in ("ours", "theirs"):
        moves, seconds = (sum(game[side][at] for game in games) for at in (0, 1))
        print(f"CPU time, {side}: {seconds:.0f} s, or {1000 * seconds / moves:.0f} ms a move")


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
    report(games)


if __name__ == "__main__":
    main()
