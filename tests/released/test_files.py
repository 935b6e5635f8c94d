"""The records, sheets, boards and deck lists that the release wrote."""

import io
import json
from pathlib import Path

import pytest

from tests.released.helpers import assert_holds, assert_same_game, kept

ANSWERS = kept("answers.json")
RECORDS = [line.split()[1] for line in ANSWERS if line.startswith("replay")]


def places(problems):
    return [(problem["row"], problem["column"]) for problem in problems]


@pytest.mark.parametrize("path", RECORDS)
def test_a_record_replays_and_is_written_again_with_nothing_lost(path, command):
    assert_holds(json.loads(command(f"replay {path} --json")), ANSWERS[f"replay {path}"])
    if path.endswith(".json"):
        command(f"replay {path} --to again.json")
        assert_same_game(json.loads(Path("again.json").read_bytes()), kept(path))


def test_a_pdn_export_reads_back_with_its_players_tags_and_notes(command):
    command("replay records/server-checkers-from-pdn.pdn --to again.json")
    then = kept("records/server-checkers-from-pdn.json")
    assert_same_game(json.loads(Path("again.json").read_bytes()), then)


@pytest.mark.parametrize("game", ["tictactoe", "tokenz", "ccg"])
def test_a_saved_game_is_resumed_in_the_terminal(game, command, monkeypatch):
    path = f"records/terminal-{game}-unfinished.json"
    monkeypatch.setattr("sys.stdin", io.StringIO("1\nquit\n"))
    command(f"play --resume {path} --seed 1")
    now, then = json.loads(Path(path).read_bytes())["actions"], kept(path)["actions"]
    assert len(now) > len(then)
    assert now[: len(then)] == then


@pytest.mark.parametrize("line", [line for line in ANSWERS if " check " in line])
def test_an_export_reads_back_with_the_same_cards_and_problems(line, command):
    then = ANSWERS[line]
    now = json.loads(command(f"{line} --json", code=1 if then["problems"] else 0))
    assert now.keys() >= then.keys()
    assert places(now["problems"]) == places(then["problems"])
    assert_holds(now, {key: then[key] for key in then.keys() - {"problems", "warnings"}})
