"""The standard streams: any encoding, a reader that leaves early, and output as JSON."""

from __future__ import annotations

import codecs
import io
import json
import os
import sys
import unicodedata
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

from playmat.core.errors import InputError, Problem
from playmat.core.text import fold

if TYPE_CHECKING:
    from rich.console import Console

_NEAREST = "playmat-nearest"
_SHAPES = {
    " AND ": "+",
    "HORIZONTAL": "-",
    "VERTICAL": "|",
    "MULTIPLICATION": "x",
    "MIDDLE DOT": ".",
    "RIGHT": ">",
    "LEFT": "<",
    "WHITE": "o",
    "BLACK": "*",
    "BULLET": "*",
    "BLOCK": "#",
    "SHADE": ".",
}


def prepare() -> None:
    """Let no character and no missing stream stop a command."""
    codecs.register_error(_NEAREST, _nearest_ascii)
    for name, errors in (("stdin", "replace"), ("stdout", _NEAREST), ("stderr", _NEAREST)):
        stream = getattr(sys, name)
        if stream is None:
            setattr(sys, name, io.StringIO())
        elif isinstance(stream, io.TextIOWrapper) and stream.errors != errors:
            stream.reconfigure(errors=errors)


def finish() -> None:
    """Drop output that nobody is left to read, about which Python would complain as it exits."""
    for stream in (sys.stdout, sys.stderr):
        try:
            stream.flush()
        except OSError:
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())


def new_console(*, stderr: bool = False) -> Console:
    """A console on which a string is only ever text."""
    from rich.console import Console

    return Console(stderr=stderr, markup=False, emoji=False, highlight=False)


def print_json(data: object) -> None:
    print(json.dumps(data), flush=True)


def problems_as_json(problems: Iterable[Problem]) -> list[dict[str, object]]:
    return [{"row": row, "column": column, "message": text} for text, row, column in problems]


@contextmanager
def faults_as_json(wanted: bool, **rest: object) -> Iterator[None]:
    """Give a program that asked for JSON its refusal as JSON too, beside the keys in `rest`."""
    try:
        yield
    except InputError as error:
        if wanted:
            print_json({**rest, "problems": problems_as_json(error.problems)})
        raise


def _nearest_ascii(error: UnicodeError) -> tuple[str, int]:
    """One character for each that the terminal lacks, so that boards stay in line."""
    assert isinstance(error, UnicodeEncodeError)
    return "".join(map(_stand_in, error.object[error.start : error.end])), error.end


def _stand_in(character: str) -> str:
    plain = fold(character)[:1]
    if plain and plain.isascii():
        return plain.upper() if character.isupper() else plain
    name = unicodedata.name(character, "")
    return next((shape for word, shape in _SHAPES.items() if word in name), "?")
