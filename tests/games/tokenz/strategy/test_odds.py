from itertools import product

import pytest

import playmat
from playmat.games.tokenz.components.sheet import load_cards
from playmat.games.tokenz.rules.phases import ROLL
from playmat.games.tokenz.strategy.odds import CardDuel
from tests.games.tokenz.helpers import card, play

EFFECTS = ["reroll", "opponent rerolls", "add 6", "double", "win"]


def laid(first, second, dice):
    cards = [first | {"count": 1}, second | {"count": 1}, card("Pawn", count=8)]
    state = playmat.load("tokenz", cards=cards, dice=dice).new_state()
    names = first["name"], second["name"]
    play(state, *(f"draw {name}" for name in names), *["draw Pawn"] * 8, 9, 2, "attack")
    play(state, *(f"play {name}" for name in names))
    return state


def by_the_rules(state):
    if state.phase != ROLL:
        return [bool(state.won[0]), bool(state.won[1]), bool(state.laid[0])]
    ends = [0, 0, 0]
    for roll, odds in state.chance_outcomes():
        after = state.copy()
        after.apply(roll)
        ends = [end + odds * part for end, part in zip(ends, by_the_rules(after), strict=True)]
    return ends


def check(first, second, dice):
    state = laid(first, second, dice)
    assert CardDuel(*state.deck.cards[:2], dice).odds() == pytest.approx(by_the_rules(state))


@pytest.mark.parametrize(("ours", "theirs"), list(product(EFFECTS, repeat=2)))
def test_every_pair_of_specials_has_the_odds_that_the_rules_give(ours, theirs):
    first = card("A", attack=3, attack_specials=[6, 12, 18], attack_effect=ours)
    second = card("B", defense=2, defense_specials=[6, 12, 16], defense_effect=theirs)
    check(first, second, "d12")
    check(first, second, "2d6")


def test_shipped_cards_have_the_odds_that_the_rules_give():
    cards = [shipped.row() for shipped in load_cards("both")]
    for first, second in zip(cards, reversed(cards), strict=True):
        check(first, second, "d12")


def test_a_special_that_fired_stays_spent_when_the_last_two_cards_fight_on():
    sly = card("Sly", defense_specials=list(range(1, 13)), defense_effect="win")
    sly, plain = laid(sly, card("Plain"), "d12").deck.cards[:2]
    tied = CardDuel(sly, plain, "d12", totals=(4, 4))
    assert tied._replace(fired=(True, False)).won_in_the_end() == pytest.approx(1 / 2)
    # As the defender it wins unless they tie, and as the attacker it has an even chance.
    fresh = (11 / 12 + 1 / 12 * 11 / 24) / (1 - 1 / 144)
    assert tied._replace(fired=(False, True)).won_in_the_end() == pytest.approx(fresh)
