"""What only a real process shows: signals, pipes, encodings and the cost of starting."""

import os
import signal
import subprocess
import sys
from subprocess import PIPE

import pytest
import typer

from playmat import cli
from tests.cli.helpers import TWO_PEOPLE, saved

PLAY = f"play tictactoe {TWO_PEOPLE}"
posix = pytest.mark.skipif(sys.platform == "win32", reason="Windows has other signals and folders")


def start(command, *flags, **variables):
    return subprocess.Popen(
        [sys.executable, *flags, "-m", "playmat", *command.split()],
        stdin=PIPE,
        stdout=PIPE,
        stderr=PIPE,
        env=os.environ | variables,
    )


def start_a_game(home):
    """It has had one move, and waits for the next."""
    process = start(PLAY, HOME=str(home), XDG_DATA_HOME="")
    process.stdin.write(b"a1\n")
    process.stdin.flush()
    seen = b""
    while b"Bob> " not in seen:
        more = process.stdout.read1()
        assert more, seen
        seen += more
    return process


@pytest.mark.slow
@posix
@pytest.mark.parametrize("name", ["SIGINT", "SIGTERM", "SIGHUP"])
def test_a_signal_saves_the_game_and_says_how_to_go_on(name, tmp_path):
    with start_a_game(tmp_path) as process:
        process.send_signal(getattr(signal, name))
        out, err = process.stdout.read(), process.stderr.read()
    assert (process.returncode, err) == (128 + getattr(signal, name), b"")
    (file,) = tmp_path.rglob("playmat/saves/*.json")
    assert saved(file)["actions"] == ["a1"]
    assert str(file) in out.decode().partition("--resume")[2]


@posix
def test_a_reader_that_leaves_causes_no_complaint_and_saves_the_game(tmp_path):
    with start_a_game(tmp_path) as process:
        process.stdout.close()
        process.stdin.write(b"b1\n")
        process.stdin.close()
        assert process.stderr.read() == b""
    assert [saved(file)["actions"] for file in tmp_path.rglob("saves/*")] == [["a1"]]


@pytest.mark.slow
def test_the_streams_are_utf8_whatever_the_system_says():
    process = start(f"{PLAY} --save g.json --names Zoë,Bob", PYTHONIOENCODING="ascii")
    out, err = process.communicate(b"\xff\xfe\nb2\r\n")
    assert (process.returncode, err) == (0, b"")
    assert "───┼───┼───" in out.decode()
    assert "Zoë places a shield on b2." in out.decode()


def test_help_imports_nothing_heavy():
    out, imports = start("--help", "-X", "importtime").communicate()
    assert b"simulate" in out
    modules = {line.rpartition("|")[2].strip() for line in imports.decode().splitlines()}
    assert "playmat.cli" in modules
    assert not modules & {"pydantic", "rich.console", "playmat.sdk.game", "fastapi"}


def test_help_says_of_each_command_what_the_command_says_of_itself():
    commands = typer.main.get_command(cli.build_app()).commands
    said = {name: command.help.splitlines()[0] for name, command in commands.items()}
    assert said == {name: summary for name, (_, summary) in cli.COMMANDS.items()}
