"""Reads the drawings in `sketches/`, which are written a shape to a line, from back to front.

    [group/name] keyword keyword ...
    INK SHAPE POINTS

An ink is a palette colour, or a role such as `main` whose colour is given when drawing. After it,
`+` lightens, `-` darkens and `~` leaves off the outline. A `*` after a shape adds its mirror image.

    poly x,y x,y ...        a closed shape, which may use SVG's absolute L, Q, C and M
    whole x,y x,y ...       the right half of a symmetric polygon; that half is shaded
    line WIDTH x,y x,y ...  a stroke, written like a poly
    disc x,y,r ...          circles
    box x,y,w,h,r ...       rectangles with round corners
    star x,y,r,r,n ...      stars, by outer and inner radius and number of points

In place of an ink, `put` takes a sketch of the group `part`, or a role that is given a drawing.

    put x,y,scale[,turn] ...
"""

import hashlib
import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from importlib.resources import files
from typing import TypeVar

from markupsafe import Markup

from playmat.art import palette
from playmat.art.markup import fragment, tag
from playmat.art.shapes import UNIT, at, outline, point, polar, sized
from playmat.core.text import fold

T = TypeVar("T")

_OUTLINE = 1.6
_RIM = 3
_SHORTEST_STEM = 4


@dataclass(frozen=True, slots=True)
class _Shape:
    """One line of a sketch: a filled path, or a stroke if it has a `line_width`."""

    ink: str
    path: str
    line_width: float = 0
    shaded: str = ""

    def colour(self, roles: Mapping[str, str]) -> str:
        name = self.ink.rstrip("+-~")
        colour = roles.get(name) or palette.NAMED[name]
        if "+" in self.ink:
            return palette.lighter(colour)
        return palette.darker(colour) if "-" in self.ink else colour

    def draw(self, roles: Mapping[str, str]) -> Markup:
        colour = self.colour(roles)
        if self.line_width:
            return tag(
                "path", d=self.path, fill="none", stroke=colour, stroke_width=self.line_width
            )
        shape = tag("path", d=self.path, fill=colour, stroke="none" if "~" in self.ink else None)
        if not self.shaded:
            return shape
        return shape + tag("path", d=self.shaded, fill=palette.INK, opacity=0.17, stroke="none")

    def rim(self) -> Markup:
        if self.line_width:
            return tag("path", d=self.path, fill="none", stroke_width=self.line_width + _RIM)
        return tag("path", d=self.path)


@dataclass(frozen=True, slots=True)
class _SketchPlacement:
    """One `put` line of a sketch: another drawing, at each of some places."""

    part: str
    places: list[list[float]]

    def draw(self, roles: Mapping[str, str]) -> Markup:
        return self._placed(roles.get(self.part) or draw(group("part")[self.part], **roles))

    def rim(self) -> Markup:
        part = group("part").get(self.part)
        return self._placed(fragment(shape.rim() for shape in part.shapes)) if part else Markup()

    def _placed(self, drawing: str) -> Markup:
        return fragment(
            at(x, y, sized(scale * UNIT, drawing), turn=sum(turn))
            for x, y, scale, *turn in self.places
        )


@dataclass(frozen=True, slots=True)
class Sketch:
    """A named drawing, with the words that suggest it."""

    name: str
    keywords: tuple[str, ...]
    shapes: list[_Shape | _SketchPlacement] = field(default_factory=list)

    def colours(self, roles: Mapping[str, str]) -> list[str]:
        """The colour of each of its own shapes."""
        return [shape.colour(roles) for shape in self.shapes if isinstance(shape, _Shape)]


def draw(*sketches: Sketch, **roles: str) -> Markup:
    """The sketches, one over another, with a colour for each role that they name."""
    return tag(
        "g",
        fragment(shape.draw(roles) for sketch in sketches for shape in sketch.shapes),
        stroke=palette.INK,
        stroke_width=_OUTLINE,
        stroke_linejoin="round",
        stroke_linecap="round",
    )


def rim(*sketches: Sketch) -> Markup:
    """A pale edge to lay under the sketches, so that dark paint shows on a dark ground."""
    return tag(
        "g",
        fragment(shape.rim() for sketch in sketches for shape in sketch.shapes),
        fill=palette.SILVER,
        stroke=palette.SILVER,
        stroke_width=_OUTLINE + _RIM,
        stroke_linejoin="round",
        stroke_linecap="round",
    )


