"""The stage on which a fight is shown, in front of the city. Its floor is at y = 0."""

from functools import lru_cache
from typing import Final, Literal, NamedTuple, TypeAlias

from markupsafe import Markup

from playmat.art import palette
from playmat.art.lettering import label
from playmat.art.markup import Child, classes, tag, written_attributes
from playmat.art.shapes import at, sized
from playmat.games.race.picture.faces import arena_name, enemy_name, pawn_image
from playmat.games.race.picture.layout import RaceScene, image, once, piece
from playmat.games.race.picture.scenery import star
from playmat.games.race.picture.spinners import spinner
from playmat.games.race.rules.view import Spinner

Deed: TypeAlias = Literal["stands", "strikes", "is hit", "falls", "has fallen"]
"""What a fighter does in this frame."""

SIDES: Final[dict[Spinner, int]] = {"autobot": -1, "enemy": 1}
_COLOURS: Final[dict[Spinner, str]] = {"autobot": palette.RED, "enemy": palette.PURPLE}
_EFFECTS: Final[dict[Deed, str]] = {"strikes": "charge", "is hit": "shake", "falls": "topple"}
_IMPACT: Final = 150
"""The milliseconds from the start of a charge until it lands."""
_LINGERS: Final = 2000
_FLOOR: Final = tag("path", d="M-900,0H900V900H-900Z", class_="floor")


class Fight(NamedTuple):
    """Who is on the stage."""

    kind: Literal["battle", "duel"]
    seat: int
    enemy: str
    is_left: bool = False
    """The turn has passed, so the stage stays only until the end has been seen."""
    wait: int | None = None
    """The milliseconds for which the city is still watched."""


def stage(scene: RaceScene, fight: Fight, is_square: bool, *pieces: Child) -> Markup:
    """The pieces within 400 by 400 from y = -190, or else 400 by 300 from y = -170."""
    box = "-200 -190 400 400" if is_square else "-200 -170 400 300"
    drawing = tag("svg", pieces, viewBox=box, role="group", aria_label=fight.enemy)
    backdrop, attributes = _backdrop(scene.art(arena_name(fight.enemy))), _attributes(fight)
    return tag("div", backdrop, drawing, written=attributes)


@lru_cache(maxsize=64)
def _backdrop(address: str) -> Markup:
    return tag("img", src=address, alt="")


@lru_cache(maxsize=256)
def _attributes(fight: Fight) -> Markup:
    return written_attributes(
        class_=classes("fight", fight.kind, is_left=fight.is_left),
        data_key=f"{fight.kind} {fight.seat}",
        data_effect=fight.is_left and "linger",
        data_wait=_LINGERS if fight.is_left else fight.wait,
    )


def fighters(scene: RaceScene, fight: Fight, ours: Deed, theirs: Deed, wait: int) -> Markup:
    """The enemy rises from behind the floor, and the Autobot stands on it."""
    size, pawn = (230, 170) if fight.kind == "duel" else (208, 152)
    enemy = image(scene.art(enemy_name(fight.enemy)), size, size)
    autobot = pawn_image(scene, fight.seat, pawn)
    return tag(
        "g",
        at(204 - size / 2, 4 - size * 5 / 14, _fighter("enemy", enemy, theirs, wait)),
        _FLOOR,
        at(-130, 10 - pawn / 2, _fighter("autobot", autobot, ours, wait)),
        aria_hidden="true",
    )


def _fighter(side: Spinner, figure: Markup, deed: Deed, wait: int) -> Markup:
    return tag(
        "g",
        figure,
        class_=classes("fighter", side, is_fallen=deed in ("falls", "has fallen")),
        data_effect=_EFFECTS.get(deed),
        data_wait=wait if deed == "strikes" else wait + _IMPACT,
    )


def blow(key: str, side: Spinner, wait: int) -> Markup:
    """The burst where one side has been struck."""
    burst = star(34, palette.YELLOW, 8) + star(19, palette.WHITE, 8)
    place = (-78, -72) if side == "autobot" else (40, -72)
    return piece(f"{key} blow {side}", *place, burst, data_wait=wait + _IMPACT, aria_hidden="true")


def dial(
    scene: RaceScene, fight: Fight, owner: Spinner, y: int, value: int | None, spins: bool
) -> Markup:
    """RACE-1: the enemy's has the pawn of the neighbour who works it."""
    size = 124 if y > 100 else 104
    wheel = once(scene, spinner, owner, value, spins, not fight.is_left)
    helper = None
    if owner == "enemy":
        pawn = pawn_image(scene, (fight.seat - 1) % len(scene.view["seats"]), 26)
        helper = at(-42, 40, tag("g", tag("circle", r=14, fill=palette.INK), pawn, class_="helper"))
    return piece(
        dial_key(fight, owner), SIDES[owner] * (192 - size / 2), y, sized(size, wheel, helper)
    )


def dial_key(fight: Fight, owner: Spinner) -> str:
    return f"{fight.kind} {fight.seat} {owner} dial"


def figure(side: Spinner, number: int | None, radius: int) -> Markup:
    """A side's spin or total on a disc of its colour."""
    disc = tag("circle", r=radius, fill=_COLOURS[side], stroke=palette.WHITE, stroke_width=2)
    return disc + label("?" if number is None else number, radius * 1.4, width=radius * 1.6)


def winning_figure(number: int, radius: int) -> Markup:
    numeral = label(number, radius * 1.4, palette.INK, width=radius * 1.6)
    return star(radius * 1.42, palette.GOLD) + numeral
