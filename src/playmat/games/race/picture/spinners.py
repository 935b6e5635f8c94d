"""The two spinners, each with a hand that points at it while it is to be tapped."""

from typing import Final

from markupsafe import Markup

from playmat.art.markup import tag, written_attributes
from playmat.art.shapes import at
from playmat.art.spinner import angle
from playmat.games.race.picture.choices import AUTOBOT_SPINNER, ENEMY_SPINNER
from playmat.games.race.picture.layout import RaceScene, image, once
from playmat.games.race.rules.view import Spinner

_PICKS: Final[dict[Spinner, tuple[str, str]]] = {
    "autobot": (AUTOBOT_SPINNER, "The red spinner glows when it is your turn to spin."),
    "enemy": (ENEMY_SPINNER, "The purple spinner is the enemy's. It glows after you have spun."),
}


def spinner(
    scene: RaceScene, owner: Spinner, value: int | None, spins: bool, is_in_use: bool
) -> Markup:
    """100 wide. With no value its needle lies between two, and it is a pick only while in use."""
    values = scene.view["spinners"][owner]
    needle = tag("g", once(scene, _needle), data_effect=spins and "spin")
    turn = 180 / len(values) if value is None else angle(values, value)
    dial = once(scene, _dial, owner), at(0, 0, needle, turn=turn)
    if not is_in_use:
        return tag("g", dial, class_="spinner", aria_hidden="true")
    return tag(
        "g",
        dial,
        once(scene, finger, 36, 36, 44),
        written=once(scene, _pick, owner),
        aria_label=_PICKS[owner][0].capitalize() + ("" if value is None else f", showing {value}"),
    )


def _pick(scene: RaceScene, owner: Spinner) -> Markup:
    pick, why = _PICKS[owner]
    return written_attributes(data_pick=pick, data_why=why, class_="spinner")


def _dial(scene: RaceScene, owner: Spinner) -> Markup:
    return halo(51) + image(scene.art(f"{owner} dial"), 100, 100)


def _needle(scene: RaceScene) -> Markup:
    return image(scene.art("needle"), 100, 100)


def finger(scene: RaceScene, x: int, y: int, size: int) -> Markup:
    """Within a pick, it shows only while that can be picked."""
    return at(x, y, tag("g", image(scene.art("finger"), size, size), class_="finger"))


def halo(radius: int) -> Markup:
    """Within a round pick, it glows while that can be picked."""
    return tag("circle", r=radius, class_="halo")
