"""Everything that is picked up, rolled or spun."""

import math

import pytest

from playmat.art import palette, spinner
from playmat.art.cards import document
from playmat.art.dice import d6, d12
from playmat.art.pieces import FACTION_COLOURS, PAWN_COLOURS, emblem, icon, pawn, shield
from playmat.art.power import energon_card, power_card
from playmat.art.sketch import group
from tests.art.helpers import assert_plain_svg, assert_text_fits, lines, outlines, said, tree


def test_pieces_differ_in_shape_and_not_only_in_colour():
    pieces = [
        *(emblem(faction, 10) for faction in FACTION_COLOURS),
        *(shield(faction, 10, king=king) for faction in FACTION_COLOURS for king in (False, True)),
        *(pawn(name, 10) for name in PAWN_COLOURS),
        *(icon(name, 10) for name in group("icon")),
    ]
    assert len(set(map(outlines, pieces))) == len(pieces)
    assert_plain_svg("".join(pieces))


def test_silver_turns_to_gold_on_a_king():
    man, king = shield("autobot", 10), shield("autobot", 10, king=True)
    assert (palette.SILVER in man, palette.GOLD in man) == (True, False)
    assert (palette.SILVER in king, palette.GOLD in king) == (False, True)


@pytest.mark.parametrize("roll", range(7))
def test_a_d6_shows_its_roll_in_pips(roll):
    assert (
        len({(pip.get("cx"), pip.get("cy")) for pip in tree(d6(roll, 10)).iter("circle")}) == roll
    )


def test_a_d12_shows_its_roll_in_figures():
    assert said(d12(11, 10)) == "11"


@pytest.mark.parametrize("values", [[4], [1, 2, 3, 4, 5, 6], [3, 1, 1, 12, 5]])
def test_the_needle_points_at_the_value(values):
    bearings = {}
    for line in lines(spinner.dial(values, 100)):
        x, y = (line.box.left + line.box.right) / 2, (line.box.top + line.box.bottom) / 2
        bearings.setdefault(int(line.text), math.degrees(math.atan2(round(x, 2), -y)) % 360)
    assert bearings == pytest.approx({each: spinner.angle(values, each) for each in values}, abs=1)


@pytest.mark.parametrize("count", [1, 2, 3, 5])
def test_energon_cubes_can_be_counted(count):
    cube = group("icon")["energon"].shapes[0].path
    assert outlines(energon_card(count)).count(cube) == count
    assert said(energon_card(count)) == f"+{count}"


@pytest.mark.parametrize(
    ("kind", "name"),
    [("bridge", "Space Bridge"), ("ratchet", "Ratchet Helps"), ("allspark", "Allspark")],
)
def test_a_power_card_is_named_under_its_picture(kind, name):
    assert said(power_card(kind)) == name
    assert_text_fits(document(name, power_card(kind)))
