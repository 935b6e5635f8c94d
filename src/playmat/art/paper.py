"""Cutouts, their cut and fold lines, and the classes that printing reads. Units are millimetres."""

from typing import Final

from markupsafe import Markup

from playmat.art import palette
from playmat.art.lettering import block, words
from playmat.art.markup import Child, svg, tag
from playmat.art.shapes import at, panel

GROUND: Final = "card-ground"
"""The class of the rectangle that fills a cutout, which print carries out to the bleed."""
SCENERY: Final = "scenery"
"""The class of what only decorates, which is left out to save ink."""

CUT: Final[dict[str, object]] = {"fill": "none", "stroke": palette.GREY, "stroke_width": 0.2}
FOLD: Final[dict[str, object]] = CUT | {"stroke_dasharray": "1.2 1"}


def scenery(*children: Child) -> Markup:
    return tag("g", children, class_=SCENERY)


def cutout(width: float, height: float, colour: str, *drawing: Child) -> Markup:
    """A document with a ground of this colour, under a drawing that is centred on the origin."""
    ground = panel(width, height, fill=colour, class_=GROUND)
    return svg(width, height, at(width / 2, height / 2, ground, drawing))


def note(text: str, width: float, height: float, fill: str = palette.SLATE) -> Markup:
    """Small print, in a box that is centred on the origin."""
    return block([words(text)], width, height, 3.1, fill, centred=True)


def pinhole() -> Markup:
    """Where a split pin goes through."""
    cross = tag("path", d="M-1.1,0H1.1M0,-1.1V1.1", **CUT)
    return tag("circle", r=1.7, fill=palette.WHITE, stroke=palette.INK, stroke_width=0.3) + cross
