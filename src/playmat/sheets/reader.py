"""From a file, text or data to rows of values, with everything that is wrong found at once."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

from playmat.core.errors import InputError, Problem
from playmat.core.files import MEGABYTE, decode, normalized, read_bytes
from playmat.core.text import quoted, tidy
from playmat.sheets.cells import Doubtful
from playmat.sheets.columns import REQUIRED, Column, Header, Headings
from playmat.sheets.delimited import DELIMITERS, read_delimited
from playmat.sheets.grid import (
    MAX_BYTES,
    MAX_CELL,
    MAX_COLUMNS,
    MAX_ROWS,
    Line,
    cell_text,
    filled_lines,
    too_large,
)
from playmat.sheets.workbook import is_workbook, read_workbook

# The two ways to stop a spreadsheet from computing a cell: '=1+1 and ="6,9".
_GUARDED = re.compile(r"""="([^"]*)"|'('*[=+@-].*)""")
_TOTAL = re.compile(r"(grand |sub-?)?(totals?|sum):?", re.IGNORECASE)


class Row(NamedTuple):
    number: int
    """The row that a spreadsheet shows. Data counts as if it had a header in row 1."""
    values: dict[str, Any]
    """By column name, in the order of the declaration."""


@dataclass
class Sheet:
    """What could be read. A game adds its own problems and warnings to the lists."""

    source: str | None = None
    rows: list[Row] = field(default_factory=list)
    """The rows that have a value for every column."""
    faulty_rows: list[Row] = field(default_factory=list)
    """The others, with the cells that could be read."""
    problems: list[Problem] = field(default_factory=list)
    warnings: list[Problem] = field(default_factory=list)

    def sort(self) -> None:
        """Put the problems and warnings in the order of their rows."""
        for found in (self.problems, self.warnings):
            found.sort(key=lambda problem: problem.row or 0)

    def raise_problems(self) -> None:
        if self.problems:
            self.sort()
            raise InputError(self.problems, self.source)


def read_sheet(source: object, columns: Sequence[Column]) -> Sheet:
    """Read a `Path`, a string of CSV or TSV, or a list of dicts. Faults are listed, not raised."""
    sheet = Sheet(str(source) if isinstance(source, Path) else None)
    headings = Headings(columns)
    try:
        lines = _lines(source, headings, sheet)
    except InputError as error:
        sheet.problems += error.problems
        return sheet
    if not lines:
        sheet.problems.append(Problem("The sheet is empty."))
        return sheet
    header = headings.find(lines)
    sheet.problems += headings.missing(header)
    if header.places:
        body = lines[lines.index(header.line) + 1 :]
        sheet.warnings += headings.ignored(header, body)
        rows = _RowReader(sheet, columns, header, typed=isinstance(source, Path | str))
        for line in body:
            rows.read(line)
    return sheet


def _lines(source: object, headings: Headings, sheet: Sheet) -> list[Line]:
    if isinstance(source, str):
        if len(source) > MAX_BYTES:
            raise too_large(f"{MAX_BYTES // MEGABYTE} MB")
        return read_delimited(normalized(source), headings)
    if not isinstance(source, Path):
        return filled_lines(_data_rows(source))
    content = read_bytes(source, MAX_BYTES)
    if not is_workbook(content):
        return read_delimited(decode(content), headings)
    tabs = read_workbook(content)
    fits = {title: headings.fit(lines) for title, lines in tabs.items()}
    best = [title for title, fit in fits.items() if fit and fit == max(fits.values())]
    sheet.warnings += [
        Problem(f"Only the sheet {quoted(best[0])} is read, and {quoted(title)} is ignored.")
        for title in best[1:]
    ]
    return tabs[best[0]] if best else next(filter(None, tabs.values()), [])


