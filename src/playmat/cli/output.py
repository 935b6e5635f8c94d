"""What commands print with: a console for people, and JSON for programs."""

import json
from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from rich.console import Console

from playmat.core.errors import InputError, Problem


def new_console(*, stderr: bool = False) -> Console:
    """A console on which a string is only ever text."""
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
