from random import Random

import pytest

import playmat
from playmat.core.state import draw_outcome
from tests.games.race.helpers import board, duel, in_battle, play, position, race


def choice(state, *first, level="normal"):
    play(state, *first)
    return playmat.make_bot(level, playmat.load("race"), seed=1).choose(state)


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
def test_normal_wins_a_battle_as_cheaply_as_it_can(hand, spins, best):
    state = in_battle(hand=hand)
    if "allspark" in hand:
        assert choice(state) == "spin"
        state.apply("spin")
    assert choice(state, *duel(*spins)) == best


def test_normal_spins_before_it_bridges_and_does_not_bridge_to_go_less_far():
    assert choice(position(hand=["bridge"])) == "spin"
    assert choice(position(hand=["bridge"]), "spin", "autobot spins 1") == "bridge"
    assert choice(position(3, hand=["bridge"], empty=[0]), "spin", "autobot spins 6") == "move"


def test_normal_keeps_energon_for_battles_until_none_is_left():
    assert choice(position(hand=["energon +3"]), "autobot spins 2") == "move"
    assert choice(position(35, hand=["energon +3"]), "autobot spins 2") == "energon +3"


@pytest.mark.parametrize(("bonus", "best"), [(1, "battle"), (9, "spin")])
def test_normal_battles_again_unless_that_is_hopeless(bonus, best):
    own = board(location=[{"name": "Swindle", "space": 5, "battle_cards": [0, 0, bonus]}])
    assert choice(in_battle(board=own), *duel(1, 6), "draws ratchet") == best


def test_easy_plays_its_cards_too_soon_and_too_big():
    assert choice(position(hand=["bridge"]), level="easy") == "bridge"
    assert choice(in_battle(hand=["allspark"]), level="easy") == "allspark"
    state = in_battle(hand=["energon +1", "energon +3"])
    assert choice(state, *duel(4, 3), level="easy") == "energon +3"
    assert choice(in_battle(), *duel(1, 6), "draws ratchet", level="easy") == "spin"


def test_hard_wins_a_battle_with_the_smallest_card_that_will_do():
    state = in_battle(hand=["energon +2", "energon +3", "allspark"])
    assert choice(state, level="hard") == "spin"
    assert choice(state, "spin", *duel(3, 3), level="hard") == "energon +2"


@pytest.mark.parametrize(("rival", "best"), [(12, "battle"), (36, "spin")])
def test_hard_stays_for_a_card_only_when_it_has_time(rival, best):
    state = position(34, rival, cards=5, players=2)
    state.trophies[1] = state.trophies[0]
    play(state, "autobot spins 1", "turns over card 3", *duel(1, 6))
    assert choice(state, "draws ratchet", level="hard") == best


ODD_BOARDS = {
    "no Power cards": board(power_cards={}),
    "only Ratchets": board(power_cards={"Ratchet Helps": 3}),
    "one Energon for an enemy that needs it": board(
        power_cards={"Energon +9": 1, "Ratchet Helps": 1},
        location=[{"name": "Swindle", "space": 3, "battle_cards": [0, 9, 9]}],
        megatron={"space": 4, "mark": 2},
    ),
    "many kinds of Energon": board(power_cards={f"Energon +{n}": 1 for n in range(1, 33)}),
    "lopsided spinners": board(spinners={"autobot": [2, 9, 9], "enemy": [0, 7]}),
}


def finish(game, bots, rng):
    state = game.new_state()
    for _ in range(5000):
        if state.is_over:
            return state.outcome.winners
        if state.to_act is playmat.CHANCE:
            state.apply(draw_outcome(state, rng))
        else:
            state.apply(bots[state.to_act].choose(state))
    return None


@pytest.mark.slow
@pytest.mark.parametrize("level", ["easy", "normal", "hard"])
@pytest.mark.parametrize("own", ODD_BOARDS.values(), ids=ODD_BOARDS)
def test_it_finishes_on_an_odd_board_where_it_may_battle_for_ever(level, own):
    for players, battle_energon in ((2, False), (3, True)):
        rules = {"after_loss": "choose", "battle_energon": battle_energon}
        game = playmat.load("race", board=own, players=players, **rules)
        bots = [playmat.make_bot(level, game, seed=1)] * players
        assert all(finish(game, bots, Random(seed)) for seed in range(2))


@pytest.mark.parametrize("level", ["easy", "normal", "hard"])
def test_its_choice_depends_on_nothing_but_the_position(level):
    game, rng = playmat.load("race", players=3), Random(4)
    bot, state = playmat.make_bot(level, game, seed=1), game.new_state()
    while not state.is_over:
        if isinstance(seat := state.to_act, int):
            before, action = state.view(None), bot.choose(state)
            assert playmat.make_bot(level, game, seed=1).choose(state.resample(seat, rng)) == action
            assert state.view(None) == before
        else:
            action = draw_outcome(state, rng)
        state.apply(action)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("level", "games", "least"), [("easy", 600, 315), ("normal", 300, 170), ("hard", 80, 48)]
)
def test_it_beats_random_play(level, games, least):
    game, rng, wins = race(), Random(1), 0
    bots = [playmat.make_bot(each, game, seed=1) for each in (level, "random")]
    for number in range(games):
        wins += finish(game, bots, rng) == (number % 2,)
        bots.reverse()
    assert wins > least
