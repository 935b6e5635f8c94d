"""Dice, showing a roll."""

from markupsafe import Markup

from playmat.art import palette
from playmat.art.lettering import label
from playmat.art.markup import tag
from playmat.art.shapes import at, sized
from playmat.art.sketch import draw, group

_PIP_SPACING = 22
_PIP_PAIRS = {2: (1, -1), 4: (1, 1), 6: (1, 0)}
"""Opposite pips, by the least roll that shows them."""


def d12(number: int | str, size: float, colour: str = palette.PAPER) -> Markup:
    """A twelve-sided die with this number, or a sign such as "?", on top."""
    top = label(number, 40, palette.text_on(colour), width=44)
    return sized(size, draw(group("die")["d12"], main=colour), at(0, 1, top))


def d6(number: int, size: float, colour: str = palette.PAPER) -> Markup:
    """A six-sided die with this many pips on top; 0 leaves it blank."""
    places = [(0, 0)] * (number % 2)
    for least, (x, y) in _PIP_PAIRS.items():
        if number >= least:
            places += [(x, y), (-x, -y)]
    pips = (tag("circle", cx=x * _PIP_SPACING, cy=y * _PIP_SPACING - 3, r=8.5) for x, y in places)
    body = draw(group("die")["d6"], main=colour)
    return sized(size, body, tag("g", pips, fill=palette.text_on(colour)))
