from random import Random

import pytest

from playmat import make_bot
from playmat.bots import LEVELS
from tests.conformance.setups import every_setup


@every_setup
@pytest.mark.parametrize("level", LEVELS)
def test_a_bot_picks_a_legal_action_by_its_seed_and_leaves_the_state_alone(setup, level):
    veteran = make_bot(level, setup.game, seed=5)
    for state in setup.samples():
        if isinstance(seat := state.to_act, int):
            handed = state.resample(seat, Random(1))
            untouched = handed.copy()
            choice = veteran.choose(handed)
            assert choice in state.legal_actions()
            assert make_bot(level, setup.game, seed=5).choose(handed) == choice
            assert setup.fate(handed) == setup.fate(untouched)
