from random import Random

import pytest
from rich.console import Console

import playmat
from tests.games.tokenz.helpers import PAWNS_TIE, card, play, random_game, started

NAMES = ["Ana", "[b]Ben"]


def board(state, seat, width=80):
    console = Console(width=width, color_system=None)
    with console.capture() as capture:
        console.print(state.game.terminal_board(state.view(seat), NAMES))
    return capture.get()


def special(effect):
    return card("A", attack=8, attack_specials=[16, 32], attack_effect=effect)


@pytest.mark.slow
def test_every_moment_of_a_game_is_drawn_whole():
    for state, _ in random_game(playmat.load("tokenz", dice="2d6"), Random(1)):
        assert "…" not in board(state, 0)


def test_tz_14_the_board_shows_the_times_table_with_the_specials_marked():
    state = started(special("reroll"))
    play(state, "play A")
    assert "A 8x 8 16* 24 32* 40 48 56 64 72 80 88 96" in " ".join(board(state, 1).split())


def test_the_board_shows_one_hand_and_keeps_text_as_text():
    state = started(card("[red]Moth"), card("Yak"))
    assert "[red]Moth" in board(state, 0)
    assert "[b]Ben" in board(state, 0)
    assert "Yak" not in board(state, 0) + board(state, None)


def test_tied_cards_stay_on_the_board():
    state = started()
    play(state, *PAWNS_TIE)
    assert "still at stake" in board(state, None)
