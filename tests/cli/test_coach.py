"""Hints, reviews, and bots that fail."""

import pytest

from playmat.bots import coach, general
from playmat.games.tictactoe.strategy import levels
from tests.cli.helpers import ANA_WINS, TWO_PEOPLE, saved, write_record

PAIR = f"play tictactoe {TWO_PEOPLE}"
WIPE = "\x1b[H\x1b[2J\x1b[3J"


def broken(*_):
    raise RuntimeError("out of oil")


def test_a_person_alone_with_bots_gets_a_hint_at_once(run):
    out = run("play tictactoe --save g.json", ["hint"]).out
    assert "Place a shield on a1. It is safe, and Purple loses with 7 of the 8 replies." in out
    assert "Its number in the list is 1." in " ".join(out.split())
    assert saved("g.json")["actions"] == []


def test_the_other_person_must_agree_to_hints_and_only_once(run):
    out = run(PAIR, ["hint", "no", "hint", "yes", "hint", "a1", "hint"]).out
    refused, allowed = out.split("Bob does not allow hints.")
    assert (refused.count(". It "), allowed.count(". It ")) == (0, 3)
    assert out.count("Allow hints") == out.count("Bob, Ana wants a hint") == 2


@pytest.mark.usefixtures("toy")
def test_behind_a_curtain_a_hint_is_shown_only_to_the_person_who_asked(run, monkeypatch):
    monkeypatch.setenv("TTY_COMPATIBLE", "1")
    monkeypatch.setenv("TERM", "xterm")
    pages = run(f"play toy {TWO_PEOPLE}", ["", "hint", "", "yes", "", "quit"], True).out.split(WIPE)
    (page,) = (page for page in pages if 'Play "show"' in page)
    assert "Ana>" in page
    assert "Allow hints" not in page


def test_a_coach_that_fails_does_not_end_the_game(run, monkeypatch):
    monkeypatch.setattr(coach, "hint", broken)
    out = run(PAIR, ["hint", "yes", *ANA_WINS]).out
    assert "The coach failed (RuntimeError: out of oil)." in out
    assert "Ana wins" in out


@pytest.mark.parametrize(
    ("answer", "live", "shown"), [("yes", True, True), ("", True, False), ("yes", False, False)]
)
def test_a_review_is_offered_at_a_terminal_once_the_game_is_saved(run, answer, live, shown):
    outcomes = []
    typed = [*ANA_WINS, lambda: outcomes.append(saved("g.json")["outcome"]), answer]
    code, out, _ = run(f"{PAIR} --save g.json", typed, live)
    assert (code, "Worst decisions" in out) == (0, shown)
    assert [bool(outcome) for outcome in outcomes] == [True] * live


def test_replay_draws_a_review_with_a_letter_under_each_mistake(run):
    write_record("g.json", "tictactoe", ["b2", "b1", "b3", "a1", "a2", "c1"])
    code, out, _ = run("replay g.json --review")
    assert code == 0
    assert "100% │        ████                \n" in out
    assert "  0% │████████████████████        \n" in out
    assert "     └────────A───B───────C───────\n" in out
    assert "C Move 5: Red chose to place a shield on a2, which cost 50 points." in out
    assert "Better: Place a shield on c1." in out
    assert "Purple made 1 mistake in 3 decisions, costing 50 points." in out


@pytest.mark.usefixtures("toy")
def test_a_review_of_three_has_a_chart_each_and_tells_of_luck(run):
    run("play toy --seats random,random,random --seed 1 --save g.json")
    out = run("replay g.json --review").out
    assert out.count("chance of winning (estimated)") == 3
    assert "Luck and choices" in out


@pytest.mark.parametrize(
    ("arguments", "code", "reason"),
    [
        ("open.json", 1, "not finished"),
        ("open.json --json", 2, "cannot go with"),
        ("two.pdn", 2, "--game N"),
        ("two.pdn --game 2", 1, "11-17"),
    ],
)
def test_what_cannot_be_reviewed_is_refused_with_the_reason(run, tmp_path, arguments, code, reason):
    write_record("open.json", "tictactoe", ["a1"])
    (tmp_path / "two.pdn").write_text('[Event "a"]\n1. 11-15 *\n\n[Event "b"]\n1. 11-17 *\n')
    ran = run(f"replay {arguments} --review")
    assert (ran.code, reason in ran.err) == (code, True)


@pytest.mark.parametrize(
    ("method", "fault"), [("choose", broken), ("prepare", broken), ("choose", lambda *_: "d4")]
)
def test_a_bot_that_fails_is_reported_and_replaced_for_that_move(run, monkeypatch, method, fault):
    monkeypatch.setattr(levels.TicTacToeHard, method, fault)
    out = run("play tictactoe --seats human,hard --save g.json", ["a1", "a2"]).out
    assert out.count("Purple's hard bot failed") == 2
    assert saved("g.json")["actions"] == ["a1", "b2", "a2", "a3"]


@pytest.mark.usefixtures("toy")
def test_the_game_goes_on_even_if_the_stand_in_fails(run, monkeypatch):
    monkeypatch.setattr(general.GeneralBot, "choose", broken)
    out = run("play toy --seats human,hard --save g.json", ["wait", "wait"]).out
    assert "normal bot failed (RuntimeError: out of oil)" in out
    assert saved("g.json")["outcome"]


@pytest.mark.parametrize(("accepts", "told"), [(True, "draw: agreement"), (False, "declines")])
def test_a_bot_gives_its_own_answer_to_a_draw(run, monkeypatch, accepts, told):
    monkeypatch.setattr("playmat.bots.RandomBot.accepts_draw", lambda *_: accepts)
    assert told in run("play checkers --seats human,random", ["draw"]).out
