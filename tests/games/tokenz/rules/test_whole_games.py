import pickle
from collections import Counter
from random import Random

import pytest

import playmat
from tests.games.tokenz.helpers import card, public, random_action, random_game

DECKS = {
    "starter": "starter",
    "ten": [card(f"Card {n}") for n in range(10)],
    "eleven": [card(f"Card {n}") for n in range(11)],
    "ties": [card("Twin", count=23, attack_specials=list(range(1, 12)), attack_effect="add 1")],
}


@pytest.mark.parametrize("dice", ["d12", "2d6"])
@pytest.mark.parametrize("deck", DECKS)
def test_games_end_and_no_card_is_made_or_lost(deck, dice):
    game, rng = playmat.load("tokenz", cards=DECKS[deck], dice=dice), Random(1)
    for _ in range(30):
        for state, _ in random_game(game, rng):
            held = Counter(card for zone in state.hands + state.laid + state.won for card in zone)
            assert held + Counter(state.pile) == game.deck.bag
        assert sum(map(len, public(state, "won"))) == game.deck.size // 2 * 2
        worth = [sum(game.deck.cards[card].treasures for card in won) for won in state.won]
        assert public(state, "treasures") == worth


@pytest.mark.parametrize("deck", ["starter", "eleven"])
def test_no_view_or_event_names_a_card_that_the_seat_has_not_seen(deck):
    game = playmat.load("tokenz", cards=DECKS[deck])
    for state, events in random_game(game, Random(2)):
        for seat in (0, 1, None):
            hidden = {*state.unseen(0), *state.unseen(1)} if seat is None else state.unseen(seat)
            shown = str([state.view(seat), [event.seen_by(seat) for event in events]])
            assert not [card for card in hidden if repr(game.deck.cards[card].name) in shown]


@pytest.mark.parametrize("deck", ["starter", "eleven"])
def test_resampling_keeps_what_a_seat_sees_and_depends_on_nothing_else(deck):
    rng = Random(3)
    for state, _ in random_game(playmat.load("tokenz", cards=DECKS[deck]), rng):
        for seat in (0, 1):
            other = state.resample(seat, rng)
            assert other.view(seat) == state.view(seat)
            one, two = (start.resample(seat, Random(4)) for start in (state, other))
            assert (one.hands, one.legal_actions()) == (two.hands, two.legal_actions())
            assert list(one.pile.items()) == list(two.pile.items()) == sorted(one.pile.items())
            assert one.hands == list(map(sorted, one.hands))


def test_the_card_set_aside_could_be_any_that_a_seat_has_not_seen():
    rng = Random(5)
    steps = random_game(playmat.load("tokenz", cards=DECKS["eleven"]), rng)
    state = next(state for state, _ in steps if state.view(0)["set_aside"])
    aside = {card for _ in range(100) for card in state.resample(0, rng).pile}
    assert len(aside) == 6


def test_copies_and_pickles_play_on_alone():
    rng = Random(6)
    for state, _ in random_game(playmat.load("tokenz"), rng):
        views = [state.view(0), state.view(1)]
        for twin in (state.copy(), pickle.loads(pickle.dumps(state))):
            assert [twin.view(0), twin.view(1)] == views
            while not twin.is_over:
                twin.apply(random_action(twin, rng))
        assert [state.view(0), state.view(1)] == views
