"""Putting drawings in their place, and the plain shapes that many of them share."""

import math
from collections.abc import Iterable
from functools import lru_cache

from markupsafe import Markup

from playmat.art.markup import Child, tag

UNIT = 100
"""The art is drawn in a square this wide, centred on the origin, and then scaled."""


def at(x: float, y: float, *children: Child, turn: float = 0) -> Markup:
    """The children with their origin moved to (x, y), turned clockwise by so many degrees."""
    rotation = f" rotate({turn:.4g})" if turn else ""
    return tag("g", children, transform=f"translate({point(x, y)}){rotation}")


def sized(size: float, *children: Child) -> Markup:
    """A drawing that is UNIT wide, scaled to `size`."""
    return tag("g", children, transform=f"scale({size / UNIT:.4g})")


@lru_cache(maxsize=512)
def panel(width: float, height: float, radius: float = 0, **attributes: object) -> Markup:
    """A rectangle with round corners, centred on the origin."""
    corner = {"x": -width / 2, "y": -height / 2}
    return tag("rect", **corner, width=width, height=height, rx=radius or None, **attributes)


def window(width: float, height: float, *children: Child) -> Markup:
    """The part of a drawing within a centred rectangle. Unlike a clip path, it needs no id."""
    corner = {"x": -width / 2, "y": -height / 2}
    box = f"{point(-width / 2, -height / 2)},{point(width, height)}"
    return tag("svg", children, **corner, width=width, height=height, viewBox=box)


def polar(radius: float, degrees: float) -> tuple[float, float]:
    """The point at this distance from the origin, clockwise from straight up."""
    angle = math.radians(degrees)
    return radius * math.sin(angle), -radius * math.cos(angle)


@lru_cache(maxsize=2048)
def point(x: float, y: float) -> str:
    return f"{round(x, 2) + 0:g},{round(y, 2) + 0:g}"


def outline(corners: Iterable[tuple[float, float]]) -> str:
    """The path data of a polygon."""
    return f"M{' '.join(point(x, y) for x, y in corners)}Z"