def _data_rows(data: object) -> Iterator[list[str]]:
    if not isinstance(data, list | tuple) or not all(isinstance(row, Mapping) for row in data):
        raise InputError("A sheet is a file, its text, or a list of rows with named columns.")
    if len(data) >= MAX_ROWS:
        raise too_large(f"{MAX_ROWS:,} rows")
    keys = list({key: None for row in data for key in row})
    if len(keys) > MAX_COLUMNS:
        raise too_large(f"{MAX_COLUMNS} columns")
    yield [str(key) for key in keys]
    for row in data:
        yield [cell_text(row.get(key)) for key in keys]


@dataclass
class _RowReader:
    sheet: Sheet
    columns: Sequence[Column]
    header: Header
    typed: bool
    """People type headings, totals and formula guards into a sheet. Data holds only values."""

    def read(self, line: Line) -> None:
        if line.cells == self.header.line.cells and self.typed:
            return
        row = Row(line.number, {})
        problems = self._overflow(line) or list(self._fill(row, line))
        if self.typed and (_is_note(line) if problems else _adds_up(row, self.sheet.rows)):
            message = f"{quoted(' '.join(line.cells))} is taken for a note, and is ignored."
            self.sheet.warnings.append(Problem(message, line.number))
            return
        self.sheet.problems += problems
        whole = len(row.values) == len(self.columns)
        (self.sheet.rows if whole else self.sheet.faulty_rows).append(row)

    def _overflow(self, line: Line) -> list[Problem]:
        """Cells past the header's end mean that a delimiter in a cell has shifted the rest."""
        if not "".join(line.cells[len(self.header.line.cells) :]).strip():
            return []
        message = (
            f"The row has {len(line.cells)} cells, but the header has "
            f"{len(self.header.line.cells)}. Put quotation marks round a cell that holds a comma."
        )
        return [Problem(message, line.number)]

    def _fill(self, row: Row, line: Line) -> Iterator[Problem]:
        for column in self.columns:
            try:
                text = self._text(line, column)
                value = column.parse(text) if text else column.default
            except ValueError as error:
                yield Problem(str(error), line.number, column.name)
                continue
            if isinstance(value, Doubtful):
                self.sheet.warnings.append(Problem(value.warning, line.number, column.name))
                value = value.value
            if value is not REQUIRED:
                row.values[column.name] = value
            elif column.name in self.header.places:
                yield Problem("The cell is empty, and needs a value.", line.number, column.name)

    def _text(self, line: Line, column: Column) -> str:
        places = self.header.places.get(column.name, ())
        cells = [line.cells[index] for index in places if index < len(line.cells)]
        if any(len(cell) > MAX_CELL for cell in cells):
            raise ValueError(f"The cell is over the limit of {MAX_CELL:,} characters.")
        text, *others = list(dict.fromkeys(filter(None, map(tidy, cells)))) or [""]
        if others:
            raise ValueError(
                f"The sheet has this column more than once, with {quoted(text)} and "
                f"{quoted(others[0])}. Delete or rename one."
            )
        guarded = _GUARDED.fullmatch(text) if self.typed else None
        return (guarded[2] or guarded[1]).strip() if guarded else text


def _is_note(line: Line) -> bool:
    """A row that fails as a row may be a comment, a row of totals or a lone heading."""
    first, *others = (cell.strip() for cell in line.cells if cell.strip())
    if first.startswith(("# ", "//")) or _TOTAL.fullmatch(first):
        return True
    undivided_row = any(first.count(delimiter) > 2 for delimiter in DELIMITERS)
    return not others and not undivided_row


def _adds_up(row: Row, above: Sequence[Row]) -> bool:
    """A row of totals can pass for a row, but it is called so, and it sums a column above it."""
    return any(_TOTAL.fullmatch(str(value)) for value in row.values.values()) and any(
        isinstance(value, int) and 0 < value == sum(_numbers(above, name))
        for name, value in row.values.items()
    )


def _numbers(rows: Sequence[Row], column: str) -> Iterator[int]:
    return (value for row in rows if isinstance(value := row.values[column], int))
