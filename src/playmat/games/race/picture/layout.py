"""Where each part of the table lies, on a wide screen and on a phone held upright."""

from functools import lru_cache
from typing import Final, NamedTuple

from markupsafe import Markup

from playmat.art.markup import Child, tag
from playmat.art.shapes import at, point
from playmat.sdk.picture import Scene

placed: Final = lru_cache(maxsize=1024)(at)
"""For what lies in the same place in frame after frame."""


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @property
    def middle(self) -> tuple[float, float]:
        return self.x + self.width / 2, self.y + self.height / 2


class Layout(NamedTuple):
    name: str
    width: float
    height: float
    city: Box
    autobot_spinner: Box
    arena: Box
    enemy_spinner: Box
    hand: Box
    seats: Box


WIDE: Final = Layout(
    "wide",
    width=900,
    height=710,
    city=Box(0, 0, 900, 456),
    autobot_spinner=Box(276, 464, 170, 170),
    arena=Box(450, 464, 276, 170),
    enemy_spinner=Box(730, 464, 170, 170),
    hand=Box(0, 464, 268, 170),
    seats=Box(0, 642, 900, 68),
)
UPRIGHT: Final = Layout(
    "upright",
    width=344,
    height=465,
    city=Box(0, 0, 344, 256),
    autobot_spinner=Box(0, 262, 92, 92),
    arena=Box(94, 260, 156, 96),
    enemy_spinner=Box(252, 262, 92, 92),
    hand=Box(0, 360, 344, 60),
    seats=Box(0, 424, 344, 41),
)


def layer(x: float, y: float, scale: float, *children: Child, **attributes: object) -> Markup:
    """A part of the table that is drawn in units of its own."""
    return tag("g", children, transform=f"translate({point(x, y)})scale({scale:.4g})", **attributes)


@lru_cache(maxsize=4096)
def piece(key: str, x: float, y: float, *children: Markup | None, **attributes: object) -> Markup:
    """Something that comes, goes or moves, but only once the spinners have stopped.

    So whatever could give a spin away is a piece, with what it shows as part of its key.
    """
    return tag("g", at(x, y, children), data_key=key, **attributes)


def source(scene: Scene, kind: str, key: str) -> str | None:
    """The piece that a new one comes from, but only in the frame of this kind of event."""
    return key if any(event.kind == kind for event in scene.events) else None


@lru_cache(maxsize=4096)
def image(address: str, width: float, height: float) -> Markup:
    return tag("image", href=address, x=-width / 2, y=-height / 2, width=width, height=height)
