"""Measures a PDF as a reader sees it, in millimetres from the top left of a page."""

from ctypes import c_float, c_int, c_uint
from typing import NamedTuple

import numpy as np
import pypdfium2
from pypdfium2 import raw

from playmat.printing import Order, make_pdf

MM = 25.4 / 72


class Shape(NamedTuple):
    fill: str | None
    points: list[tuple[float, float]]

    @property
    def size(self):
        return tuple(np.ptp(self.points, axis=0))

    @property
    def middle(self):
        return tuple((np.min(self.points, axis=0) + np.max(self.points, axis=0)) / 2)


def robot(name, faction="Autobot", **more):
    numbers = dict.fromkeys(("cost", "repair", "strength", "endurance", "intelligence"), 2)
    return {"name": name, "type": "Character", "faction": faction, "leadership": 1} | numbers | more


def small_board(**changes):
    return {
        "spinners": {"autobot": [1, 2, 3], "enemy": [1, 2, 3]},
        "power_cards": {"Energon +1": 2, "Allspark": 1},
        "location": [{"name": "Meltdown", "space": 4, "battle_cards": [0, 0, 1]}],
        "megatron": {"space": 12, "mark": 4},
    } | changes


def printed(game, **order):
    return pypdfium2.PdfDocument(make_pdf(Order(game, **order)).pdf)


def text_of(*pages):
    return " ".join(word for page in pages for word in page.get_textpage().get_text_range().split())


def size_of(page):
    return tuple(side * MM for side in page.get_size())


def pixels(page, dots_per_mm=1):
    return page.render(scale=dots_per_mm * MM, rev_byteorder=True).to_numpy()[..., :3].copy()


def shapes(page):
    height = page.get_height()
    for path in page.get_objects([raw.FPDF_PAGEOBJ_PATH], max_depth=1):
        points = (path.get_matrix().on_point(*point) for point in _points(path))
        yield Shape(_fill(path), [(x * MM, (height - y) * MM) for x, y in points])


def _points(path):
    x, y = c_float(), c_float()
    for index in range(raw.FPDFPath_CountSegments(path)):
        raw.FPDFPathSegment_GetPoint(raw.FPDFPath_GetPathSegment(path, index), x, y)
        yield x.value, y.value


def _fill(path):
    mode, channels = c_int(), [c_uint() for _ in "rgba"]
    raw.FPDFPath_GetDrawMode(path, mode, c_int())
    raw.FPDFPageObj_GetFillColor(path, *channels)
    return "#" + bytes(each.value for each in channels[:3]).hex() if mode.value else None
