"""A state in a notebook."""

import html
import pickle
import re
from random import Random

import pytest

import playmat
from tests.adapters.helpers import every_id, random_states
from tests.core.toy import Toy


@pytest.mark.slow
@every_id
def test_a_state_draws_itself_from_start_to_end_with_nothing_to_fetch(game_id):
    for step, state in enumerate(random_states(playmat.load(game_id), steps=10_000)):
        if step in (0, 1, 2, 11, 30, 31) or state.is_over:
            page = html.unescape(state._repr_html_())
            assert f'<div class="board {game_id}"><' in page
            assert f".{game_id} " in page
            assert re.findall(r'@import|(?:src|href)="(?!#|data:[^,]*,[^"])', page) == []
            assert str(state).splitlines()[-1] in html.unescape(page)
    assert re.search(r"wins|draw", str(state).splitlines()[-1])


@every_id
def test_copies_draw_the_same(game_id):
    *_, state = random_states(playmat.load(game_id), steps=5)
    for twin in (state.copy(), pickle.loads(pickle.dumps(state))):
        assert (twin._repr_html_(), str(twin)) == (state._repr_html_(), str(state))


def test_each_state_is_drawn_under_its_own_options():
    red, purple = (
        playmat.load("tictactoe", first=first).new_state() for first in ("red", "purple")
    )
    assert str(red).endswith("Red is to act.")
    assert str(purple).endswith("Purple is to act.")


@pytest.mark.parametrize("game_id", ["tokenz", "ccg"])
def test_it_shows_the_hand_of_the_seat_to_act_and_no_other(game_id):
    states = random_states(playmat.load(game_id))
    state = next(each for each in states if isinstance(each.to_act, int))
    same, other = (state.resample(seat, Random(1)) for seat in (state.to_act, 1 - state.to_act))
    for draw in (str, type(state)._repr_html_):
        assert draw(same) == draw(state) != draw(other)


def test_a_state_that_does_not_know_its_game_shows_its_view():
    state = Toy.load({}).new_state()
    assert (state._repr_html_(), str(state)) == (None, str(state.view(None)))
