import json
import pickle
import random

import pytest

import playmat
from playmat import IllegalAction
from playmat.core.match import Match
from tests.games.checkers.helpers import fen_of, leaves, legal, played, position, random_match

KINGS_AND_MEN = "B:WK10,K11,K18,K19,26,27:BK7,K22,23,3"
THERE_AND_BACK = "1-5 32-28 5-1 28-32"
both_rules = pytest.mark.parametrize("rules", ["box", "english"])


def test_chk_1_twelve_men_each_on_the_three_nearest_rows():
    board = position().view(None)["board"]
    first, second = {"seat": 0, "king": False}, {"seat": 1, "king": False}
    assert list(board.values()) == [first] * 12 + [None] * 8 + [second] * 12


def test_chk_1_the_players_choose_which_colour_starts():
    assert playmat.load("checkers").seat_names() == ["Red", "Purple"]
    assert playmat.load("checkers", first="purple").seat_names() == ["Purple", "Red"]


@both_rules
def test_chk_2_a_man_steps_diagonally_forward_to_an_empty_square(rules):
    assert legal("B:W32:B14", rules) == {"14-17", "14-18"}
    assert legal("W:W19:B1", rules) == {"19-15", "19-16"}
    assert legal("B:W32:B5,9,12", rules) == {"9-13", "9-14", "12-16"}


def test_chk_2_a_man_jumps_forward_over_an_enemy_to_an_empty_square():
    state = position("B:W9,10,17,18,21:B14")
    assert state.legal_actions() == ["14x23"]
    assert fen_of(played(state, "14x23")) == "W:W9,10,17,21:B23"


def test_chk_3_box_is_the_default_and_a_jumper_may_decline_or_stop():
    state = playmat.load("checkers", fen="B:W14,22:B10").new_state()
    assert state.legal_actions() == ["10x17", "10x17x26", "10-15"]
    assert not state.view(0)["capture_due"]
    assert fen_of(played(state, "10x17")) == "W:W22:B17"


def test_chk_3_english_forces_a_whole_capture_but_not_the_longest():
    assert legal("B:W14,15,22:B1,10") == {"10x17x26", "10x19"}
    assert position("B:W14,22:B10").view(0)["capture_due"]


@both_rules
def test_chk_3_no_piece_is_jumped_twice(rules):
    assert {move for move in legal("B:W14:BK10", rules) if "x" in move} == {"10x17"}


def test_chk_4_a_man_is_crowned_on_the_far_row_and_then_goes_both_ways():
    state = played(position("B:W10:B27"), "27-31 10-6 31-26 6-1")
    assert fen_of(state) == "B:WK1:BK26"
    assert set(state.legal_actions()) == {"26-22", "26-23", "26-30", "26-31"}
    assert legal("W:WK14:B18") == {"14x23"}


def test_chk_4_crowning_ends_the_move():
    assert legal("B:W26,27:B22") == {"22x31"}
    assert legal("B:W26,27:B22", "box") == {"22x31", "22-25"}
    assert legal("B:W26,27:BK22") == {"22x31x24"}


def test_chk_4_a_king_may_jump_round_to_where_he_began():
    state = position("B:W14,15,22,23,32:BK10")
    assert state.legal_actions() == ["10x17x26x19x10", "10x19x26x17x10"]
    assert fen_of(played(state, "10x17x26x19x10")) == "W:W32:BK10"


def test_chk_4_a_captured_king_leaves_no_crown_behind():
    assert fen_of(played(position("B:WK14,32:B9,10"), "10x17 32-28 9-14")) == "W:W28:B14,17"


def test_chk_5_capturing_every_piece_wins():
    state = position("W:WK29:BK25")
    assert state.legal_actions() == ["29x22"]
    state.apply("29x22")
    assert state.outcome == ((1,), "every enemy piece is captured")
    assert (state.to_act, state.legal_actions()) == (None, [])


@both_rules
def test_chk_5_a_player_who_cannot_move_loses(rules):
    state = played(position("W:W20,32:B28", rules), "20-16")
    assert state.outcome == ((1,), "the other side cannot move")


@pytest.mark.parametrize(
    ("fen", "winner"), [("B:W18:B", 1), ("W:W18:B", 1), ("W:W:B18", 0), ("B:W32:B28", 1)]
)
def test_chk_5_a_position_may_be_won_already(fen, winner):
    state = position(fen)
    assert (state.outcome.winners, state.legal_actions()) == ((winner,), [])


def test_chk_6_the_third_occurrence_of_a_position_draws():
    state = played(position("B:WK32:BK1"), f"{THERE_AND_BACK} 1-5 32-28 5-1")
    assert state.view(None)["draw"] == {"occurrences": 2, "quiet_moves_each": 3}
    assert played(state, "28-32").outcome == ((), "the same position three times")


def test_chk_6_a_second_occurrence_does_not_draw_however_long_the_way_round():
    state = played(position("B:WK32:BK1"), "1-5 32-28 5-9 28-24 9-6 24-27 6-1 27-32")
    assert state.view(None)["draw"] == {"occurrences": 2, "quiet_moves_each": 4}
    assert not state.is_over


