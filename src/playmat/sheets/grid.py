"""Cells as text, whatever they came from, and the limits on how many there may be."""

import re
from collections.abc import Iterable, Mapping, Sequence
from typing import Final, NamedTuple

from playmat.core.errors import InputError
from playmat.core.files import MEGABYTE

MAX_BYTES: Final = 5 * MEGABYTE
MAX_ROWS: Final = 5_000
MAX_COLUMNS: Final = 200
MAX_CELL: Final = 2_000

_SIGNS = "[=+@＝＋＠－-]"
_FORMULA = re.compile(rf"'*{_SIGNS}")
_ESCAPED = re.compile(rf"""="([^"]*)"|'('*{_SIGNS}.*)""")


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


def data_rows(data: object) -> list[TextRow]:
    """A list of dicts as rows, under a header of their keys."""
    if not isinstance(data, list | tuple) or not all(isinstance(row, Mapping) for row in data):
        raise InputError("A sheet is a file, its text, or a list of rows with named columns.")
    if len(data) >= MAX_ROWS:
        raise too_large(f"{MAX_ROWS:,} rows")
    keys = list({key: None for row in data for key in row})
    if len(keys) > MAX_COLUMNS:
        raise too_large(f"{MAX_COLUMNS} columns")
    body = ([cell_text(row.get(key)) for key in keys] for row in data)
    return filled_rows([[str(key) for key in keys], *body])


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


def escape_formula(text: str) -> str:
    """Text that a spreadsheet will not compute, such as `'=1+1`."""
    return f"'{text}" if _FORMULA.match(text) else text


def unescape_formula(text: str) -> str:
    """The text inside either of a spreadsheet's escapes: `'=1+1` or `="6,9"`."""
    found = _ESCAPED.fullmatch(text)
    return (found[2] or found[1]).strip() if found else text
