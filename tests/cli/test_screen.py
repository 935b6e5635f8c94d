"""Curtains, pauses and lists."""

import pytest
from rich.console import Console

from playmat.cli.terminal.drawing import LONG_LIST, action_list
from tests.cli.helpers import TWO_PEOPLE, saved

pytestmark = pytest.mark.usefixtures("toy")

WIPE = "\x1b[H\x1b[2J\x1b[3J"
PLAY = f"play toy {TWO_PEOPLE} --save g.json"


@pytest.fixture
def terminal(monkeypatch):
    monkeypatch.setenv("TTY_COMPATIBLE", "1")
    monkeypatch.setenv("TERM", "xterm")


def secrets():
    return dict(zip(("Ana", "Bob"), saved("g.json")["actions"], strict=False))


def readers(page):
    return [name for name, word in secrets().items() if word in page]


@pytest.mark.usefixtures("terminal")
def test_a_curtain_wipes_each_hand_and_waits_for_the_next_person(run):
    pages = run(PLAY, ["", "log", "wait", "", "log", "show", "", "quit"], live=True).out.split(WIPE)
    assert [readers(page) for page in pages] == [[], ["Ana"], [], ["Bob"], [], ["Ana"], []]
    assert "Ana chooses to wait." in pages[2]
    assert "Bob, press Enter" in pages[2]
    assert f"Bob is dealt {secrets()['Bob']}." in pages[3]
    assert "Ana is dealt a word." in pages[3]
    assert "Bob chooses to show." in pages[5]


@pytest.mark.usefixtures("terminal")
def test_a_resumed_game_begins_behind_the_curtain(run):
    run(PLAY, ["wait"])
    pages = run("play --resume g.json", [""], live=True).out.split(WIPE)
    assert [readers(page) for page in pages] == [[], ["Bob"], []]


def test_through_a_pipe_a_curtain_takes_no_line_and_still_parts_the_hands(run):
    out = run(PLAY, ["wait", "show", "wait", "show"]).out
    pages = out.split("Pass the keyboard to ")
    assert [readers(page) for page in pages] == [[], ["Ana"], ["Bob"], ["Ana"], ["Bob"]]
    assert "Bob chooses to show." in pages[-1]
    assert "Bob wins" in pages[-1]
    assert "\x1b" not in out


def test_open_hands_drop_the_curtain(run):
    out = run(f"{PLAY} --open-hands", ["wait"] * 4, live=True).out
    assert "Pass the keyboard" not in out
    assert all(f"{name} is dealt {word}." in out for name, word in secrets().items())


@pytest.mark.parametrize("flag", ["", "--open-hands"])
def test_against_a_bot_there_is_no_curtain_and_its_hand_stays_hidden(run, flag):
    out = run(f"play toy --save g.json {flag}", ["log", "wait", "wait"], live=True).out
    assert "Pass the keyboard" not in out
    assert readers(out) == ["Ana"]


@pytest.mark.slow
def test_turns_with_no_decision_pause_at_a_terminal_and_never_in_a_pipe(run):
    live = run("play race --seed 3 --save live.json", ["1"] * 999, live=True).out
    piped = run("play race --seed 3 --save piped.json", ["1"] * 999).out
    assert "Press Enter to go on." in live
    assert "Press Enter" not in piped
    assert saved("live.json") == saved("piped.json")


def test_news_that_would_scroll_away_waits_to_be_read(run):
    out = run("play toy --seats random,human --set sleepy=true --set rounds=30", [""], True).out
    assert out.count("Press Enter to go on.") == 1
    assert out.partition("Press Enter")[0].count("\n") < 50


@pytest.mark.parametrize(("lines", "times"), [("40", 1), ("10", 2)])
def test_news_that_the_board_pushes_away_is_repeated_under_it(run, monkeypatch, lines, times):
    monkeypatch.setenv("LINES", lines)
    assert run("play tictactoe", ["a1"], live=True).out.count("places a shield on a1") == times


@pytest.mark.parametrize(
    ("length", "in_full", "explained"),
    [(LONG_LIST, False, True), (LONG_LIST + 1, False, False), (LONG_LIST + 1, True, True)],
)
def test_a_long_list_is_compact_unless_it_is_asked_for_in_full(capsys, length, in_full, explained):
    Console().print(action_list(["show"] * length, ["Score a point."] * length, in_full))
    out = capsys.readouterr().out
    assert f"{length} show" in out
    assert ("Score a point." in out) == explained


@pytest.mark.usefixtures("terminal")
def test_a_terminal_shows_that_a_bot_thinks_and_then_erases_the_line(run):
    after = run("play toy", ["wait"]).out.partition("Player 2 is thinking")[2]
    assert "\x1b[2K" in after.partition("Player 2 chooses")[0]
