"""No view and no resampled state tells a seat what it may not know."""

from random import Random

from playmat import CHANCE
from tests.conformance.setups import every_setup

DRAWS_COMPARED = 4


def knowledge(state, seat):
    choices = state.legal_actions() if state.to_act == seat else None
    return state.to_act, state.outcome, choices, state.view(seat), state.view(None)


def assert_alike(setup, one, other, seat):
    assert knowledge(one, seat) == knowledge(other, seat)
    guesses = [setup.fate(state.resample(seat, Random(7))) for state in (one, other)]
    assert guesses[0] == guesses[1]


@every_setup
def test_resampling_changes_only_secrets_and_depends_on_none(setup):
    changed = False
    for index, (state, fate) in enumerate(zip(setup.samples(), setup.fates, strict=True)):
        seat = state.to_act if isinstance(state.to_act, int) else index % setup.game.players
        for watcher in (seat, (seat + 1) % setup.game.players):
            twin = state.resample(watcher, Random(index))
            assert_alike(setup, state, twin, watcher)
            changed = changed or setup.portrait(twin) != setup.portrait(state)
        assert setup.fate(state) == fate
    assert changed == setup.game.has_secret_hands


def unseen_differences(setup):
    """Two states that part at one draw, and each seat to which both draws were told alike."""
    for state, action in setup.walk():
        others = [other for other in state.legal_actions() if other != action]
        if state.to_act is CHANCE and others:
            one, other = state.copy(), state.copy()
            stories = one.narrate(action), other.narrate(others[-1])
            for seat in range(setup.game.players):
                first, second = ([event.seen_by(seat) for event in story] for story in stories)
                if first == second:
                    yield one, other, seat


@every_setup
def test_a_draw_that_a_seat_is_not_told_changes_nothing_for_it(setup):
    found = list(unseen_differences(setup))
    assert bool(found) == setup.game.has_secret_hands
    for one, other, seat in Random(1).sample(found, min(len(found), DRAWS_COMPARED)):
        assert_alike(setup, one, other, seat)
