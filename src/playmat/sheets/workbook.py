"""Reads Excel and OpenDocument workbooks."""

import io
import re
import zipfile
import zlib
from collections.abc import Iterator
from typing import Final

from playmat.core.errors import InputError
from playmat.core.files import MEGABYTE
from playmat.sheets.grid import TextRow, cell_text, filled_rows, too_large
from playmat.sheets.zips import zipped

MAX_UNPACKED: Final = 30 * MEGABYTE
MAX_AREA: Final = 2_000_000
"""Cells from A1 to the furthest one in use. Calamine holds them all, however many are blank."""

_ZIP, _OLD_EXCEL = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
_XLSX_CELL = re.compile(rb"""<(?:\w+:)?c\s[^<>]*?\br=["']([A-Z]{1,3})(\d{1,9})["'][^<>]*(?<!/)>""")
_XLSX_ERROR = re.compile(rb'(<c [^<>]*?\bt=)"e"')
_ODS_TAG = re.compile(rb"<table:(?:covered-)?(table|table-row|table-cell)(\s[^<>]*)?/?>")
_ODS_REPEAT = re.compile(rb"""-repeated=["'](\d{1,12})""")
_UNREADABLE = "This is not a workbook that can be read: it is damaged, locked or of another kind."


def is_workbook(content: bytes) -> bool:
    return content.startswith((_ZIP, _OLD_EXCEL))


def read_workbook(content: bytes) -> dict[str, list[TextRow]]:
    """The rows of each visible sheet, by its name."""
    import python_calamine as calamine  # noqa: PLC0415 - it is compiled, and play does without it

    shown = (calamine.SheetTypeEnum.WorkSheet, calamine.SheetVisibleEnum.Visible)
    try:
        if content.startswith(_ZIP):
            parts = unpacked(content)
            _check_area(parts)
            content = _with_errors_as_text(parts)
        with calamine.CalamineWorkbook.from_filelike(io.BytesIO(content)) as book:
            sheets = [
                book.get_sheet_by_name(sheet.name)
                for sheet in book.sheets_metadata
                if (sheet.typ, sheet.visible) == shown
            ]
    except (calamine.CalamineError, RuntimeError, OSError):
        raise InputError(_UNREADABLE) from None
    return {
        sheet.name: filled_rows(
            [cell_text(value) for value in row] for row in sheet.to_python(skip_empty_area=False)
        )
        for sheet in sheets
    }


def unpacked(content: bytes) -> dict[str, bytes]:
    """The files of a zip, by name."""
    try:
        with zipfile.ZipFile(io.BytesIO(content)) as archive:
            if sum(part.file_size for part in archive.infolist()) <= MAX_UNPACKED:
                return {name: archive.read(name) for name in archive.namelist()}
    except (zipfile.BadZipFile, zlib.error, RuntimeError, EOFError, OSError, ValueError):
        raise InputError(_UNREADABLE) from None
    raise too_large(f"{MAX_UNPACKED // MEGABYTE} MB when unpacked")


def _with_errors_as_text(parts: dict[str, bytes]) -> bytes:
    """The workbook with its errors as text, since Calamine reads `#DIV/0!` as a blank cell."""
    return zipped({name: _XLSX_ERROR.sub(rb'\1"str"', part) for name, part in parts.items()})


def _check_area(parts: dict[str, bytes]) -> None:
    area = 0
    for name, part in parts.items():
        height = width = 0
        for row, column in _ods_cells(part) if name == "content.xml" else _xlsx_cells(part):
            height, width = max(height, row), max(width, column)
            if area + height * width > MAX_AREA:
                raise too_large(f"{MAX_AREA:,} cells: look for a stray one far from the rest")
        area += height * width


def _xlsx_cells(xml: bytes) -> Iterator[tuple[int, int]]:
    """The row and column of each cell that holds a value."""
    for cell in _XLSX_CELL.finditer(xml):
        column = 0
        for letter in cell[1]:
            column = 26 * column + letter - ord("A") + 1
        yield int(cell[2]), column


def _ods_cells(xml: bytes) -> Iterator[tuple[int, int]]:
    row = column = 0
    for tag in _ODS_TAG.finditer(xml):
        attributes = tag[2] or b""
        repeats = int(repeat[1]) if (repeat := _ODS_REPEAT.search(attributes)) else 1
        if tag[1] == b"table":
            row = 0
        elif tag[1] == b"table-row":
            row, column = row + repeats, 0
        else:
            column += repeats
            if b"value" in attributes:
                yield row, column
