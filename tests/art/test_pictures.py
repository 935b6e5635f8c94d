import pytest

from playmat.art import palette
from playmat.art.pictograms import illustration, pictogram
from playmat.art.robots import portrait, robot
from playmat.art.sketch import group
from tests.art.helpers import assert_plain_svg, outlines


@pytest.mark.parametrize("faction", ["Autobot", "Decepticon", "Other"])
def test_120_robots_of_one_faction_and_mode_differ_even_without_colour(faction):
    assert len({outlines(robot(f"Drone {n}", faction, "Car", 100)) for n in range(120)}) == 120


def test_a_robot_wears_its_mode():
    scoop = group("gear")["scoop"].shapes[0].path
    assert scoop in outlines(robot("Gravel", "Other", "Front Loader", 100))
    assert scoop not in outlines(robot("Gravel", "Other", "Jet", 100))


def test_a_robots_eyes_show_its_side():
    assert palette.CYAN in robot("Gravel", "Autobot", "Jet", 100)
    assert palette.CYAN not in robot("Gravel", "Decepticon", "Jet", 100)


def test_a_well_known_robot_has_its_own_paint():
    assert palette.YELLOW in robot("BUMBLEBEE", "Autobot", "", 100)


@pytest.mark.parametrize("name", ["", "変形", "<script>", "Zzyzx"])
def test_any_name_gets_a_small_plain_picture(name):
    for drawing in (portrait(name, "other", name, 57, 30), illustration(name, 57, 30)):
        assert_plain_svg(drawing)
        assert len(outlines(drawing)) > 3
        assert len(drawing) < 10_000


def test_names_without_a_keyword_get_a_variety_of_badges():
    assert len({pictogram(f"Zzyzx {n}", 100) for n in range(40)}) > 35
