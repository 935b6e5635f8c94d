"""Where each part of the picture lies, on a wide screen and on a phone held upright."""

from functools import lru_cache
from typing import Final, NamedTuple, TypeAlias

from markupsafe import Markup

from playmat.art.markup import Child, tag
from playmat.art.shapes import at, point
from playmat.games.race.rules.view import RaceView
from playmat.sdk.picture import Scene

RaceScene: TypeAlias = Scene[RaceView]


class Area(NamedTuple):
    """A rectangle, from its top left corner."""

    x: float
    y: float
    width: float
    height: float

    @property
    def middle(self) -> tuple[float, float]:
        return self.x + self.width / 2, self.y + self.height / 2


class BoardLayout(NamedTuple):
    name: str
    width: float
    height: float
    city: Area
    autobot_spinner: Area
    arena: Area
    enemy_spinner: Area
    hand: Area
    seats: Area


WIDE: Final = BoardLayout(
    "wide",
    width=900,
    height=710,
    city=Area(0, 0, 900, 456),
    autobot_spinner=Area(276, 464, 170, 170),
    arena=Area(450, 464, 276, 170),
    enemy_spinner=Area(730, 464, 170, 170),
    hand=Area(0, 464, 268, 170),
    seats=Area(0, 642, 900, 68),
)
UPRIGHT: Final = BoardLayout(
    "upright",
    width=344,
    height=465,
    city=Area(0, 0, 344, 256),
    autobot_spinner=Area(0, 262, 92, 92),
    arena=Area(94, 260, 156, 96),
    enemy_spinner=Area(252, 262, 92, 92),
    hand=Area(0, 360, 344, 60),
    seats=Area(0, 424, 344, 41),
)


def layer(x: float, y: float, scale: float, /, *children: Child, **attributes: object) -> Markup:
    """A group that is drawn in units of its own."""
    return tag("g", children, transform=f"translate({point(x, y)})scale({scale:.4g})", **attributes)


@lru_cache(maxsize=4096)
def piece(key: str, x: float, y: float, *children: Markup | None, **attributes: object) -> Markup:
    """Something that comes, goes or moves, but only once the spinners have stopped.

    So whatever could give a spin away is a piece, with what it shows as part of its key.
    """
    return tag("g", at(x, y, children), data_key=key, **attributes)


@lru_cache(maxsize=1024)
def image(address: str, width: float, height: float) -> Markup:
    return tag("image", href=address, x=-width / 2, y=-height / 2, width=width, height=height)
