from random import Random

import pytest

import playmat
from playmat.core.state import draw_outcome
from tests.games.race.helpers import board, duel, in_battle, play, position


def choice(state, *first):
    play(state, *first)
    return playmat.make_bot("normal", playmat.load("race"), seed=1).choose(state)


@pytest.mark.parametrize(
    ("hand", "spins", "best"),
    [
        (["energon +1", "energon +3", "allspark"], (4, 3), "energon +1"),
        (["energon +1", "energon +3", "allspark"], (2, 3), "energon +3"),
        (["energon +1", "allspark"], (1, 6), "allspark"),
        (["energon +2"], (2, 3), "energon +2"),
        (["allspark"], (4, 3), "spin"),
    ],
)
def test_it_wins_a_battle_as_cheaply_as_it_can(hand, spins, best):
    state = in_battle(hand=hand)
    if "allspark" in hand:
        assert choice(state) == "spin"
        state.apply("spin")
    assert choice(state, *duel(*spins)) == best


def test_it_spins_before_it_bridges_and_does_not_bridge_to_go_less_far():
    assert choice(position(hand=["bridge"])) == "spin"
    assert choice(position(hand=["bridge"]), "spin", "autobot spins 1") == "bridge"
    assert choice(position(3, hand=["bridge"], empty=[0]), "spin", "autobot spins 6") == "move"


def test_it_keeps_energon_for_battles_until_none_is_left():
    assert choice(position(hand=["energon +3"]), "autobot spins 2") == "move"
    assert choice(position(35, hand=["energon +3"]), "autobot spins 2") == "energon +3"


@pytest.mark.parametrize(("bonus", "best"), [(1, "battle"), (9, "spin")])
def test_it_battles_again_unless_that_is_hopeless(bonus, best):
    own = board(location=[{"name": "Swindle", "space": 5, "battle_cards": [0, 0, bonus]}])
    assert choice(in_battle(board=own), *duel(1, 6), "draws ratchet") == best


def test_it_beats_random_play():
    game, rng, wins = playmat.load("race"), Random(1), 0
    bot = playmat.make_bot("normal", game, seed=1)
    for number in range(600):
        state, ours = game.new_state(), number % 2
        while not state.is_over:
            if state.to_act is playmat.CHANCE:
                state.apply(draw_outcome(state, rng))
            else:
                state.apply(
                    bot.choose(state) if state.to_act == ours else rng.choice(state.legal_actions())
                )
        wins += state.outcome.winners == (ours,)
    assert wins > 345
