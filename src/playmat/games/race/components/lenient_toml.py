"""Parses TOML as people type it: with quotes left out, or curled by a word processor."""

import json
import re
import tomllib

from playmat.core.errors import InputError, Problem
from playmat.core.text import quoted, tidy

MAX_LINE = 1000

_QUOTES = "\"'“”„‘’ "
_HEADING = re.compile(r"(\[\[?)([^\[\]#,]+)(\]\]?) ?(#.*)?")
_SETTING = re.compile(r"([^#=:]+)[=:](.*)")
_LINE_NUMBER = re.compile(r"at line (\d+)")


def parse(text: str) -> dict[str, object]:
    """The settings that a text spells. Raises `InputError` at a line that makes no sense."""
    lines = text.rstrip().split("\n")
    for row, line in enumerate(lines, 1):
        if len(line) > MAX_LINE:
            raise InputError([Problem(f"A line holds at most {MAX_LINE:,} characters.", row)])
    if (settings := _strictly(text)) is not None:
        return settings
    try:
        return tomllib.loads("\n".join(map(_mended, lines)) + "\n")
    except (ValueError, RecursionError) as error:
        raise InputError([_explained(str(error), lines)]) from None


def _strictly(text: str) -> dict[str, object] | None:
    try:
        return tomllib.loads(text)
    except (ValueError, RecursionError):
        return None


def _mended(typed: str) -> str:
    line = tidy(typed)
    if line.startswith("```"):  # It was copied from a page along with its fence.
        return ""
    if heading := _HEADING.fullmatch(line):
        return f"{heading[1]}{_in_quotes(heading[2])}{heading[3]}"
    if not (setting := _SETTING.fullmatch(line)):
        return line
    key, value = setting[1], setting[2].strip()
    bare = value.partition("#")[0]
    list_goes_on = bare.startswith("[") and "]" not in bare
    if not list_goes_on and _strictly(f"value = {value}") is None:
        value = _in_quotes(bare)
    return f"{_in_quotes(key)} = {value}"


def _in_quotes(text: str) -> str:
    return json.dumps(text.strip(_QUOTES), ensure_ascii=False)


def _explained(complaint: str, lines: list[str]) -> Problem:
    found = _LINE_NUMBER.search(complaint)
    row = min(int(found[1]), len(lines)) if found else len(lines)
    line = quoted(lines[row - 1])
    if complaint.startswith("Cannot declare") and "location" in line.lower():
        return Problem("Each location's heading needs two brackets: [[location]].", row)
    if complaint.startswith("Cannot"):
        return Problem(f"{line} repeats a heading or a setting from an earlier line.", row)
    if complaint.startswith(("Unclosed array", "Invalid value")):
        return Problem(f"A list is wrong at or before {line}. Is a comma or a ] missing?", row)
    return Problem(
        f"{line} cannot be read. A board file has headings such as [megatron], "
        "and settings such as space = 40.",
        row,
    )
