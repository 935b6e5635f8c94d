"""Escapes that stop a spreadsheet from computing a cell: '=1+1 and ="6,9"."""

import re

_SIGNS = "[=+@＝＋＠－-]"
_FORMULA = re.compile(rf"'*{_SIGNS}")
_ESCAPED = re.compile(rf"""="([^"]*)"|'('*{_SIGNS}.*)""")


def escape_formula(text: str) -> str:
    return f"'{text}" if _FORMULA.match(text) else text


def unescape_formula(text: str) -> str:
    found = _ESCAPED.fullmatch(text)
    return (found[2] or found[1]).strip() if found else text
