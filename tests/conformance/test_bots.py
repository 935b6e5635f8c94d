"""Every level and the coach choose legally, by the seed and by what the seat can see alone."""

from random import Random

import pytest

from playmat import make_bot
from playmat.bots import LEVELS, coach
from playmat.core.match import Match
from tests.conformance.setups import SETUPS, every_game, every_setup

SLOW_LEVEL = "hard"
SLOW_SAMPLES = 3
FIRST_MOVES = 12


def is_decision(state):
    return isinstance(state.to_act, int) and len(state.legal_actions()) > 1


def few_decisions(game_type):
    """Some from a spread of set-ups, each with a twin that differs in all the secrets there are."""
    setups, rng = [setup for setup in SETUPS if setup.game_type is game_type], Random(1)
    for setup in rng.sample(setups, min(len(setups), SLOW_SAMPLES)):
        states = [state.copy() for state, _ in setup.walk() if is_decision(state)]
        rng.shuffle(states)
        pairs = ((state, state.resample(state.to_act, rng)) for state in states)
        yield (
            setup,
            *next(
                pair
                for pair in pairs
                if (setup.portrait(pair[0]) != setup.portrait(pair[1]))
                == game_type.has_secret_hands
            ),
        )


@every_setup
@pytest.mark.parametrize("level", [level for level in LEVELS if level != SLOW_LEVEL])
def test_a_bot_picks_a_legal_action_under_every_option(setup, level):
    bot = make_bot(level, setup.game, seed=5)
    for state in setup.samples():
        if isinstance(seat := state.to_act, int):
            assert bot.choose(state.resample(seat, Random(1))) in state.legal_actions()


@pytest.mark.slow
@every_game
@pytest.mark.parametrize("level", LEVELS)
def test_a_choice_depends_on_no_secret_and_no_earlier_choice(game_type, level):
    for setup, state, twin in few_decisions(game_type):
        untouched, veteran = state.copy(), make_bot(level, setup.game, seed=5)
        choice = make_bot(level, setup.game, seed=5).choose(state)
        assert choice in state.legal_actions()
        veteran.choose(next(state for state, _ in setup.walk() if is_decision(state)))
        assert veteran.choose(twin) == choice
        assert setup.fate(state) == setup.fate(untouched)


@pytest.mark.slow
@every_game
def test_a_hint_depends_on_no_secret(game_type):
    for setup, state, twin in few_decisions(game_type):
        game, untouched = setup.game, state.copy()
        hint = coach.hint(game, state, game.seat_names(), seed=5)
        assert coach.hint(game, twin, game.seat_names(), seed=5) == hint
        assert hint.action in state.legal_actions()
        assert hint.reason
        assert 0 <= hint.chance <= 1
        assert setup.fate(state) == setup.fate(untouched)


@pytest.mark.slow
@every_game
def test_a_game_can_be_reviewed(game_type):
    """One that is resigned after a few moves, since a whole one takes seconds."""
    setup = next(setup for setup in SETUPS if setup.game_type is game_type)
    match, actions = Match(setup.game), iter(setup.actions[:-1])
    while match.moves < FIRST_MOVES and (action := next(actions, None)):
        match.play(action)
    match.resign(0)
    review = coach.review(match)
    assert (review.points[0].step, review.points[-1].step) == (0, len(match.steps))
    assert [sum(point.chances) for point in review.points] == pytest.approx(
        [1] * len(review.points)
    )
    assert any(account.decisions for account in review.accounts)
    for mistake in review.mistakes:
        assert match.steps[mistake.step].action == mistake.played[0] != mistake.better[0]
