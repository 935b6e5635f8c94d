import pytest

import playmat
from playmat.core.match import Match
from tests.games.tictactoe.helpers import GAME, LINES, after, endings


def test_ttt_1_players_take_turns_on_empty_squares():
    state = after("b2 a1 c3")
    board = state.view(None)["board"]
    assert (board["b2"], board["a1"], board["c3"], state.to_act) == (0, 1, 0, 1)
    assert state.legal_actions() == ["b1", "c1", "a2", "c2", "a3", "b3"]
    with pytest.raises(playmat.IllegalAction, match="already a shield on b2"):
        state.apply("b2")
    with pytest.raises(playmat.IllegalAction, match="from a1 to c3"):
        state.apply("d4")


def test_ttt_1_a_move_is_told_and_only_a_held_square_is_said_to_be_taken():
    state = after("b2")
    (event,) = state.narrate("a1")
    assert (event.kind, event.facts) == ("placed", {"seat": 1, "square": "a1"})
    with pytest.raises(playmat.IllegalAction, match="from a1 to c3"):
        state.apply("C3")


def test_ttt_1_the_players_choose_who_starts():
    assert GAME.seat_names() == ["Red", "Purple"]
    assert playmat.load("tictactoe", first="purple").seat_names() == ["Purple", "Red"]


@pytest.mark.parametrize("line", LINES)
def test_ttt_2_three_in_a_line_win(line):
    first, second, third = line.split()
    others = [square for square in GAME.all_actions() if square not in line]
    state = after(f"{first} {others[0]} {second} {others[1]}")
    assert not state.is_over
    state.apply(third)
    assert state.outcome == ((0,), "three in a row")
    assert set(state.view(None)["line"]) == {first, second, third}


def test_ttt_2_a_full_board_without_a_line_is_a_cats_game():
    assert after("b2 a1 a2 c2 b1 b3 a3 c1 c3").outcome == ((), "a cat's game")


def test_ttt_2_known_answers():
    positions = {}
    games = endings(GAME.new_state(), positions)
    assert len(positions) == 5_478
    assert games == {(0,): 131_184, (1,): 77_904, (): 46_080}
    assert games.total() == 255_168


def test_ttt_3_four_tables_each_have_their_own_pair_and_record():
    tables, openings = [Match(GAME) for _ in range(4)], ["a1", "b2", "c3", "a3"]
    for table, square in zip(tables, openings, strict=True):
        table.play(square)
    for table in tables:
        table.play("b1")
    assert [table.record().actions for table in tables] == [(first, "b1") for first in openings]
    assert all(len(table.state.legal_actions()) == 7 for table in tables)
    with pytest.raises(playmat.InputError, match="players takes 2"):
        playmat.load("tictactoe", players=4)
