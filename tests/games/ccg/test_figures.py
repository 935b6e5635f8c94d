from dataclasses import replace

import pytest

import playmat
from playmat.art.alt_modes import alt_mode, body_for
from playmat.games.ccg.components.card_set import shipped_cards
from playmat.games.ccg.components.face import face
from playmat.games.ccg.picture.figures import (
    figure,
    gestalt_art,
    limb_art,
    limbs,
    mode_art,
    robot_art,
)
from playmat.games.ccg.rules.vocabulary import AltMode, Faction
from tests.art.helpers import assert_plain_svg, outlines, tree
from tests.games.ccg.helpers import GIANT, LEFT, RIGHT

CARDS = shipped_cards()


def test_every_mode_of_the_set_is_served_with_a_specific_body():
    picture = playmat.load("ccg").picture()
    for card in CARDS.values():
        for index, mode in enumerate(card.modes):
            assert body_for(mode.name), mode.name
            drawing = picture.art(mode_art(card.name, index))
            assert_plain_svg(drawing)
            assert drawing == picture.art(mode_art(card.name, mode.name))


def test_the_picture_follows_from_the_name_the_faction_and_the_mode_alone():
    def drawn(card):
        return figure(mode_art(card.name, 0), {card.name: card})

    assert drawn(LEFT) == drawn(replace(LEFT, strength=9, flavour="Beep."))
    assert drawn(LEFT) != drawn(replace(LEFT, faction=Faction.AUTOBOT))


def test_a_triple_changers_face_shows_both_of_its_modes():
    for mode in ("Tank", "Jet"):
        assert alt_mode("Blitzwing", "decepticon", mode) in face(CARDS["Blitzwing"])


def test_a_users_picture_is_the_robot_and_is_left_clear_on_the_face():
    card = replace(LEFT, picture="data:image/png;base64,AAAA")
    assert card.picture in figure(robot_art("Left"), {"Left": card})
    body = alt_mode("Left", card.faction, "Car")
    assert body in figure(mode_art("Left", 0), {"Left": card})
    assert body not in face(card)


@pytest.mark.parametrize("name", [*(card.name for card in CARDS.values() if card.parts), "Giant"])
def test_a_gestalts_limbs_come_from_all_its_parts_and_make_the_whole(name):
    cards = {**CARDS, "Giant": GIANT, "Left": LEFT, "Right": RIGHT}
    parts = limbs(cards[name], cards)
    assert set(parts.values()) == set(cards[name].parts)
    whole = figure(gestalt_art(name), cards)
    assert_plain_svg(whole)
    drawn = [figure(limb_art(name, limb), cards) for limb in parts]
    assert sum(map(outlines, drawn), ()) == outlines(whole)
    assert {tree(each)[0].get("viewBox") for each in (whole, *drawn)} == {"0 0 240 300"}


def test_a_hostile_name_stays_text():
    name, mode = '</title><script>"&/Left', "<b>Jet/Left</b>"
    cards = {"Left": LEFT, name: replace(LEFT, name=name, abilities=(AltMode(mode),))}
    for art, title in ((robot_art(name), name), (mode_art(name, mode), f"{name}: {mode}")):
        drawing = figure(art, cards)
        assert_plain_svg(drawing)
        assert tree(drawing).find(".//title").text == title


def test_what_a_card_does_not_have_is_not_drawn():
    missing = [
        mode_art("Jazz", 1),
        mode_art("Jazz", "Jet"),
        gestalt_art("Jazz"),
        robot_art("Nobody"),
    ]
    missing += [robot_art("Energon Mine"), limb_art("Superion", "tail"), "Jazz", ""]
    assert [art for art in missing if figure(art, CARDS)] == []
