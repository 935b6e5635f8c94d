"""The programs in examples/. The sixth game is installed and played in test_package.py."""

import ast
import json
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest

import playmat
from examples.learner import Learner
from playmat import plugin
from playmat.adapters.pettingzoo import env
from playmat.games import catalog

ROOT = Path(__file__).parents[1]
PUBLIC = {
    "playmat": playmat.__all__,
    "playmat.plugin": plugin.__all__,
    "playmat.adapters.pettingzoo": ["env"],
}


def test_the_bot_of_ones_own_beats_random():
    command = "simulate tictactoe --games 40 --seed 1 --jobs 1 --json"
    seats = ["--seats", "examples.own_bot:Gambler,random"]
    out = subprocess.check_output(
        [sys.executable, "-P", "-m", "playmat", *command.split(), *seats], cwd=ROOT
    )
    wins, losses = json.loads(out)["wins_by_bot"]
    assert wins >= 30
    assert losses <= 4


@pytest.mark.slow
def test_the_learner_learns_to_beat_random():
    learner = Learner(env("tictactoe"), seed=1)
    assert learner.play(200, learning=False)["won"] < 110
    learner.play(5_000, learning=True)
    score = learner.play(200, learning=False)
    assert score["won"] > 150
    assert score["lost"] < 30


def test_the_examples_import_only_what_the_manual_calls_public():
    manual = "".join(
        (ROOT / "docs" / page).read_text(encoding="utf-8") for page in ("python.md", "research.md")
    )
    assert [name for names in PUBLIC.values() for name in names if name not in manual] == []
    for file in (ROOT / "examples").rglob("*.py"):
        for node in ast.walk(ast.parse(file.read_bytes())):
            match node:
                case ast.ImportFrom(module, names) if module.partition(".")[0] == "playmat":
                    assert {each.name for each in names} <= set(PUBLIC[module]), file
                case ast.Import(names):
                    assert not any(each.name.startswith("playmat.") for each in names), file
                case ast.Attribute(ast.Name("playmat"), name):
                    assert name in playmat.__all__, file


@pytest.mark.parametrize(
    ("load", "cause"),
    [
        (lambda: 1 / 0, "ZeroDivisionError"),
        (lambda: "Pig", "must name a Game class"),
        (lambda: catalog.game_type("race"), "with that id"),
    ],
)
def test_a_broken_game_of_another_package_does_not_stop_ours(monkeypatch, capsys, load, cause):
    monkeypatch.setattr(catalog, "_entry_points", lambda: {"pig": SimpleNamespace(load=load)})
    assert len(catalog.all_games()) == 5
    assert cause in capsys.readouterr().err
    with pytest.raises(playmat.PlaymatError, match='The installed game "pig" cannot be used'):
        playmat.load("pig")
