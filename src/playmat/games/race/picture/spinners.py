"""The two spinners, each with a hand that points at it while it is to be tapped."""

from typing import Final

from markupsafe import Markup

from playmat.art.markup import tag
from playmat.art.shapes import at
from playmat.art.spinner import angle
from playmat.games.race.picture.choices import AUTOBOT_SPINNER, ENEMY_SPINNER
from playmat.games.race.picture.layout import RaceScene, image
from playmat.games.race.rules.view import Spinner

_PICKS: Final[dict[Spinner, tuple[str, str]]] = {
    "autobot": (AUTOBOT_SPINNER, "The red spinner glows when it is your turn to spin."),
    "enemy": (ENEMY_SPINNER, "The purple spinner is the enemy's. It glows after you have spun."),
}


def spinner(
    scene: RaceScene, owner: Spinner, value: int | None, spins: bool, is_in_use: bool
) -> Markup:
    """100 wide. With no value its needle lies between two, and it is a pick only while in use."""
    values, (pick, why) = scene.view["spinners"][owner], _PICKS[owner]
    needle = tag("g", image(scene.art("needle"), 100, 100), data_effect=spins and "spin")
    dial = (
        image(scene.art(f"{owner} dial"), 100, 100),
        at(0, 0, needle, turn=180 / len(values) if value is None else angle(values, value)),
    )
    if not is_in_use:
        return tag("g", dial, class_="spinner", aria_hidden="true")
    return tag(
        "g",
        rings(51),
        dial,
        at(30, 32, finger(scene, 44)),
        data_pick=pick,
        aria_label=pick.capitalize() + ("" if value is None else f", showing {value}"),
        data_why=why,
        class_="spinner",
    )


def finger(scene: RaceScene, size: int) -> Markup:
    """Within a pick, it shows only while that can be picked."""
    return tag("g", image(scene.art("finger"), size, size), class_="finger")


def rings(radius: int) -> Markup:
    """The glow of a round pick, and outside that the ring of a hint."""
    return tag("circle", r=radius, class_="halo") + tag("circle", r=radius + 7, class_="hint-ring")
