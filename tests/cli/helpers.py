import json
from pathlib import Path

import playmat
from playmat.core.match import Match

TWO_PEOPLE = "--seats human,human --names Ana,Bob"
ANA_WINS = ["a1", "b1", "a2", "b2", "a3"]


def saved(path):
    return json.loads(Path(path).read_text(encoding="utf-8"))


def json_lines(text):
    return [json.loads(line) for line in text.splitlines()]


def write_record(name, game, actions):
    match = Match(playmat.load(game))
    for action in actions:
        match.play(action)
    Path(name).write_text(match.record().to_json(), encoding="utf-8")
    return Path(name)
