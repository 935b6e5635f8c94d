"""Reads CSV and TSV, with whichever delimiter gives the columns that are asked for."""

import csv
import io
import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import chain, islice

from playmat.core.errors import InputError, Problem
from playmat.sheets.columns import HEADER_WITHIN, Headings
from playmat.sheets.grid import MAX_CELL, MAX_COLUMNS, TextRow, filled_rows

DELIMITERS = ",;\t|"

_DECLARED = re.compile(r'"?sep=(.)"?[,;\t ]*\n', re.IGNORECASE)
# Some programs never quote a TSV cell, so a quotation mark there is part of the text.
_LITERAL_QUOTES = re.compile(r'(?:^|\t)"[^"\t\n]+" *[^"\s]', re.MULTILINE)
# A last line of our own: if it does not come back as a row, an open quotation has swallowed it.
_END = "\0"


def read_delimited(text: str, headings: Headings) -> list[TextRow]:
    if (declared := _DECLARED.match(text)) and declared[1] != '"':
        # Excel hides this line, so the rows are numbered from the next.
        return filled_rows(_rows(text[declared.end() :], declared[1]))
    delimiter = max(DELIMITERS, key=lambda delimiter: headings.fit(_opening(text, delimiter)))
    return filled_rows(_rows(text, delimiter))


def _opening(text: str, delimiter: str) -> list[TextRow]:
    """The rows that could be the header, as far as they can be read with this delimiter."""
    filled = []
    with suppress(InputError):
        for number, cells in enumerate(islice(_rows(text, delimiter), 2 * HEADER_WITHIN), start=1):
            if any(cells):
                filled.append(TextRow(number, cells[:MAX_COLUMNS]))
    return filled


def _rows(text: str, delimiter: str) -> Iterator[list[str]]:
    literal = delimiter == "\t" and _LITERAL_QUOTES.search(text)
    reader = csv.reader(
        chain(io.StringIO(text), [_END]),
        delimiter=delimiter,
        skipinitialspace=delimiter != " ",
        quoting=csv.QUOTE_NONE if literal else csv.QUOTE_MINIMAL,
    )
    number = 0
    try:
        for number, cells in enumerate(reader, start=1):
            if cells == [_END]:
                return
            if cells and cells[-1].endswith(_END):
                raise InputError([Problem('A quotation mark (") is never closed.', number)])
            yield cells
    except csv.Error:
        message = f"A cell is over the limit of {MAX_CELL:,} characters, or its quotes never close."
        raise InputError([Problem(message, number + 1)]) from None
