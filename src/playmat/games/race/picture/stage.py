"""The stage on which a fight is shown, in front of the city. Its floor is at y = 0."""

from functools import lru_cache
from typing import Final, Literal, NamedTuple

from markupsafe import Markup

from playmat.art import palette
from playmat.art.markup import classes, fragment, tag
from playmat.art.shapes import at, sized
from playmat.games.race.picture.faces import arena_name, enemy_name, pawn_image
from playmat.games.race.picture.layout import RaceScene, image, numeral, once, piece
from playmat.games.race.picture.scenery import star
from playmat.games.race.picture.spinners import spinner
from playmat.games.race.rules.view import Spinner

SIDES: Final[dict[Spinner, int]] = {"autobot": -1, "enemy": 1}
_IMPACT: Final = 150
"""The milliseconds from the start of a charge until it lands."""
_LINGERS: Final = 2000
"""The milliseconds for which the end of a fight is seen, once the turn has passed."""
_WHY_NOT: Final = "Tap what glows. The higher number wins."
_FLOOR: Final = tag("path", d="M-900,0H900V900H-900Z", class_="floor")


class Fight(NamedTuple):
    """Who is on the stage."""

    kind: Literal["battle", "duel"]
    seat: int
    enemy: str
    is_left: bool = False
    """The turn has passed, so the stage stays only until the end has been seen."""


def stage(
    scene: RaceScene, fight: Fight, is_square: bool, wait: int | None, *pieces: Markup | None
) -> Markup:
    """The pieces within 400 by 400 from y = -190, or else 400 by 300 from y = -170.

    The city is still watched for `wait` milliseconds.
    """
    contents = scene.part((fight.kind, fight.is_left), pieces, lambda: fragment(*pieces))
    return _frame(fight, scene.art(arena_name(fight.enemy)), is_square, wait, contents)


@lru_cache(maxsize=256)
def _frame(fight: Fight, sky: str, is_square: bool, wait: int | None, contents: Markup) -> Markup:
    box = "-200 -190 400 400" if is_square else "-200 -170 400 300"
    return tag(
        "div",
        tag("img", src=sky, alt=""),
        tag("svg", contents, viewBox=box, role="group", aria_label=fight.enemy),
        class_=classes("fight", fight.kind, is_left=fight.is_left),
        data_key=f"{fight.kind} {fight.seat}",
        data_why=_WHY_NOT,
        data_effect=fight.is_left and "linger",
        data_wait=_LINGERS if fight.is_left else wait,
    )


def fighters(
    scene: RaceScene, fight: Fight, winner: Spinner | None, is_final: bool, wait: int | None
) -> Markup:
    """The winner strikes after `wait`, or with None has struck. A final blow fells the loser."""

    def fighter(side: Spinner) -> Markup:
        is_struck = winner not in (None, side)
        effect = ("topple" if is_final else "shake") if is_struck else winner and "charge"
        return tag(
            "g",
            once(scene, _figure, fight.kind, fight.enemy if side == "enemy" else fight.seat),
            class_=classes("fighter", side, is_fallen=is_struck and is_final),
            data_effect=wait is not None and effect,
            data_wait=wait is not None and wait + _IMPACT * is_struck,
        )

    blow = None
    if winner:
        key, x = f"{fight.kind} {fight.seat} {winner} strikes", 40 if winner == "autobot" else -78
        blow = piece(key, x, -72, once(scene, _burst), data_wait=(wait or 0) + _IMPACT)
    return tag("g", fighter("enemy"), _FLOOR, fighter("autobot"), blow, aria_hidden="true")


def _figure(scene: RaceScene, kind: str, who: str | int) -> Markup:
    """An enemy, by name, rises from behind the floor. A seat's Autobot stands on it."""
    if isinstance(who, int):
        size = 170 if kind == "duel" else 152
        return at(-130, 10 - size / 2, pawn_image(scene, who, size))
    size = 230 if kind == "duel" else 208
    return at(204 - size / 2, 4 - size * 5 / 14, image(scene.art(enemy_name(who)), size, size))


def _burst(scene: RaceScene) -> Markup:
    return star(34, palette.YELLOW, 8) + star(19, palette.WHITE, 8)


def dial(
    scene: RaceScene, owner: Spinner, y: int, value: int | None, spins: bool, is_in_use: bool
) -> Markup:
    size = _dial_size(y)
    wheel = once(scene, spinner, owner, value, spins, is_in_use)
    return at(SIDES[owner] * (192 - size / 2), y, sized(size, wheel))


def neighbour(scene: RaceScene, seat: int, y: int) -> Markup:
    """RACE-1: beside the enemy's `dial`, the pawn of the player who works it."""
    pawn, size = pawn_image(scene, (seat - 1) % len(scene.view["seats"]), 28), _dial_size(y)
    badge = tag("g", tag("circle", r=15, fill=palette.INK), pawn, class_="neighbour")
    return at(183, y - size * 0.42, badge)


def _dial_size(y: int) -> int:
    return 122 if y > 100 else 104


def number(scene: RaceScene, side: Spinner, value: int | None, radius: int, wins: bool) -> Markup:
    """A side's spin or total, on a disc of its colour, or on a star if it wins."""
    ground = once(scene, _star, radius) if wins else tag("circle", r=radius, class_=side)
    text = "?" if value is None else value
    return ground + numeral(text, radius * 1.4, radius * 1.6, is_dark=wins)


def _star(scene: RaceScene, radius: int) -> Markup:
    return star(radius * 1.42, palette.GOLD)
