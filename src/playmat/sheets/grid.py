"""Cells as text, whatever they came from, and the limits on how many there may be."""

from collections.abc import Iterable, Sequence
from typing import Final, NamedTuple

from playmat.core.errors import InputError
from playmat.core.files import MEGABYTE

MAX_BYTES: Final = 5 * MEGABYTE
MAX_ROWS: Final = 5_000
MAX_COLUMNS: Final = 200
MAX_CELL: Final = 2_000

_WINDOWS_BYTES = {
    ord(letter): byte
    for byte in range(128, 160)
    for letter in bytes([byte]).decode("cp1252", "ignore") + chr(0xF100 + byte)
}
"""LibreOffice keeps a byte that Windows gives no letter as a private one, from U+F100."""


class Line(NamedTuple):
    number: int
    """The row that a spreadsheet shows."""
    cells: Sequence[str]


def filled_lines(rows: Iterable[Sequence[str]]) -> list[Line]:
    """The rows that hold anything. Reading stops at the first that is past a limit."""
    lines: list[Line] = []
    for number, cells in enumerate(rows, start=1):
        if not "".join(cells).strip():
            continue
        if len(lines) == MAX_ROWS:
            raise too_large(f"{MAX_ROWS:,} rows")
        if any(cells[MAX_COLUMNS:]):
            raise too_large(f"{MAX_COLUMNS} columns")
        lines.append(Line(number, cells[:MAX_COLUMNS]))
    return lines


def unscrambled(lines: list[Line]) -> list[Line]:
    """A spreadsheet that took UTF-8 for Western text shows its byte-order mark, and saves it so."""
    if not lines or not lines[0].cells[0].startswith("ï»¿"):
        return lines
    return [Line(number, list(map(_as_utf8, cells))) for number, cells in lines]


def _as_utf8(cell: str) -> str:
    try:
        return cell.translate(_WINDOWS_BYTES).encode("latin-1").decode("utf-8-sig")
    except UnicodeError:  # It was typed afterwards.
        return cell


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
