"""Cells as text, whatever they came from, and the limits on how many there may be."""

from collections.abc import Iterable, Sequence
from typing import Final, NamedTuple

from playmat.core.errors import InputError
from playmat.core.files import MEGABYTE

MAX_BYTES: Final = 5 * MEGABYTE
MAX_ROWS: Final = 5_000
MAX_COLUMNS: Final = 200
MAX_CELL: Final = 2_000


class TextRow(NamedTuple):
    """A row's cells, before they are parsed."""

    number: int
    """The row that a spreadsheet shows."""
    cells: Sequence[str]


def filled_rows(rows: Iterable[Sequence[str]]) -> list[TextRow]:
    """The rows that hold anything. Reading stops at the first that is past a limit."""
    filled: list[TextRow] = []
    for number, cells in enumerate(rows, start=1):
        if not "".join(cells).strip():
            continue
        if len(filled) == MAX_ROWS:
            raise too_large(f"{MAX_ROWS:,} rows")
        if any(cells[MAX_COLUMNS:]):
            raise too_large(f"{MAX_COLUMNS} columns")
        filled.append(TextRow(number, cells[:MAX_COLUMNS]))
    return filled


def too_large(limit: str) -> InputError:
    return InputError(f"The sheet is over the limit of {limit}.")


def cell_text(value: object) -> str:
    """A workbook's or JSON's value as a person would have typed it."""
    if isinstance(value, list | tuple):
        return ", ".join(map(_scalar_text, value))
    return _scalar_text(value)


def _scalar_text(value: object) -> str:
    if isinstance(value, float):
        return f"{value:.15g}"  # The digits that a spreadsheet shows.
    return "" if value is None else str(value)


def column_letters(index: int) -> str:
    """A spreadsheet's name for a column: A for 0, AA for 26."""
    before, last = divmod(index, 26)
    return (column_letters(before - 1) if before else "") + chr(ord("A") + last)
