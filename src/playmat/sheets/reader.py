"""From a file, text or data to rows of values, with everything that is wrong found at once."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Final, NamedTuple

from playmat.core.errors import InputError, Problem
from playmat.core.files import MEGABYTE, decode, normalized, read_bytes, within
from playmat.core.text import quoted, tidy
from playmat.sheets import folders, pictures
from playmat.sheets.cells import Doubtful
from playmat.sheets.columns import PICTURE, REQUIRED, Column, Header, Headings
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
    unscrambled,
)
from playmat.sheets.guards import unguarded
from playmat.sheets.workbook import MAX_UNPACKED, is_workbook, read_workbook

MAX_UPLOAD: Final = MAX_UNPACKED
"""A zip of a sheet and its pictures."""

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
    unread: dict[int, dict[str, str]] = field(default_factory=dict)
    """What the faulty rows' other cells say, by row and column."""

    def sort(self) -> None:
        """Put the problems and warnings in the order of their rows."""
        for found in (self.problems, self.warnings):
            found.sort(key=lambda problem: problem.row or 0)

    def raise_problems(self) -> None:
        if self.problems:
            self.sort()
            raise InputError(self.problems, self.source)


def read_sheet(source: object, columns: Sequence[Column]) -> Sheet:
    """Read a `Path`, its bytes, its text or a list of dicts. Faults are listed, not raised."""
    sheet = Sheet(str(source) if isinstance(source, Path) else None)
    headings = Headings(columns)
    try:
        source, folder = _opened(source)
        lines = unscrambled(_lines(source, headings, sheet))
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
        rows = _RowReader(sheet, columns, header, isinstance(source, bytes | str), folder)
        for line in body:
            rows.read(line)
        _fit_pictures([*sheet.rows, *sheet.faulty_rows])
    return sheet


def _opened(source: object) -> tuple[object, folders.Folder]:
    """A file becomes its sheet's bytes. Only a file of this machine can name others on it."""
    folder: folders.Folder = folders.nowhere
    if isinstance(source, Path):
        limit = MAX_UPLOAD if source.suffix.lower() == ".zip" else MAX_BYTES
        folder, source = folders.beside(source), read_bytes(source, limit)
    if not isinstance(source, bytes):
        return source, folder
    if len(source) <= MAX_UPLOAD and folders.is_bundle(source):
        source, folder = folders.unbundled(source)
    return within(source, MAX_BYTES), folder


def _fit_pictures(rows: Sequence[Row]) -> None:
    pictured = [row.values for row in rows if row.values.get(PICTURE.name)]
    share = pictures.fair_share(values[PICTURE.name] for values in pictured)
    for values in pictured:
        if len(values[PICTURE.name]) > share:
            values[PICTURE.name] = pictures.checked(values[PICTURE.name], share)


def _lines(source: object, headings: Headings, sheet: Sheet) -> list[Line]:
    if isinstance(source, str):
        if len(source) > MAX_BYTES:
            raise too_large(f"{MAX_BYTES // MEGABYTE} MB")
        return read_delimited(normalized(source), headings)
    if not isinstance(source, bytes):
        return filled_lines(_data_rows(source))
    if not is_workbook(source):
        return read_delimited(decode(source), headings)
    tabs = read_workbook(source)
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
    folder: folders.Folder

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
        if len(row.values) == len(self.columns):
            self.sheet.rows.append(row)
            return
        self.sheet.faulty_rows.append(row)
        self.sheet.unread[line.number] = {
            column.name: tidy(" ".join(self._cells(line, column)))
            for column in self.columns
            if column.name not in row.values
        }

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
                parse = self._picture if column is PICTURE else column.parse
                value = parse(text) if text else column.default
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

    def _picture(self, text: str) -> str:
        return pictures.checked(text) if text.startswith("data:") else self.folder(text)

    def _cells(self, line: Line, column: Column) -> list[str]:
        places = self.header.places.get(column.name, ())
        return [line.cells[index] for index in places if index < len(line.cells)]

    def _text(self, line: Line, column: Column) -> str:
        cells = self._cells(line, column)
        longest = pictures.LONGEST if column is PICTURE and not self.typed else MAX_CELL
        if any(len(cell) > longest for cell in cells):
            raise ValueError(f"The cell is over the limit of {longest:,} characters.")
        text, *others = list(dict.fromkeys(filter(None, map(tidy, cells)))) or [""]
        if others:
            raise ValueError(
                f"The sheet has this column more than once, with {quoted(text)} and "
                f"{quoted(others[0])}. Delete or rename one."
            )
        return unguarded(text) if self.typed else text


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
