from pathlib import Path

import pytest

from playmat.cli.settings import load_game
from playmat.core.errors import OptionError

pytestmark = pytest.mark.usefixtures("toy")


@pytest.mark.parametrize(
    ("setting", "name", "value"),
    [
        ("players=3", "players", 3),
        ("Sleepy = TRUE", "sleepy", True),
        ("mood=wild", "mood", "Wild"),
        ("rounds=7", "rounds", 7),
        ("motto=Stock", "motto", "stock"),
        ("motto=a=b.txt", "motto", "Roll out"),
        ("decks=lucky, plain", "decks", ("lucky", "plain")),
    ],
)
def test_a_value_is_converted_by_its_declaration(setting, name, value):
    Path("a=b.txt").write_text("Roll out")
    assert getattr(load_game("Toy", [setting]).options, name) == value


def test_a_files_name_may_begin_with_a_tilde(monkeypatch, tmp_path):
    for variable in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(variable, str(tmp_path))
    Path("motto").write_text("At home")
    assert load_game("toy", ["motto=~/motto"]).options.motto == "At home"


def test_seats_imply_players():
    assert load_game("toy", None, seats=4).players == 4


@pytest.mark.parametrize(
    ("setting", "reason"),
    [
        ("sleepy", "takes OPTION=VALUE"),
        ("motto=", "takes OPTION=VALUE"),
        ("slepy=true", 'Did you mean "sleepy"'),
        ("mood=sad", "takes calm or Wild"),
        ("motto=stok", 'takes stock or the name of a file.*Did you mean "stock"'),
        ("players=2", "does not agree"),
    ],
)
def test_a_wrong_setting_is_a_wrong_call(setting, reason):
    with pytest.raises(OptionError, match=reason):
        load_game("toy", [setting], seats=3)
