import pytest

from playmat.games.ccg.components.card_set import shipped_cards
from playmat.games.ccg.components.card_text.grammar import parse
from playmat.games.ccg.rules.cards import Card, Trait
from playmat.games.ccg.rules.vocabulary import CardType
from playmat.games.ccg.wording.glossary import explain


def terms(text="", *traits):
    card = Card("Gravel", CardType.CHARACTER, traits=frozenset(traits), abilities=parse(text))
    return [term for term, _ in explain(card)]


def test_every_trait_is_explained():
    assert terms("", *Trait) == list(Trait)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("When played: draw a card.", []),
        (
            "T: Car, Rundown 3. T: Jet, Transformed Attack 2.",
            ["T:", "Rundown", "Transformed Attack"],
        ),
        ("Give a friendly character Sneak Attack 2 until end of turn.", ["Sneak Attack"]),
        ("Its bearer has +2 Leadership.", []),
        ("Giant Killer. Leadership.", ["Giant Killer", "Leadership"]),
        ("Form Gestalt: Quarry, head.", ["Form Gestalt"]),
        ('Combines: "Rack" and "Ruin".', ["Combines"]),
        ("Yields 2 energon. Capacity +1.", ["Yields", "Capacity"]),
        ("Needs no operator. Pay 1 energon: draw a card.", ["Needs no operator", "Pay"]),
    ],
)
def test_each_keyword_is_explained_once_in_the_order_printed(text, expected):
    assert terms(text) == expected


def test_an_explanation_is_one_sentence():
    for card in shipped_cards().values():
        for _, meaning in explain(card):
            assert meaning.index(".") == len(meaning) - 1
