from random import Random

import pytest

from tests.conformance.setups import GAMES, random_action

every_id = pytest.mark.parametrize("game_id", [game.id for game in GAMES])


def random_states(game, seed=1, steps=400):
    """One state, at each step of a random game."""
    state, rng = game.new_state(), Random(seed)
    for _ in range(steps):
        yield state
        if state.is_over:
            return
        state.apply(random_action(state, rng))
