"""TZ-15: the balance of the shipped decks, from the exact odds of every pair of cards."""

from statistics import fmean

import pytest

import playmat
from playmat.games.tokenz.strategy.odds import Matchups


@pytest.fixture(scope="module", params=["starter", "expansion"])
def deck(request):
    return Matchups(playmat.load("tokenz", cards=request.param).options.cards, "d12")


def test_tz_15_in_its_better_role_no_card_is_hopeless_or_sure(deck):
    for card in range(20):
        others = [other for other in range(20) if other != card]
        attacking = fmean(deck.odds(card, other).won for other in others)
        defending = fmean(deck.odds(other, card).lost for other in others)
        assert 0.35 < max(attacking, defending) < 0.8, deck.cards[card].name


def test_tz_15_the_treasures_cannot_be_shared_equally(deck):
    assert sum(deck.treasures) % 2 == 1
