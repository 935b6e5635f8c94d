"""Reads a user's sheet into checked rows. A game declares its columns and knows no file format.

>>> columns = [Column("name", name), Column("count", whole_number(1, 9), ["qty"], default=1)]
>>> read_sheet("Qty;Name\\n2x;Sundial\\n", columns).rows
[Row(number=2, values={'name': 'Sundial', 'count': 2})]
"""

from playmat.sheets.cells import Doubtful, name, number_list, one_of, whole_number
from playmat.sheets.columns import FLAVOUR, PICTURE, Column
from playmat.sheets.reader import MAX_UPLOAD, Row, Sheet, read_sheet

__all__ = [
    "FLAVOUR",
    "MAX_UPLOAD",
    "PICTURE",
    "Column",
    "Doubtful",
    "Row",
    "Sheet",
    "name",
    "number_list",
    "one_of",
    "read_sheet",
    "whole_number",
]
