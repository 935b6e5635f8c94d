"""The runner: what it awaits, what it does by itself, and the changes that it reports."""

import pytest

import playmat
from playmat.core.match import AgreedDraw, Match, replay
from playmat.core.record import Record, Seat
from playmat.play.chance import fixed_by
from playmat.play.change import Change
from playmat.play.consent import Proposal
from playmat.play.log import log_lines
from playmat.play.runner import Runner

ANA, BEN, BOT = Seat(name="Ana"), Seat(name="Ben"), Seat(name="Bot", player="easy")


def runner_of(game, *seats, chance=None, **more):
    return Runner(Match(playmat.load(game, players=len(seats)), seats), 1, chance, **more)


def told(match):
    return [line.text for line in log_lines(match, match.entries)]


def test_it_says_what_it_awaits():
    runner, awaited = runner_of("tictactoe", ANA, BOT), []
    for square in ("a1", "b1", "a2", "b2", "a3"):
        awaited.append(runner.awaits)
        runner.play(square)
    assert [*awaited, runner.awaits] == ["person", "bot", "person", "bot", "person", None]


def test_chance_is_drawn_or_else_awaited_for_a_player_to_enter():
    drawn, entered = runner_of("race", ANA, BEN, chance=fixed_by(1)), runner_of("race", ANA, BEN)
    drawn.settle()
    for step in drawn.match.steps:
        entered.settle()
        assert entered.awaits == "chance"
        entered.act([step.action])
    assert drawn.match.steps
    assert (entered.awaits, entered.match.entries) == ("person", drawn.match.entries)


def test_a_change_holds_the_state_after_each_entry():
    runner = runner_of("tictactoe", ANA, BEN)
    runner.play("a1")
    runner.play("b2")
    added = runner.take_change().added
    assert [(entry.action, len(state.legal_actions())) for entry, state in added] == [
        ("a1", 8),
        ("b2", 7),
    ]
    assert runner.take_change() == Change([])


def test_an_undo_needs_the_others_and_is_reported_as_taken_back():
    runner = runner_of("tictactoe", ANA, BEN)
    runner.play("a1")
    proposal = Proposal(runner.match, "undo", [0])
    assert (proposal.awaited(runner.match), runner.bots_to_ask(proposal)) == ([1], [])
    runner.grant(proposal)
    assert (runner.take_change(), runner.match.entries) == (Change([], taken_back=True), [])


def test_a_bot_has_a_say_in_a_draw():
    runner = runner_of("checkers", ANA, BOT)
    offer = Proposal(runner.match, "draw", [0])
    assert [turn.seat for turn in runner.bots_to_ask(offer)] == [1]
    runner.grant(offer)
    assert [entry for entry, _ in runner.take_change().added] == [AgreedDraw(0)]


def test_whoever_resigns_is_played_by_the_stand_in():
    runner = runner_of("race", ANA, BEN, BOT, chance=fixed_by(1))
    runner.resign(0)
    assert [turn.level for turn in runner.bot_turn(0).attempts()] == ["normal", "random"]
    assert [turn.level for turn in runner.bot_turn(2).attempts()] == ["easy", "normal", "random"]


@pytest.fixture
def handed_over():
    runner = runner_of("tictactoe", ANA, BEN)
    runner.act(["a1"])
    runner.act(["b1"])
    runner.hand_over(0, BOT)
    runner.act(["a2"])
    return runner


def test_a_move_belongs_to_whoever_made_it(handed_over):
    match = handed_over.match
    again, error = replay(type(match.game), Record.from_json(match.record().to_json()))
    assert [line.split()[0] for line in told(match)] == ["Ana", "Ben", "Bot"]
    assert (again.entries, again.seats, error) == (match.entries, [BOT, BEN], None)


def test_an_undo_past_a_handover_leaves_the_newcomer_seated(handed_over):
    handed_over.grant(Proposal(handed_over.match, "undo", [1]))
    handed_over.act(["c3"])
    handed_over.act(["b2"])
    assert [line.split()[0] for line in told(handed_over.match)] == ["Ana", "Ben", "Bot"]


def test_a_seat_that_never_acted_changes_hands_without_an_entry():
    runner = runner_of("tictactoe", ANA, BEN)
    runner.hand_over(1, BOT)
    assert "handovers" not in runner.match.record().to_json()
    assert runner.match.seats == [ANA, BOT]
