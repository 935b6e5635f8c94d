from collections import Counter

import pytest

from playmat.art import palette
from playmat.art.alt_modes import alt_mode, body_for
from playmat.art.gestalts import LIMBS, GestaltPart, parts_by_limb
from playmat.art.pieces import emblem
from playmat.art.sketch import group
from tests.art.helpers import assert_plain_svg, outlines

FANS_WORDS = {
    "submarine": ["Submarine", "Nuclear Sub", "U-Boat", "SUBMARINES"],
    "helicopter": ["Helicopter", "Police Helicopter", "Attack Chopper", "Battlecopter"],
    "motorcycle": ["Motorbike", "Motor Bike", "Dirt-bike", "Police Motorcycle"],
    "tank": ["Tank", "Tiger Tank", "Tank with Wings", "Tank (Jet Powered)"],
    "train": ["Train", "Tank Engine", "Steam Locomotive"],
    "jet": ["Jet", "Cybertronian Battle Jet", "Battlejet", "F-15 Fighter", "Jets"],
    "coupe": ["Car", "Jet Car", "Café Taxi"],
    "fire-engine": ["Fire Engine", "Firetruck"],
    "dump": ["Dump Truck", "Giant Dumper Trucks"],
    "speedboat": ["Speedboat", "Speed Boat", "Jet Ski"],
    "ship": ["Battleship", "Aircraft Carrier"],
    "starfighter": ["Spaceship", "Space Ship"],
    "shuttle": ["Space Shuttle"],
    "bus": ["Bus", "School Buses"],
    "wolf": ["Wolf", "Wolves", "Wolfbot", "Foxes"],
    "dragon": ["Dragon", "Fire Dragon", "Dragon of the City"],
    "wasp": ["Dragonfly"],
    "shark": ["Shark", "Tiger Shark"],
    "scorpion": ["Giant Scorpion"],
    "elephant": ["Elephant"],
    "stegosaurus": ["Stegosaurus", "Stegosaur"],
    "brontosaurus": ["Brontosaur"],
    "tyrannosaur": ["T-Rex", "T. rex", "Tyrannosaurus Rex", "Megalosaurus"],
    "pistol": ["Pistol", "Gun"],
    "camera": ["Spy Camera"],
    "city": ["City", "Cities"],
}


@pytest.mark.parametrize("body", FANS_WORDS)
def test_a_fans_words_get_a_fitting_body(body):
    found = {words: body_for(words).name for words in FANS_WORDS[body]}
    assert found == dict.fromkeys(found, body)


@pytest.mark.parametrize("words", ["Carpet", "Combat Thing", "Giant", "", "潜水艦"])
def test_any_other_mode_is_a_general_vehicle(words):
    assert body_for(words) is None
    assert alt_mode("Gravel", "other", words) == alt_mode("Gravel", "other", "Whatnot")


def test_each_keyword_reaches_its_own_body():
    for body in group("mode").values():
        assert {body_for(keyword).name for keyword in body.keywords} == {body.name}


def test_every_body_has_the_robots_paint_and_its_factions_emblem():
    badge = set(outlines(emblem("decepticon", 10)))
    for body in group("mode").values():
        drawing = alt_mode("Bumblebee", "Decepticon", body.keywords[0])
        assert_plain_svg(drawing)
        assert palette.YELLOW in drawing, body.name
        assert badge <= set(outlines(drawing)), body.name


def formed(*places):
    parts = [GestaltPart(str(n), "other", "", place) for n, place in enumerate(places)]
    return {limb: int(part.name) for limb, part in parts_by_limb(parts).items()}


def test_a_part_forms_the_limb_that_it_names():
    found = formed("Left Arm", "legs", "chest", "arm")
    assert [found[limb] for limb in ("left arm", "right arm", "torso", "head")] == [0, 3, 2, 2]
    assert found["left leg"] == found["right leg"] == 1


def test_a_half_is_an_arm_and_a_leg():
    found = formed("left half", "right half")
    assert (found["left arm"], found["left leg"]) == (0, 0)
    assert (found["right arm"], found["right leg"]) == (1, 1)


@pytest.mark.parametrize("place", ["tail", "left leg", ""])
@pytest.mark.parametrize("count", [2, 3, 7, 9])
def test_parts_that_name_no_limb_or_the_same_one_still_share_the_figure(place, count):
    found = formed(*[place] * count)
    assert tuple(found) == LIMBS
    assert len(Counter(found.values())) == min(count, len(LIMBS))
