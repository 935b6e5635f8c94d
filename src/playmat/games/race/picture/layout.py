"""What the parts of the picture are built from. The stylesheet gives each its place."""

from collections.abc import Callable
from functools import lru_cache
from typing import TypeAlias, TypeVarTuple

from markupsafe import Markup

from playmat.art.lettering import Style, measure
from playmat.art.markup import tag
from playmat.art.shapes import at
from playmat.games.race.rules.view import RaceView
from playmat.sdk.picture import Scene

RaceScene: TypeAlias = Scene[RaceView]

Ts = TypeVarTuple("Ts")


def once(scene: RaceScene, draw: Callable[[RaceScene, *Ts], Markup], *facts: *Ts) -> Markup:
    """A part that is keyed by its facts, for a look that keeps coming back. It is sent once."""
    return scene.part((draw, facts), None, lambda: draw(scene, *facts))


def pawn_of(scene: RaceScene, seat: int) -> str:
    """The name of a seat's Autobot, which is also its art and the class that gives its colour."""
    return scene.view["seats"][seat]["pawn"]


@lru_cache(maxsize=4096)
def piece(key: str, x: float, y: float, *children: Markup | None, **attributes: object) -> Markup:
    """Something that comes, goes or moves, but only once the spinners have stopped.

    So whatever could give a spin away is a piece, with what it shows as part of its key.
    """
    return tag("g", at(x, y, children), data_key=key, **attributes)


@lru_cache(maxsize=1024)
def numeral(text: str | int, size: float, width: float, is_dark: bool = False) -> Markup:
    """Centred, and no wider than `width`. The stylesheet letters it, which takes few bytes."""
    size = round(min(size, width / measure(str(text), Style.BOLD)))
    return tag("text", text, y=round(size * 0.35), font_size=size, class_=is_dark and "dark")


@lru_cache(maxsize=1024)
def image(address: str, width: float, height: float) -> Markup:
    return tag("image", href=address, x=-width / 2, y=-height / 2, width=width, height=height)
