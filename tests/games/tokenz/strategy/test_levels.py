from random import Random

import pytest

import playmat
from playmat.games.tokenz.strategy import search
from tests.games.tokenz.helpers import card, dealt, play, random_action, started

GAME = playmat.load("tokenz")
LEVELS = ["easy", "normal", "hard"]


def choice(level, state, **settings):
    return playmat.make_bot(level, GAME, seed=1, **settings).choose(state)


def test_normal_spends_its_best_defender_on_a_rich_card_and_saves_it_from_a_poor_one():
    for attack, answer in (("play A", "play B"), ("play Pawn", "play Pawn")):
        state = started(card("A", treasures=20), card("B", attack=12, defense=3))
        play(state, attack)
        assert choice("normal", state) == answer


def test_easy_attacks_with_its_strongest_card_and_overlooks_a_rich_prize():
    state = dealt(card("A", attack=2, treasures=20), card("B", defense=12, treasures=2))
    play(state, 9, 2)
    for action in ("attack", "play A", "play Pawn"):
        assert choice("easy", state) == action
        state.apply(action)


def test_only_hard_sees_that_specials_make_a_weak_card_a_sure_winner():
    sly = card("B", attack=2, defense_specials=list(range(1, 13)), defense_effect="win")
    state = started(card("A", attack=12, treasures=20), sly)
    play(state, "play A")
    assert (choice("normal", state), choice("hard", state)) == ("play Pawn", "play B")


@pytest.mark.slow
@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("size", [13, 20])
def test_its_choice_depends_on_neither_secrets_nor_what_it_did_before(level, size):
    game = playmat.load("tokenz", cards=[each.row() for each in GAME.deck.cards[:size]])
    bot, state, rng = playmat.make_bot(level, game, seed=1), game.new_state(), Random(1)
    while not state.is_over:
        if isinstance(seat := state.to_act, int):
            fresh = playmat.make_bot(level, game, seed=1)
            others = {bot.choose(state.resample(seat, rng)) for _ in range(3)}
            assert others == {fresh.choose(state)} <= set(state.legal_actions())
        state.apply(random_action(state, rng))


def test_hard_samples_until_its_time_is_up(monkeypatch):
    clock = iter(range(100))
    monkeypatch.setattr(search, "monotonic", lambda: next(clock))
    state = started()
    assert choice("hard", state, seconds=5) in state.legal_actions()
    assert next(clock) == 6


@pytest.mark.parametrize(("level", "games", "least"), [("easy", 300, 165), ("normal", 150, 95)])
def test_it_beats_random_play(level, games, least):
    rng, wins = Random(2), 0
    for number in range(games):
        state, seat = GAME.new_state(), number % 2
        while not state.is_over:
            state.apply(choice(level, state) if state.to_act == seat else random_action(state, rng))
        wins += state.outcome.winners == (seat,)
    assert wins > least
