"""The cover picture: a King in the middle of a jump."""

from typing import Final

from markupsafe import Markup

from playmat.art import palette
from playmat.art.markup import svg, tag
from playmat.art.pieces import shield
from playmat.art.shapes import at, panel

_SQUARE: Final = 62
_MEN: Final = {
    "autobot": [(-3, -1), (-3, 1), (-2, -2), (-2, 2), (-1, -1)],
    "decepticon": [(-1, 1), (1, 1), (2, -2), (3, -1), (3, 1), (2, 2)],
}


def cover() -> Markup:
    dark = [
        at(x * _SQUARE, y * _SQUARE, panel(_SQUARE, _SQUARE, fill=palette.NAVY))
        for x in range(-4, 5)
        for y in range(-3, 4)
        if (x + y) % 2 == 0
    ]
    men = [
        at(x * _SQUARE, y * _SQUARE, shield(faction, 54))
        for faction, places in _MEN.items()
        for x, y in places
    ]
    shadow = tag("ellipse", cx=8, cy=14, rx=62, ry=60, fill=palette.INK, opacity=0.5)
    return svg(
        400,
        240,
        tag("rect", width=400, height=240, fill=palette.STEEL),
        at(200, 120, dark, men, turn=-9),
        at(208, 100, shadow, shield("autobot", 130, king=True), turn=8),
    )
