from random import Random

import playmat
from tests.games.tokenz.helpers import card, play, random_action, started

GAME = playmat.load("tokenz")
BOT = playmat.make_bot("normal", GAME, seed=1)


def test_it_spends_its_best_defender_on_a_rich_card_and_saves_it_from_a_poor_one():
    for attack, answer in (("play A", "play B"), ("play Pawn", "play Pawn")):
        state = started(card("A", treasures=20), card("B", attack=12, defense=3))
        play(state, attack)
        assert BOT.choose(state) == answer


def test_its_choice_does_not_depend_on_secrets():
    state, rng = GAME.new_state(), Random(1)
    while not state.is_over:
        if isinstance(seat := state.to_act, int):
            assert len({BOT.choose(state.resample(seat, rng)) for _ in range(4)}) == 1
        state.apply(random_action(state, rng))


def test_it_beats_random_play():
    rng, wins = Random(2), 0
    for seat in (0, 1) * 75:
        state = GAME.new_state()
        while not state.is_over:
            mine = state.to_act == seat
            state.apply(
                BOT.choose(state.resample(seat, rng)) if mine else random_action(state, rng)
            )
        wins += state.outcome.winners == (seat,)
    assert wins > 95
