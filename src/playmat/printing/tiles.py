"""Spreads a drawing that is larger than the paper over sheets that overlap."""

import math
from collections.abc import Iterator
from itertools import product
from string import ascii_uppercase
from typing import Final, NamedTuple

from markupsafe import Markup

from playmat.art import palette
from playmat.art.lettering import label
from playmat.art.markup import fragment, tag
from playmat.art.shapes import at, panel, point, window
from playmat.core.text import listed
from playmat.printing.order import MARGIN, Paper
from playmat.printing.pages import HAIRLINE, PaperSheet, page
from playmat.printing.prepress import PrintSettings
from playmat.sdk.printables import Poster

OVERLAP: Final = 8
"""The picture runs on this far past a join, under the next sheet."""

_TICK = 2.5
_FOOT = 9


class Tiling(NamedTuple):
    """The grid of sheets that a poster is spread over."""

    columns: int
    rows: int
    is_turned: bool = False

    @property
    def sheets(self) -> int:
        return self.columns * self.rows


def tiling(size: tuple[float, float], paper: Paper) -> Tiling:
    """The fewest sheets, upright or on their sides."""
    width, height = size
    across, down = paper.width - 2 * MARGIN, paper.height - 2 * MARGIN
    if width <= across and height <= down:
        return Tiling(1, 1)
    tilings = (
        Tiling(_needed(width, x - 2 * _TICK), _needed(height, y - 2 * _TICK - _FOOT), is_turned)
        for is_turned, x, y in ((False, across, down), (True, down, across))
    )
    return min(tilings, key=lambda each: each.sheets)


def tile(poster: Poster, settings: PrintSettings) -> Iterator[PaperSheet]:
    drawing = settings.prepare(poster.drawing, poster.size)
    plan = tiling(poster.size, settings.paper)
    if plan.sheets == 1:
        yield PaperSheet(page(settings.paper, drawing))
        return
    for row, column in product(range(plan.rows), range(plan.columns)):
        piece = _piece(drawing, poster, plan, row, column)
        yield PaperSheet(page(settings.paper, at(0, 0, piece, turn=-90 * plan.is_turned)))


def _needed(length: float, room: float) -> int:
    return 1 if length <= room else math.ceil(length / (room - OVERLAP))


def _piece(drawing: Markup, poster: Poster, plan: Tiling, row: int, column: int) -> Markup:
    """Each is trimmed at its left and top, and laid over the joins of its neighbours there."""
    step_x, step_y = poster.size[0] / plan.columns, poster.size[1] / plan.rows
    width = step_x + OVERLAP * (column < plan.columns - 1)
    height = step_y + OVERLAP * (row < plan.rows - 1)
    x = poster.size[0] / 2 - column * step_x - width / 2
    y = poster.size[1] / 2 - row * step_y - height / 2
    left, top = -width / 2, -height / 2
    ticks = "".join(
        f"M{point(left + across, top)}v{-_TICK}M{point(left + across, -top)}v{_TICK}"
        f"M{point(left, top + down)}h{-_TICK}M{point(-left, top + down)}h{_TICK}"
        for across, down in ((0, 0), (step_x, step_y))
    )
    advice = f"{poster.title}, sheet {_name(row, column)}. {_advice(row, column)}"
    foot = _TICK + _FOOT / 2 - top
    return at(
        0,
        -_FOOT / 2,
        window(width, height, at(x, y, drawing)),
        tag("path", d=ticks, **HAIRLINE),
        tag("path", d=f"M{point(left, -top)}V{top:g}H{-left:g}", **HAIRLINE),
        at(left + 9, foot, _key(plan, row, column)),
        at(10, foot, label(advice, 2.8, palette.SLATE, width=width - 24)),
    )


def _name(row: int, column: int) -> str:
    return f"{ascii_uppercase[row]}{column + 1}"


def _advice(row: int, column: int) -> str:
    joins = {"left": column and _name(row, column - 1), "top": row and _name(row - 1, column)}
    edges = {edge: name for edge, name in joins.items() if name}
    if not edges:
        return "Start with this one, and glue the others over it."
    return f"Trim the {listed(edges)}, and glue it over {listed(edges.values())}, up to the ticks."


def _key(plan: Tiling, row: int, column: int) -> Markup:
    """All of the sheets, with this one marked."""
    width, height = min(6, 18 / plan.columns), min(4, (_FOOT - 1) / plan.rows)
    cells = []
    for y, x in product(range(plan.rows), range(plan.columns)):
        fill = palette.SLATE if (y, x) == (row, column) else palette.WHITE
        name = label(_name(y, x), height * 0.6, palette.text_on(fill), width=width * 0.85)
        cell = panel(width, height, **HAIRLINE | {"fill": fill}) + name
        middle = (x + (1 - plan.columns) / 2) * width, (y + (1 - plan.rows) / 2) * height
        cells.append(at(*middle, cell))
    return fragment(cells)
