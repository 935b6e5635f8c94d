import pytest

import playmat
from playmat.core.errors import IllegalAction, InputError
from playmat.core.match import Match, Step
from playmat.core.record import Resignation, Seat
from playmat.core.state import Outcome
from playmat.play.log import seen_events
from tests.core.toy import Toy, dealt


def actions(match):
    return [step.action for step in match.steps if step.seat is not None]


def test_the_steps_of_chance_have_no_seat_and_are_no_moves():
    match = Match(Toy.load({"players": 3}))
    assert [match.play(match.state.legal_actions()[0]).seat for _ in range(3)] == [None] * 3
    assert (match.state.to_act, match.moves) == (0, 0)


def test_a_refused_action_leaves_no_step():
    match = dealt("wait")
    with pytest.raises(IllegalAction, match='Did you mean "show"'):
        match.play("shwo")
    assert actions(match) == ["wait"]


def test_seats_must_match_the_players():
    with pytest.raises(InputError, match="2 players, not 1"):
        Match(Toy.load({}), [Seat(name="Ana")])


@pytest.mark.parametrize(
    ("seat", "words"), [(0, ["walrus", None]), (1, [None, "quokka"]), (None, [None, None])]
)
def test_a_secret_reaches_only_its_audience(seat, words):
    events = [event for step in dealt().steps for event in seen_events(step, [seat])]
    assert [event.facts.get("word") for event in events] == words
    assert [event.secret for event in events] == [None, None]


def test_undo_takes_back_the_seats_last_choice_and_what_followed():
    match = dealt("wait", "wait", "pass", "wait", rounds=5)
    match.undo([0])
    assert actions(match) == ["wait", "wait"]
    assert (match.state.to_act, match.state.turn) == (0, 2)


def test_undo_skips_a_pass_that_was_no_choice():
    match = dealt("wait", "pass", sleepy=True)
    match.undo([0, 1])
    assert actions(match) == []


@pytest.mark.parametrize(
    ("played", "reason"),
    [((), "past a spin"), (("show",), "been shown"), (("wait", "show"), "been shown")],
)
def test_undo_never_goes_past_chance_or_a_shown_card(played, reason):
    match = dealt(*played)
    with pytest.raises(IllegalAction, match=reason):
        match.undo([0])
    assert actions(match) == list(played)


def test_undo_never_goes_past_a_resignation():
    match = dealt("wait", players=3)
    match.resign(1)
    with pytest.raises(IllegalAction, match="no move to take back"):
        match.undo([0])


def test_undo_reopens_a_finished_game():
    match = dealt("wait", "wait", rounds=1)
    assert match.outcome
    match.undo([1])
    assert (match.outcome, match.state.to_act) == (None, 1)


def test_with_two_players_a_resignation_ends_the_game():
    match = dealt()
    match.resign(0)
    assert match.outcome == Outcome((1,), "resignation")
    with pytest.raises(IllegalAction, match="over"):
        match.play("wait")


def test_with_three_players_the_game_goes_on_until_one_is_left():
    match = dealt("wait", players=3)
    match.resign(2)
    match.play("wait")
    assert (match.outcome, match.people) == (None, [0, 1])
    assert [type(entry) for entry in match.entries][3:] == [Step, Resignation, Step]
    match.resign(0)
    assert match.outcome == Outcome((1,), "resignation")


@pytest.mark.parametrize("seat", [1, 3, -1])
def test_only_a_seat_in_the_game_can_resign(seat):
    match = dealt(players=3)
    match.resign(1)
    with pytest.raises(IllegalAction, match="not in the game"):
        match.resign(seat)


def test_a_draw_is_agreed_only_where_the_game_allows_it_and_is_final():
    with pytest.raises(IllegalAction, match="no draw by agreement"):
        dealt().agree_draw()
    match = Match(playmat.load("checkers"))
    match.play("11-15")
    match.agree_draw()
    assert match.outcome == Outcome((), "agreement")
    with pytest.raises(IllegalAction, match="cannot be taken back"):
        match.undo([0])
