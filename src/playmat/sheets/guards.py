"""The two ways to stop a spreadsheet from computing a cell: '=1+1 and ="6,9"."""

import re

_SIGNS = "[=+@＝＋＠－-]"
_FORMULA = re.compile(rf"'*{_SIGNS}")
_GUARDED = re.compile(rf"""="([^"]*)"|'('*{_SIGNS}.*)""")


def guarded(text: str) -> str:
    return f"'{text}" if _FORMULA.match(text) else text


def unguarded(text: str) -> str:
    found = _GUARDED.fullmatch(text)
    return (found[2] or found[1]).strip() if found else text
