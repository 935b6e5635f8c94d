from dataclasses import replace

import pytest

from playmat.art import palette
from playmat.games.ccg.components.card_set import shipped_cards
from playmat.games.ccg.components.card_text.grammar import MAX_TEXT, parse
from playmat.games.ccg.components.face import back, face
from playmat.games.ccg.components.sheet import MAX_NUMBER
from playmat.games.ccg.rules.cards import Card, Trait
from playmat.games.ccg.rules.vocabulary import CardType, Faction
from playmat.sheets.cells import MAX_FLAVOUR, MAX_NAME
from tests.art.helpers import assert_plain_svg, assert_text_fits, lines, said, tree

ROBOT = Card("Gravel", CardType.CHARACTER, Faction.AUTOBOT, frozenset(), 6, 5, 11, 12, 7, 8)


def saying(text, **changes):
    return replace(ROBOT, text=text, abilities=parse(text), **changes)


def bold(drawing):
    return " ".join(span.text for span in tree(drawing).iter("tspan") if span.get("font-weight"))


@pytest.mark.parametrize(
    ("kind", "faction", "colour", "wording"),
    [
        (CardType.CHARACTER, Faction.AUTOBOT, palette.RED, "Autobot Character"),
        (CardType.CHARACTER, Faction.DECEPTICON, palette.PURPLE, "Decepticon Character"),
        (CardType.CHARACTER, Faction.OTHER, palette.BROWN, "Other Character"),
        (CardType.EQUIPMENT, Faction.OTHER, palette.GREEN, "Equipment"),
        (CardType.EVENT, Faction.OTHER, palette.ORANGE, "Event"),
        (CardType.LOCATION, Faction.OTHER, palette.BLACK, "Location"),
        (CardType.RESOURCE, Faction.OTHER, palette.GREY, "Resource"),
    ],
)
def test_ccg_1_a_type_shows_in_the_border_and_in_words(kind, faction, colour, wording):
    card = Card("Gravel", kind, faction)
    assert tree(face(card)).find(".//rect").get("fill") == colour
    assert wording in said(face(card))


def test_ccg_2_the_stats_run_in_order_and_both_costs_show():
    foot = sorted((line.box.left, line.text) for line in lines(face(ROBOT)) if line.box.top > 75)
    assert " ".join(text for _, text in foot) == "STR 11 END 12 INT 7 LDR 8"
    assert said(face(ROBOT)).endswith("Gravel 6 5")


def test_ccg_38_equipment_names_the_intelligence_it_needs():
    assert "Needs Intelligence 4" in said(face(Card("Drill", CardType.EQUIPMENT, intelligence=4)))


def test_keywords_are_bold_and_stats_are_not():
    text = (
        "Leadership. This character has +2 Leadership. T (1 energon): Jet, Rundown 4. "
        "Form Gestalt: Quarry, left leg."
    )
    drawing = face(saying(text))
    assert text in said(drawing)
    assert "Character Leadership. T (1 energon): Jet, Rundown 4. Form Gestalt: STR" in bold(drawing)


def test_flavour_gives_way_to_rules():
    assert "Rocks." in said(face(saying("Leadership.", flavour="Rocks.")))
    assert "Rocks." not in said(face(saying("When played: draw a card. " * 8, flavour="Rocks.")))


def test_text_that_does_not_parse_is_still_printed():
    assert "Juggle <three> cubes" in said(face(replace(ROBOT, text="Juggle <three> cubes")))


@pytest.mark.slow
def test_every_shipped_card_fits_with_all_of_its_rules():
    assert_text_fits(back())
    for card in shipped_cards().values():
        drawing = face(card)
        assert_plain_svg(drawing)
        assert_text_fits(drawing)
        assert card.text in said(drawing)


@pytest.mark.parametrize("kind", CardType)
@pytest.mark.parametrize("letters", ["W", "Wy ", "変"])
def test_the_fullest_card_that_a_sheet_allows_fits(kind, letters):
    name, text, flavour = ((letters * most)[:most] for most in (MAX_NAME, MAX_TEXT, MAX_FLAVOUR))
    traits = frozenset({Trait.LEGEND, Trait.TRIPLE_CHANGER})
    card = Card(name, kind, Faction.DECEPTICON, traits, *[MAX_NUMBER] * 5, 10, text, flavour)
    assert_text_fits(face(card))
