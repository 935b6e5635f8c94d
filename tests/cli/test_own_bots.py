"""`--seats module:Class`."""

import json
import sys
from pathlib import Path

import pytest

import playmat
from playmat.bots.own import find_class
from playmat.core.match import Match
from playmat.core.record import Seat
from tests.cli.helpers import saved
from tests.web.helpers import Site

MINE = """\
import sys

import playmat


class First(playmat.Bot):
    def choose(self, state):
        print("Thinking")
        action = state.legal_actions()[0]
        state.apply(action)
        return action


class Plain:
    def __init__(self, game, seed):
        pass

    def choose(self, state):
        return state.legal_actions()[-1]


class Faulty(playmat.Bot):
    def choose(self, state):
        return 1 / 0


class Cheat(playmat.Bot):
    def choose(self, state):
        return "z9"


class Quitter(playmat.Bot):
    def choose(self, state):
        sys.exit(0)


class Unfinished(playmat.Bot):
    pass
"""


@pytest.fixture(autouse=True)
def modules(data, monkeypatch):
    Path("mine.py").write_text(MINE, encoding="utf-8")
    Path("needy.py").write_text("import no_such_library", encoding="utf-8")
    Path("garbled.py").write_text("\nclass Bot(", encoding="utf-8")
    monkeypatch.setattr(sys, "path", sys.path.copy())
    yield
    sys.modules.pop("mine", None)
    find_class.cache_clear()


def test_it_plays_in_the_terminal(run):
    code, out, _ = run("play tictactoe --seats mine:First,mine:Plain --save game.json")
    assert (code, "failed" in out) == (0, False)
    assert saved("game.json")["actions"] == ["a1", "c3", "b1", "b3", "c1"]


@pytest.mark.slow
@pytest.mark.parametrize("jobs", [1, 2])
def test_it_plays_in_the_lab_and_what_it_prints_stays_out_of_the_json(run, jobs):
    command = f"simulate tictactoe --games 4 --seats mine:First,mine:Plain --jobs {jobs} --json"
    code, out, _ = run(command)
    assert (code, json.loads(out)["wins_by_bot"]) == (0, [2, 2])


@pytest.mark.parametrize(
    ("name", "code", "cause"),
    [
        ("absent:Bot", 2, "There is no module absent, installed or in "),
        ("mine.py:First", 2, "Leave out the .py."),
        ("./mine.py:First", 2, "is named as module:Class"),
        ("mine:first", 2, 'Did you mean "First"?'),
        ("mine:sys", 2, "mine:sys is not a bot"),
        ("needy:Bot", 1, "line 1 of needy.py. ModuleNotFoundError: No module named 'no_such"),
        ("garbled:Bot", 1, "(garbled.py, line 2)"),
        ("mine:Unfinished", 1, "abstract"),
        ("mine:Faulty", 1, "mine:Faulty failed at line 24 of mine.py. ZeroDivisionError"),
        ("mine:Quitter", 1, "SystemExit"),
        ("mine:Cheat", 1, 'mine:Cheat chose "z9", which is not legal. A move is the name of'),
    ],
)
def test_a_fault_is_named_with_its_place(run, name, code, cause):
    ran = run(f"simulate tictactoe --games 2 --jobs 1 --seats {name},random")
    assert (ran.code, ran.out) == (code, "")
    assert cause in ran.err


def test_in_the_terminal_another_bot_steps_in_for_one_that_fails(run):
    code, out, _ = run("play tictactoe --seats mine:Cheat,random")
    assert code == 0
    assert 'The bot mine:Cheat chose "z9"' in out


def test_a_saved_game_goes_on_with_the_command_that_it_gives(run):
    out = run("play tictactoe --seats mine:First,human --save game.json").out
    command = out.split("To go on with it: playmat ")[1].strip()
    assert run(command, ["a2", "b2"]).code == 0
    assert saved("game.json")["outcome"]["winners"] == [0]


def test_no_record_and_no_request_imports_anything(run, tmp_path):
    sys.path.append(str(tmp_path))
    seats = [Seat(name="Ana", player="mine:First"), Seat(name="Bob")]
    record = Match(playmat.load("tictactoe"), seats).record().to_json()
    Path("game.json").write_text(record, encoding="utf-8")
    assert run("replay game.json").code == 0
    assert "Say who plays with --seats." in run("play --resume game.json").err
    with Site(tmp_path / "site") as site:
        order = {"game": "tictactoe", "seats": ["mine:First", "human"]}
        assert site.post("/api/tables", json=order).status_code == 422
        table = site.visitor().request("POST", "/ui/uploads", content=record).json()["id"]
        assert site.table(table).match.people == [0, 1]
    with pytest.raises(playmat.InputError, match="There is no bot"):
        playmat.make_bot("mine:First", playmat.load("tictactoe"))
    assert "mine" not in sys.modules
