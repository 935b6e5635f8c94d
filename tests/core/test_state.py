from collections import Counter
from random import Random
from types import SimpleNamespace

import pytest

from playmat.core.errors import IllegalAction
from playmat.core.state import draw_outcome
from tests.core.toy import dealt


def test_an_action_is_read_however_it_is_typed():
    assert dealt().state.parse_action("  SHÖW ") == "show"


def test_after_the_end_every_action_is_refused_as_too_late():
    with pytest.raises(IllegalAction, match="The game is over"):
        dealt("wait", "wait", rounds=1).state.parse_action("wait")


def test_a_refused_action_leaves_the_state_silent_again():
    state = dealt().state
    with pytest.raises(IllegalAction):
        state.narrate("fly")
    assert state.events is None


def test_chance_keeps_to_its_odds():
    loaded = SimpleNamespace(chance_outcomes=lambda: [("a", 0.1), ("b", 0.0), ("c", 0.9)])
    rng = Random(1)
    drawn = Counter(draw_outcome(loaded, rng) for _ in range(5000))
    assert set(drawn) == {"a", "c"}
    assert drawn["a"] == pytest.approx(500, abs=75)
