"""`playmat print`."""

import inspect
import re
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import fields
from pathlib import Path
from typing import Annotated, Any, Final, get_args

import typer
from rich.progress import Progress

from playmat.cli.flags import GameId, Json, Settings, split
from playmat.cli.output import faults_as_json, new_console, print_json, problems_as_json
from playmat.cli.settings import read_settings, typed_path
from playmat.core.errors import InputError
from playmat.core.files import write_atomically
from playmat.core.text import counted, tidy
from playmat.printing import Order, make_pdf

_COPIES = re.compile(r"(\d{1,9})\s*[x×]?\s+(.+)", re.IGNORECASE)


def print_game(
    game: GameId,
    output: Annotated[
        Path | None,
        typer.Option("--output", "-o", metavar="FILE", help="Default: GAME.pdf.", readable=False),
    ] = None,
    settings: Settings = None,
    as_json: Json = False,
    **flags: Any,
) -> None:
    """Make a PDF of a game, a deck or chosen cards, to print and play."""
    with faults_as_json(as_json, warnings=[]):
        kind, options = read_settings(game, settings)
        file = output or Path(f"{kind.id}.pdf")
        _check_target(file)
        for name, (_, parse) in _TYPED_AS.items():
            if (text := flags.pop(name)) is not None:
                flags[name] = parse(text)
        order, stderr = Order(kind.id, options, **flags), new_console(stderr=True)
        with Progress(console=stderr, transient=True, disable=not stderr.is_terminal) as bar:
            task = bar.add_task("Drawing", total=None)
            pdf, pages, warnings = make_pdf(
                order, lambda done, steps: bar.update(task, completed=done, total=steps)
            )
        write_atomically(file, pdf)
    if as_json:
        print_json({"file": str(file), "pages": pages, "warnings": problems_as_json(warnings)})
        return
    for warning in warnings:
        stderr.print(f"Warning: {warning}", style="yellow", soft_wrap=True)
    done = f"Wrote {tidy(str(file))}: {counted(pages, 'page')}. The first says how to print them."
    new_console().print(done, soft_wrap=True)


def _check_target(file: Path) -> None:
    """Before any work is done, and so that a slip such as `-o cards.csv` loses nothing."""
    if not file.parent.is_dir():
        raise InputError("The file cannot be written: its folder does not exist.", str(file))
    if not file.exists():
        return
    if file.is_file():
        with file.open("rb") as existing:
            if existing.read(5) in (b"%PDF-", b""):
                return
    raise InputError("This is not a PDF, so it is not replaced. Choose another name.", str(file))


def _deck(text: str) -> str | Path:
    """A bare word is a shipped deck, unless there is such a file."""
    path = typed_path(text)
    return text if text.isalpha() and not path.is_file() else path


def _copies(entries: list[str]) -> Counter[str]:
    copies: Counter[str] = Counter()
    for entry in map(tidy, entries):
        found = _COPIES.fullmatch(entry)
        copies[found[2] if found else entry] += int(found[1]) if found else 1
    return copies


_TYPED_AS: Final[dict[str, tuple[object, Callable[[Any], object]]]] = {
    "parts": (str | None, split),
    "decks": (list[str] | None, lambda texts: [_deck(text) for text in texts]),
    "cards": (list[str] | None, _copies),
}
"""The fields of an order that are typed in a form of their own, and what reads each."""


def _order_flags() -> Iterator[inspect.Parameter]:
    """A typer parameter for each field of an order that declares a `Flag`."""
    for field in fields(Order)[2:]:
        kind, flag = get_args(field.type)
        default = field.default
        if field.name in _TYPED_AS:
            kind, default = _TYPED_AS[field.name][0], None
        name = flag.name or f"--{field.name.replace('_', '-')}"
        option = typer.Option(default, name, metavar=flag.metavar, help=flag.help)
        yield inspect.Parameter(field.name, _OWN[0].kind, default=option, annotation=kind)


_OWN = [*inspect.signature(print_game).parameters.values()]
print_game.__signature__ = inspect.Signature([*_OWN[:2], *_order_flags(), *_OWN[2:-1]])  # type: ignore[attr-defined]
