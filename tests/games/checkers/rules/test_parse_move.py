import pytest

from playmat import IllegalAction
from playmat.games.checkers.rules.board import SQUARES
from tests.games.checkers.helpers import position, random_match

FORK = "B:W14,15,22,23:B10"
RING = "B:W14,15,22,23:BK10"


@pytest.mark.parametrize(
    "typed",
    ["9-14", "9x14", "9 14", " 9 - 14 ", "09-14", "9–14", "9 to 14", "B6-C5", "b6c5", "b6 14"],
)
def test_ways_to_type_a_step(typed):
    assert position().parse_action(typed) == "9-14"


@pytest.mark.parametrize("typed", ["10x26", "10-26", "10-17-26", "10X17×26", "10:26", "d6xd2"])
def test_ways_to_type_a_capture(typed):
    assert position("B:W14,22:B10").parse_action(typed) == "10x17x26"


def test_under_box_an_exact_name_wins():
    state = position(RING, "box")
    assert "10x19x26x17" in state.legal_actions()
    assert state.parse_action("10-17") == "10x17"


def test_one_landing_is_enough_to_tell_two_routes_apart():
    assert position("B:W6,14,15,22,23:B1").parse_action("1x19x26") == "1x10x19x26"
    assert position("B:W6,14,22:B1").parse_action("1x10x26") == "1x10x17x26"


@pytest.mark.parametrize(
    ("fen", "typed", "reason"),
    [
        (FORK, "10x26", "ambiguous: it could be 10x17x26 or 10x19x26"),
        ("B:W14:B1,10", "1-5", "A capture is due.*: 10x17"),
        ("B:W14,22:B10", "10x17", "must go on.*: 10x17x26"),
        ("B:W6,14,22:B1", "1x17", "must go on.*: 1x10x17x26"),
        ("B:W32:B14", "14-10", "Men move forward"),
        ("W:W14:B18", "14x23", "Men move forward"),
        ("B:W26,27:B22", "22x31x24", "crowned on 31"),
        ("B:W14:BK10", "10x17x10", "14 cannot be jumped twice"),
        ("B:W14:B10", "10-10", "leads from 10 to 10"),
        ("B:W14:B10", "10x10x17", "leads from 10 to 10"),
        (RING, "10", "such as 10x17"),
        (None, "not 9-14", "such as 9-13"),
        (None, "5-9", "9 is occupied"),
        (None, "5x14", "its own side, as on 9"),
        (None, "9x18", "no piece on 14 to jump"),
        (None, "9-15", "leads from 9 to 15"),
        (None, "9-14-18", "only jumps can be joined"),
        (None, "14-18", "no piece on 14"),
        (None, "22-18", "belongs to the other side"),
        (None, "9-33", "no square 33"),
        (None, "a6-b5", "a6 is a light square"),
        (None, "9", "such as 9-13"),
        (None, "", "such as 9-13"),
        (None, "castle", "such as 9-13"),
        pytest.param(None, "1" * 10_000, "such as 9-13", id="long"),
        ("B:W18:B", "18-14", "The game is over"),
    ],
)
def test_a_refusal_gives_the_rule(fen, typed, reason):
    with pytest.raises(IllegalAction, match=reason):
        position(fen).parse_action(typed)


def test_apply_names_the_move_that_a_loose_spelling_means():
    with pytest.raises(IllegalAction, match="named 9-14"):
        position().apply("9x14")


@pytest.mark.parametrize("rules", ["box", "english"])
def test_a_due_capture_is_blamed_only_when_there_is_one(rules):
    for seed in range(4):
        state = random_match(seed, moves=30, rules=rules).state
        due = state.view(None)["capture_due"]
        reasons = [str(state.refusal(f"{start}-{end}")) for start in SQUARES for end in SQUARES]
        assert due or not any("is due" in reason for reason in reasons)
