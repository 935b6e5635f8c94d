"""Every game keeps the promises of `State`."""

import copy
import json
import os
import pickle
import subprocess
import sys
from random import Random

import pytest

from playmat import CHANCE, IllegalAction
from tests.conformance.census import CENSUS
from tests.conformance.setups import SETUPS, every_game, every_setup

# Another hash seed shows up any order that depends on a set's.
ELSEWHERE = """
import pickle, sys
from tests.conformance.setups import Setup
answers = []
for game_type, values, game, states in pickle.load(sys.stdin.buffer):
    setup = Setup(game_type, values)
    lists = [(list(g.all_actions()), list(g.all_chance_outcomes())) for g in (game, setup.game)]
    answers.append((lists, setup.actions, [setup.fate(state) for state in states]))
pickle.dump(answers, sys.stdout.buffer)
"""


def lists_of(game):
    return list(game.all_actions()), list(game.all_chance_outcomes())


@every_setup
def test_a_game_ends_and_says_so_only_then(setup):
    for state, action in setup.walk():
        assert state.is_over == (action is None)
        if action is not None:
            assert state.outcome is None
            assert state.to_act is CHANCE or state.to_act in range(setup.game.players)
    assert (state.to_act, state.legal_actions(), list(state.chance_outcomes())) == (None, [], [])
    assert isinstance(state.outcome.winners, tuple)
    assert set(state.outcome.winners) <= set(range(setup.game.players))
    assert state.outcome.reason


@every_setup
def test_the_lists_of_all_actions_are_fixed_and_free_of_repeats(setup):
    actions, outcomes = lists_of(setup.game)
    assert (actions, outcomes) == lists_of(setup.load())
    assert len({*actions, *outcomes}) == len(actions) + len(outcomes)
    assert all(type(name) is str and not name.isdigit() for name in actions + outcomes)


@every_setup
def test_legal_actions_are_unique_and_listed(setup):
    actions, outcomes = map(set, lists_of(setup.game))
    for state, _ in setup.walk():
        legal = state.legal_actions()
        assert len(set(legal)) == len(legal)
        assert set(legal) <= (outcomes if state.to_act is CHANCE else actions)
        state.legal_actions().clear()
        assert state.legal_actions() == legal


@every_setup
def test_chances_are_positive_and_sum_to_one(setup):
    for state, _ in setup.walk():
        outcomes = state.chance_outcomes()
        if state.to_act is CHANCE:
            assert [name for name, _ in outcomes] == state.legal_actions()
            assert min(odds for _, odds in outcomes) > 0
            assert abs(sum(odds for _, odds in outcomes) - 1) < 1e-9
        else:
            assert not outcomes


@every_setup
def test_names_parse_back(setup):
    for state, _ in setup.walk():
        legal = state.legal_actions()
        assert [state.parse_action(str(action)) for action in legal] == legal
    for state in setup.samples():
        for action in state.legal_actions():
            assert state.parse_action(f" {action.upper()} ") == action


@every_setup
def test_an_illegal_action_is_refused_with_a_reason_and_changes_nothing(setup):
    rng, (actions, outcomes) = Random(1), lists_of(setup.game)
    for state, fate in zip(setup.samples(), setup.fates, strict=True):
        known = [*actions, *outcomes]
        tries = {*rng.sample(known, min(len(known), 6)), *rng.sample(setup.actions, 5)}
        for action in sorted({*tries, "", "no such move", "\x1b[2J"} - {*state.legal_actions()}):
            with pytest.raises(IllegalAction, match=r"\w+ \w+") as refusal:
                state.apply(action)
            assert "\x1b" not in str(refusal.value)
        with pytest.raises(IllegalAction):
            state.parse_action("no such move")
        assert setup.fate(state) == fate


@every_setup
def test_every_legal_action_can_be_taken(setup):
    for state in setup.samples():
        for action in state.legal_actions():
            child = state.copy()
            child.apply(action)
            assert child.is_over or child.legal_actions()


@every_setup
def test_copies_deep_copies_and_pickles_are_equal_and_independent(setup):
    for state, fate in zip(setup.replayed_samples(), setup.fates, strict=True):
        early, late, pickled = state.copy(), copy.deepcopy(state), pickle.loads(pickle.dumps(state))
        for each in (early, state, late, pickled):
            assert setup.fate(each) == fate


@pytest.mark.slow
@every_game
def test_games_and_states_are_the_same_in_another_process(game_type, pytestconfig):
    setups = [setup for setup in SETUPS if setup.game_type is game_type][::4]
    cargo = [(game_type, setup.values, setup.game, setup.samples()) for setup in setups]
    reply = subprocess.run(
        [sys.executable, "-c", ELSEWHERE],
        input=pickle.dumps(cargo),
        stdout=subprocess.PIPE,
        cwd=pytestconfig.rootpath,
        env=os.environ | {"PYTHONHASHSEED": "4242"},
        check=True,
    )
    for setup, (lists, actions, fates) in zip(setups, pickle.loads(reply.stdout), strict=True):
        assert lists == [lists_of(setup.game)] * 2
        assert actions == setup.actions
        assert fates == setup.fates


@every_setup
def test_narrate_and_apply_lead_to_the_same_state(setup):
    narrated = setup.game.new_state()
    for state, action in setup.walk():
        assert (narrated.legal_actions(), narrated.events) == (state.legal_actions(), None)
        if action is not None:
            narrated.narrate(action)
    assert setup.portrait(narrated) == setup.portrait(state)


def spoil(data):
    for part in data.values() if isinstance(data, dict) else data:
        if isinstance(part, dict | list):
            spoil(part)
    data.clear()


@every_setup
def test_views_are_fresh_plain_json(setup):
    for state in setup.samples():
        for seat in setup.watchers:
            view = state.view(seat)
            text = json.dumps(view, allow_nan=False)
            assert repr(json.loads(text)) == repr(view)
            spoil(view)
            assert json.dumps(state.view(seat)) == text


@every_setup
def test_pieces_and_cards_are_conserved(setup):
    assert setup.game.id in CENSUS, "Say in census.py how this game's pieces are counted."
    first, *later = CENSUS[setup.game.id](state.view(None) for state, _ in setup.walk())
    assert first
    for count in later:
        assert count == first
