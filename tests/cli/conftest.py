import io
import sys
from random import Random
from types import SimpleNamespace
from typing import NamedTuple

import pytest

from playmat.cli import flags, main
from playmat.cli.terminal import saves
from playmat.games import catalog
from tests.core.toy import Toy


class Ran(NamedTuple):
    code: int
    out: str
    err: str


class Typist(io.StringIO):
    """Standard input. A function among the lines is called when its turn to be read comes."""

    def __init__(self, lines, is_live):
        super().__init__()
        self._lines, self._is_live = iter(lines), is_live

    def isatty(self):
        return self._is_live

    def readline(self):
        while callable(line := next(self._lines, None)):
            line()
        return "" if line is None else f"{line}\n"


@pytest.fixture(autouse=True)
def data(tmp_path, monkeypatch):
    """Each test has its own working folder and data folder, and a plain terminal."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(saves, "user_data_path", lambda *_, **__: tmp_path / "data")
    for name in ("FORCE_COLOR", "TTY_COMPATIBLE", "PLAYMAT_COMMAND"):
        monkeypatch.delenv(name, raising=False)
    for name, value in {"COLUMNS": "120", "LINES": "40", "PLAYMAT_DEBUG": "1"}.items():
        monkeypatch.setenv(name, value)
    return tmp_path / "data" / "saves"


@pytest.fixture(autouse=True)
def _same_luck(monkeypatch):
    """Commands without `--seed` differ from each other, but not from one test run to the next."""
    monkeypatch.setattr(flags, "randrange", Random(0).randrange)


@pytest.fixture
def toy(monkeypatch):
    """Installs the toy game, as another package would."""
    monkeypatch.setattr(
        catalog, "_entry_points", lambda: {"toy": SimpleNamespace(load=lambda: Toy)}
    )


@pytest.fixture
def run(monkeypatch, capsys):
    """Calls `playmat` with a command line, and the lines that are typed after it."""

    def run(command, typed=(), live=False):
        monkeypatch.setattr(sys, "stdin", Typist(typed, live))
        with pytest.raises(SystemExit) as ending:
            main(command.split() if isinstance(command, str) else command)
        return Ran(ending.value.code, *capsys.readouterr())

    return run