@pytest.mark.parametrize("turn", "BW")
def test_the_view_gives_each_piece_its_owner_whoever_is_to_move(turn):
    board = position(f"{turn}:WK32:B1").view(None)["board"]
    assert (board["1"], board["32"]) == ({"seat": 0, "king": False}, {"seat": 1, "king": True})


def test_chk_6_kings_that_have_changed_places_are_another_position():
    state = played(position("B:WK24:BK9", "box"), "9-5 24-28 5-9 28-24")
    played(state, "9-14 24-19 14-18 19-15 18-23 15-10 23-27 10-6 27-24 6-9")
    assert state.view(None)["draw"] == {"occurrences": 1, "quiet_moves_each": 7}


def wander(state, moves):
    """Kings step about, and no position comes twice."""
    seen, rng = {fen_of(state)}, random.Random(1)
    for _ in range(moves):
        board = state.view(None)["board"]
        steps = [m for m in state.legal_actions() if "-" in m and board[m.split("-")[0]]["king"]]
        fresh = [m for m in steps if fen_of(played(state.copy(), m)) not in seen]
        seen.add(fen_of(played(state, rng.choice(fresh))))
    return state


WANDERERS = "B:WK30,K31,K32,21:BK1,K2,K3,12"


def test_chk_6_forty_quiet_moves_each_draw():
    state = wander(position(WANDERERS, "box"), 79)
    assert not state.is_over
    assert wander(state, 1).outcome == ((), "40 moves each with no capture and no man moved")


@pytest.mark.parametrize("progress", ["12-16", "1x10"])
def test_chk_6_a_mans_move_or_a_capture_starts_the_count_again(progress):
    state = played(position("B:WK32,6:BK1,12", "box"), THERE_AND_BACK)
    assert state.view(None)["draw"]["quiet_moves_each"] == 2
    assert played(state, progress).view(None)["draw"] == {"occurrences": 1, "quiet_moves_each": 0}


def test_chk_6_auto_draw_can_be_switched_off():
    state = played(position("B:WK32:BK1", auto_draw=False), f"{THERE_AND_BACK} " * 25)
    assert not state.is_over
    assert state.view(None)["draw"] is None


def test_chk_6_the_players_may_agree_a_draw():
    match = Match(playmat.load("checkers"))
    match.agree_draw()
    assert match.outcome == ((), "agreement")


def test_chk_7_seat_0_starts_and_a_move_is_named_by_its_path():
    state = position()
    assert state.to_act == 0
    assert " ".join(state.legal_actions()) == "9-13 9-14 10-14 10-15 11-15 11-16 12-16"
    assert legal("B:W14,15,22,23:B10") == {"10x17x26", "10x19x26"}
    assert position("W:W18:B1").to_act == 1


@pytest.mark.slow
@pytest.mark.parametrize(
    ("fen", "rules", "counts"),
    [
        (None, "english", [7, 49, 302, 1469, 7361, 36768, 179740]),
        (None, "box", [7, 49, 379, 2872, 23582, 190647]),
        (KINGS_AND_MEN, "english", [10, 19, 55, 302, 1616, 9589]),
        (KINGS_AND_MEN, "box", [20, 244, 2607, 28869, 273572]),
    ],
)
def test_move_tree(fen, rules, counts):
    state = position(fen, rules, auto_draw=False)
    assert [leaves(state, depth + 1) for depth in range(len(counts))] == counts


@both_rules
def test_all_actions_hold_every_move_once(rules):
    actions = playmat.load("checkers", rules=rules).all_actions()
    assert len(set(actions)) == len(actions)
    assert sum("-" in action for action in actions) == 2 * 7 * 7
    made = {step.action for seed in range(20) for step in random_match(seed, rules=rules).steps}
    assert made | {"10x17x26x19x10"} <= set(actions)


def test_a_refused_move_changes_nothing():
    state = position("B:W14,22:B10")
    before = state.view(None)
    for action in ("10-15", "10x17", "10x26", None):
        with pytest.raises(IllegalAction):
            state.apply(action)
    assert state.view(None) == before


def test_copies_and_pickles_keep_their_own_history():
    state = played(position("B:WK32:BK1"), THERE_AND_BACK)
    for twin in (state.copy(), pickle.loads(pickle.dumps(state))):
        assert played(twin, THERE_AND_BACK).is_over
    state.legal_actions().clear()
    assert state.view(None)["draw"]["occurrences"] == 2
    assert state.legal_actions() == ["1-5", "1-6"]


def test_the_view_shows_the_last_move_with_its_captures_in_order():
    view = played(position("W:W26:B1,14,22"), "26x17x10").view(None)
    assert view["last_move"] == {"name": "26x17x10", "path": [26, 17, 10], "captured": [22, 14]}
    assert (view["turn"], view["rules"]) == (0, "english")
    assert json.loads(json.dumps(view)) == view


def test_chk_6_the_quiet_positions_are_those_since_a_man_last_moved():
    state, met = played(position("B:WK32,21:BK1,4"), "4-8"), []
    for move in ["32-28", "1-5", "28-24"]:
        met.append(state.position)
        assert played(state, move).quiet_positions == met
    assert played(state, "8-11").quiet_positions == []
