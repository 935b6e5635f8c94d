"""A zone is a box whose cards are drawn as large as it allows. `zones.css` works out their size."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import count
from typing import Final

from markupsafe import Markup

from playmat.art.markup import Child, tag

Widths = tuple[int, ...]
"""Of the stacks in a unit, in cells. A plain card takes one cell."""

_ROWS: Final = "abcd"
_BITS: Final = (1, 2, 4, 8, 16)


def zone(look: str, cards: Child, units: Sequence[Widths], effect: str | None = None) -> Markup:
    return tag("div", cards, class_=f"zone {look}", data_fit=fit(tuple(units)), data_effect=effect)


def singles(cards: int) -> list[Widths]:
    return [(1,)] * cards


@lru_cache(1024)
def fit(units: tuple[Widths, ...]) -> str:
    """How many cells across the units need in one row (a), in two (b), and so on.

    A stylesheet cannot read a number from an attribute, so each is given as powers of two to add.
    """
    widest = max((width for unit in units for width in unit), default=1)
    terms: list[str] = []
    for rows, letter in enumerate(_ROWS, start=1):
        across = next(cells for cells in count(widest) if _rows(units, cells) <= rows)
        terms += (f"{letter}{bit}" for bit in _BITS if min(across, sum(_BITS)) & bit)
    return " ".join(terms)


def _rows(units: Iterable[Widths], across: int) -> int:
    """A unit is kept on one row, unless it is too wide for any: then it has rows to itself."""
    boxes = (
        [sum(unit)] if sum(unit) <= across else [across] * _wrapped(unit, across) for unit in units
    )
    return _wrapped((width for box in boxes for width in box), across)


def _wrapped(widths: Iterable[int], across: int) -> int:
    rows = room = 0
    for width in widths:
        if width > room:
            rows, room = rows + 1, across
        room -= width
    return rows
