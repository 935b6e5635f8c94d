"""Reads a user's sheet into checked rows. A game declares its columns and knows no file format.

>>> columns = [Column("name", name), Column("count", whole_number(1, 9), ["qty"], default=1)]
>>> read_sheet("Qty;Name\\n2x;Sundial\\n", columns).value
[SheetRow(number=2, values={'name': 'Sundial', 'count': 2}, unread={})]
"""

from playmat.sheets.cells import Guess, name, number_list, one_of, whole_number
from playmat.sheets.columns import FLAVOUR, PICTURE, Column
from playmat.sheets.reader import MAX_UPLOAD, Sheet, SheetRow, in_row_order, read_sheet, sound_rows

__all__ = [
    "FLAVOUR",
    "MAX_UPLOAD",
    "PICTURE",
    "Column",
    "Guess",
    "Sheet",
    "SheetRow",
    "in_row_order",
    "name",
    "number_list",
    "one_of",
    "read_sheet",
    "sound_rows",
    "whole_number",
]