@cache
def group(name: str) -> dict[str, Sketch]:
    """A group's sketches by name, in the order of their file."""
    return {sketch.name: sketch for owner, sketch in _read_all() if owner == name}


def pick(choices: Sequence[T], seed: str, purpose: str) -> T:
    """A choice that looks random, but is the same for this seed on every machine and run."""
    digest = hashlib.blake2s(f"{purpose}/{fold(seed)}".encode(), digest_size=4).digest()
    return choices[int.from_bytes(digest) % len(choices)]


def any_of(name: str, seed: str) -> Sketch:
    """The sketch of this group that falls to the seed."""
    return pick(list(group(name).values()), seed, name)


def suggested(name: str, text: str) -> Sketch | None:
    """The group's first sketch with a keyword in the text: as a word, or else at an end of one."""
    words = re.findall(r"[a-z]+", fold(text))
    for matches in (_is_word, _is_stem):
        for sketch in group(name).values():
            if any(matches(keyword, word) for keyword in sketch.keywords for word in words):
                return sketch
    return None


def _is_word(keyword: str, word: str) -> bool:
    return word in (keyword, keyword + "s")


def _is_stem(keyword: str, word: str) -> bool:
    return len(keyword) >= _SHORTEST_STEM and (word.startswith(keyword) or word.endswith(keyword))


@cache
def _read_all() -> list[tuple[str, Sketch]]:
    found: list[tuple[str, Sketch]] = []
    for file in sorted((files(__package__) / "sketches").iterdir(), key=lambda file: file.name):
        for line in file.read_text("utf-8").splitlines():
            if line.startswith("["):
                title, *keywords = line.split()
                owner, name = title.strip("[]").split("/")
                found.append((owner, Sketch(name, tuple(keywords))))
            elif line and not line.startswith("#"):
                found[-1][1].shapes.append(_read_shape(line))
    return found


def _read_shape(line: str) -> _Shape | _SketchPlacement:
    ink, kind, points = line.split(maxsplit=2)
    mirrored, kind = kind.endswith("*"), kind.rstrip("*")
    if kind == "put":
        return _SketchPlacement(ink, _numbers(points))
    if kind in _FIGURES:
        figures = _numbers(points)
        if mirrored:
            figures += [[-x - (rest[1] if kind == "box" else 0), *rest] for x, *rest in figures]
        return _Shape(ink, "".join(_FIGURES[kind](*figure) for figure in figures))
    if kind == "whole":
        left = " ".join(reversed(_mirror(points).split()))
        return _Shape(ink, f"M{points} {left}Z", shaded=f"M{points}Z")
    width, points = points.split(maxsplit=1) if kind == "line" else ("0", points)
    path = f"M{points}" if kind == "line" else f"M{points.replace(' M', 'ZM')}Z"
    return _Shape(ink, path + _mirror(path) if mirrored else path, float(width))


def _numbers(points: str) -> list[list[float]]:
    return [[float(number) for number in each.split(",")] for each in points.split()]


def _mirror(path: str) -> str:
    return re.sub(r"-?[\d.]+(?=,)", lambda x: f"{0 - float(x[0]):g}", path)


def _disc(x: float, y: float, radius: float) -> str:
    half = f"a{radius:g},{radius:g} 0 1 0 "
    return f"M{point(x - radius, y)}{half}{2 * radius:g},0{half}{-2 * radius:g},0Z"


def _box(x: float, y: float, width: float, height: float, r: float) -> str:
    across, down = width - 2 * r, height - 2 * r
    return (
        f"M{point(x + r, y)}h{across:g}q{r:g},0 {r:g},{r:g}v{down:g}q0,{r:g} {-r:g},{r:g}"
        f"h{-across:g}q{-r:g},0 {-r:g},{-r:g}v{-down:g}q0,{-r:g} {r:g},{-r:g}Z"
    )


def _star(x: float, y: float, outer: float, inner: float, points: float) -> str:
    corners = (polar(inner if n % 2 else outer, n * 180 / points) for n in range(2 * int(points)))
    return outline((round(x + dx, 1), round(y + dy, 1)) for dx, dy in corners)


_FIGURES: dict[str, Callable[..., str]] = {"disc": _disc, "box": _box, "star": _star}
