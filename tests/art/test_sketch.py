import re
import tomllib
from importlib.resources import files

import pytest

from playmat.art import palette
from playmat.art.pieces import emblem
from playmat.art.sketch import draw, group, pick, suggested
from tests.art.helpers import assert_plain_svg, tree

ROLES = dict.fromkeys(["main", "trim", "helm", "skin", "glow", "rim", "haze", "land"], palette.RED)
ROLES["emblem"] = emblem("autobot", 12)
TITLES = [
    title
    for file in (files("playmat.art") / "sketches").iterdir()
    for title in re.findall(r"^\[(.+?)/(.+?)\]", file.read_text("utf-8"), re.MULTILINE)
]


def test_every_sketch_has_its_own_name_and_draws_as_whole_points():
    assert len(set(TITLES)) == len(TITLES)
    for owner, name in TITLES:
        drawing = draw(group(owner)[name], **ROLES)
        assert_plain_svg(drawing)
        paths = [path.get("d") for path in tree(drawing).iter("path")]
        assert paths, name
        for path in paths:
            assert re.fullmatch(r"[-\d., MLQCZahvq]+", path), name
            for command, points in re.findall("([QC])([^A-Z]+)", path):
                assert len(points.split()) % {"Q": 2, "C": 3}[command] == 0, name


def test_a_starred_shape_is_drawn_with_its_mirror_image():
    assert group("ears")["nubs"].shapes[0].path == "M10,-30 24,-44 24,-18ZM-10,-30 -24,-44 -24,-18Z"


def test_the_known_robots_ask_only_for_sketches_that_exist():
    designs = tomllib.loads((files("playmat.art") / "robots.toml").read_text("utf-8"))
    paints = [paint for paints in designs["factions"].values() for paint in paints]
    for look in designs["robots"].values():
        paints.append(look.pop("paint"))
        assert all(name in group(owner) for owner, name in look.items())
    assert all(len(paint.split()) == 3 for paint in paints)
    assert set(" ".join(paints).split()) <= set(palette.NAMED)


def test_a_pick_is_the_same_on_every_run_however_the_name_is_typed():
    assert pick(range(1000), "Café Racer", "paint") == pick(range(1000), "cafe  RACER", "paint")
    assert pick(range(1000), "Café Racer", "paint") == 666


@pytest.mark.parametrize(
    ("owner", "text", "name"),
    [
        ("gear", "Dump Truck", "dump"),
        ("gear", "Fighter JET", "wings"),
        ("gear", "Tyrannosaur", "beast"),
        ("thing", "Energon Mine", "mine"),
        ("thing", "Field Repairs", "wrench"),
        ("thing", "Café Clockmaker", "clock"),
        ("thing", "Lighthouse Keeper", "lighthouse"),
    ],
)
def test_words_suggest_a_sketch(owner, text, name):
    assert suggested(owner, text).name == name


def test_a_short_keyword_inside_a_word_suggests_nothing():
    assert suggested("gear", "Carpet") is None
