"""Redraws any of our pictures as a lightly tinted line drawing on white paper.

Scenery goes, panels and dark shapes keep only an outline, and all lettering becomes dark.
"""

import re
from functools import lru_cache
from typing import NamedTuple, Self
from xml.etree.ElementTree import Element

from playmat.art import palette
from playmat.art.paper import GROUND, SCENERY
from playmat.printing.elements import edges, view_box

_KEYLINE = 0.25
_BORDER = 0.8
_BORDER_INSET = 1.3
"""A cut that strays by a millimetre still leaves the border whole."""
_BROAD = 4
"""A stroke of this many millimetres is an area, such as a road, and no longer a line."""
_SMALL_PANEL = 150
"""In square millimetres. Anything smaller can afford a tint."""
_PHOTO_OPACITY = "0.45"
_SHAPES = frozenset({"rect", "circle", "ellipse", "path", "line"})
_COLOUR = re.compile(r"#[0-9a-fA-F]{6}")
_SCALE = re.compile(r"scale\(([\d.]+)")


class _Inherited(NamedTuple):
    """The scale and the paint that an element takes from its parents."""

    scale: float = 1
    fill: str = palette.INK
    stroke: str = "none"
    width: float = 1

    def within(self, element: Element) -> Self:
        return self._replace(
            scale=self.scale * _magnification(element),
            fill=element.get("fill", self.fill),
            stroke=element.get("stroke", self.stroke),
            width=float(element.get("stroke-width", self.width)),
        )


def save(root: Element) -> None:
    """Redraw an SVG in place with less ink. Its width is in millimetres."""
    _redraw(root, _Inherited())


def _redraw(element: Element, outer: _Inherited) -> None:
    style = outer.within(element)
    if element.get("class") == GROUND:
        _border(element, style)
    elif element.tag == "text" and _COLOUR.fullmatch(style.fill):
        element.set("fill", _legible(style.fill))
    elif element.tag == "image":
        element.set("opacity", _PHOTO_OPACITY)
    elif element.tag in _SHAPES:
        _outline(element, style)
    element[:] = [child for child in element if child.get("class") != SCENERY]
    for child in element:
        _redraw(child, style)


def _magnification(element: Element) -> float:
    if element.tag == "svg" and "width" in element.attrib:
        return float(element.attrib["width"]) / view_box(element)[2]
    scaled = _SCALE.search(element.get("transform", ""))
    return float(scaled[1]) if scaled else 1


def _border(ground: Element, style: _Inherited) -> None:
    """The ground's colour stays as a line, since it may tell a card's type."""
    inset = _BORDER_INSET / style.scale
    width, height = (float(ground.attrib[side]) - 2 * inset for side in ("width", "height"))
    ground.attrib = edges(width, height) | {"fill": "none", "stroke": style.fill}
    ground.set("rx", f"{2 * inset:g}")
    ground.set("stroke-width", f"{_BORDER / style.scale:g}")


def _outline(shape: Element, style: _Inherited) -> None:
    if _COLOUR.fullmatch(style.stroke):
        if style.width * style.scale >= _BROAD:
            shape.set("stroke", palette.WHITE if _is_dark(style.stroke) else style.stroke)
        elif _is_dark(style.stroke):
            shape.set("stroke", palette.lighter(style.stroke, 0.25))
            shape.set("stroke-width", f"{min(style.width, 2 * _KEYLINE / style.scale):.3g}")
    if not _COLOUR.fullmatch(style.fill):
        return
    if "fill-opacity" in shape.attrib:  # Shading.
        shape.set("fill", "none")
        return
    is_large = _area(shape) * style.scale**2 > _SMALL_PANEL
    shape.set("fill", palette.WHITE if is_large else _tint(style.fill))
    is_highlight = shape.get("stroke") == "none" and not _is_dark(style.fill)
    if style.stroke == "none" and not is_highlight:
        shape.set("stroke", palette.mix(_legible(style.fill), palette.WHITE, 0.45))
        shape.set("stroke-width", f"{_KEYLINE / style.scale:.3g}")


def _area(shape: Element) -> float:
    """Of a panel or a disc. A path counts for nothing: it is a figure, and keeps its tint."""
    size = {name: float(shape.get(name, 0)) for name in ("width", "height", "r")}
    return size["width"] * size["height"] + 3.14 * size["r"] ** 2


def _is_dark(colour: str) -> bool:
    return palette.contrast(colour, palette.WHITE) > 12


@lru_cache(maxsize=1024)
def _tint(colour: str) -> str:
    """Deep colours are thinned more than bright ones, so that dark lettering reads on any."""
    depth = palette.contrast(colour, palette.WHITE)
    return palette.lighter(colour, min(0.87, 0.62 + depth * 0.025))


@lru_cache(maxsize=256)
def _legible(colour: str) -> str:
    return colour if palette.contrast(colour, palette.WHITE) >= 4.5 else palette.INK
