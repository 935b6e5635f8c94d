"""Reads drawings back, to see what they say and where."""

import re
from itertools import combinations
from typing import NamedTuple
from xml.etree import ElementTree

from playmat.art.lettering import Style, measure

ELEMENTS = {"svg", "title", "g", "path", "rect", "circle", "ellipse", "text", "tspan"}


class Box(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    def holds(self, other, slack=0.05):
        return all(
            own <= its + slack for own, its in zip(self[:2], other[:2], strict=True)
        ) and all(own >= its - slack for own, its in zip(self[2:], other[2:], strict=True))

    def overlaps(self, other):
        across = min(self.right, other.right) > max(self.left, other.left)
        return across and min(self.bottom, other.bottom) > max(self.top, other.top)


class Line(NamedTuple):
    text: str
    box: Box
    size: float
    fill: str
    ground: Box | None
    """The last rectangle drawn under the middle of the line."""


def tree(drawing):
    root = ElementTree.fromstring(f"<g>{drawing}</g>")
    for element in root.iter():
        element.tag = element.tag.rpartition("}")[2]
    return root


def assert_plain_svg(drawing):
    for element in tree(drawing).iter():
        assert element.tag in ELEMENTS
        assert not {"id", "style", "href", "filter"} & set(element.attrib)


def outlines(drawing):
    return tuple(path.get("d") for path in tree(drawing).iter("path"))


def lines(drawing):
    """Each line of text, with the box of its letters. Scaling is not followed."""
    return list(_lines(tree(drawing), 0, 0, {}, []))


def said(drawing):
    return " ".join(line.text for line in lines(drawing))


def assert_text_fits(card):
    """Every line is on the card, within the panel behind it, and clear of every other line."""
    found = lines(card)
    for line in found:
        assert Box(1, 1, 62, 87).holds(line.box), line
        assert line.ground.holds(line.box), line
    for one, other in combinations(found, 2):
        assert not one.box.overlaps(other.box), (one, other)


def _lines(element, x, y, inherited, panels):
    own = inherited | element.attrib
    if moved := re.match(r"translate\((.+),(.+?)\)", element.get("transform", "")):
        x, y = x + float(moved[1]), y + float(moved[2])
    if element.tag == "rect" and own["fill"] != "none" and "rx" in element.attrib:
        left, top = x + float(own["x"]), y + float(own["y"])
        panels.append(Box(left, top, left + float(own["width"]), top + float(own["height"])))
    if element.tag == "text":
        yield _line(element, x + float(element.get("x", 0)), y + float(own["y"]), own, panels)
    for child in element:
        yield from _lines(child, x, y, own, panels)


def _line(element, x, baseline, own, panels):
    size, text = float(own["font-size"]), "".join(element.itertext())
    width = size * sum(
        measure(
            span.text + (span.tail or ""), Style.BOLD if span.get("font-weight") else Style.PLAIN
        )
        for span in element
    )
    width = float(own.get("textLength", width))
    left = x - width / 2 if own["text-anchor"] == "middle" else x
    descent = 0.21 if re.search("[gjpqy,;()]", text) else 0
    box = Box(left, baseline - 0.73 * size, left + width, baseline + descent * size)
    middle = Box(*[left + width / 2, baseline - size / 3] * 2)
    ground = next((panel for panel in reversed(panels) if panel.holds(middle)), None)
    return Line(text, box, size, own["fill"], ground)
