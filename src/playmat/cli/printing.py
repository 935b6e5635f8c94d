"""`playmat print`."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated

import typer

from playmat.cli.flags import GameId, Json, Settings, split
from playmat.cli.output import faults_as_json, new_console, print_json, problems_as_json
from playmat.core.errors import InputError
from playmat.core.text import counted, tidy

_COPIES = re.compile(r"(\d{1,9})\s*[x×]?\s+(.+)", re.IGNORECASE)


def print_game(
    game: GameId,
    output: Annotated[
        Path | None,
        typer.Option("--output", "-o", metavar="FILE", help="Default: GAME.pdf.", readable=False),
    ] = None,
    paper: Annotated[str, typer.Option(metavar="a4|letter", help="The size of paper.")] = "a4",
    parts: Annotated[
        str | None,
        typer.Option(metavar="PART,PART", help="Only these: rules, board, cards, pieces, aids."),
    ] = None,
    decks: Annotated[
        list[str] | None,
        typer.Option("--deck", metavar="DECK", help="A deck's name or file; repeat for more."),
    ] = None,
    cards: Annotated[
        list[str] | None,
        typer.Option("--card", metavar="CARD", help='A card, such as "3 Hook"; repeat for more.'),
    ] = None,
    every_card: Annotated[bool, typer.Option("--every-card", help="One of each card.")] = False,
    changed: Annotated[
        bool, typer.Option("--changed", help="One of each card that you added or changed.")
    ] = False,
    backs: Annotated[bool, typer.Option(help="Cards' backs, for two-sided printing.")] = True,
    bleed: Annotated[bool, typer.Option("--bleed", help="3 mm to spare round each card.")] = False,
    save_ink: Annotated[bool, typer.Option("--save-ink", help="Outlines on white.")] = False,
    settings: Settings = None,
    as_json: Json = False,
) -> None:
    """Make a PDF of a game, a deck or chosen cards, to print and play."""
    from playmat.cli.settings import read_settings
    from playmat.core.files import write_atomically
    from playmat.printing import Order, make_pdf

    with faults_as_json(as_json, warnings=[]):
        kind, options = read_settings(game, settings)
        file = output or Path(f"{kind.id}.pdf")
        _check_target(file)
        order = Order(
            kind.id,
            options,
            paper=paper,
            bleed=bleed,
            backs=backs,
            save_ink=save_ink,
            parts=split(parts) if parts is not None else (),
            decks=[_deck(text) for text in decks or ()],
            cards=_copies(cards or []),
            every_card=every_card,
            changed=changed,
        )
        with _progress_bar() as progress:
            pdf, pages, warnings = make_pdf(order, progress)
        write_atomically(file, pdf)
    if as_json:
        print_json({"file": str(file), "pages": pages, "warnings": problems_as_json(warnings)})
        return
    for warning in warnings:
        new_console(stderr=True).print(f"Warning: {warning}", style="yellow", soft_wrap=True)
    done = f"Wrote {tidy(str(file))}: {counted(pages, 'page')}. The first says how to print them."
    new_console().print(done, soft_wrap=True)


@contextmanager
def _progress_bar() -> Iterator[Callable[[int, int], object]]:
    from rich.progress import Progress

    console = new_console(stderr=True)
    with Progress(console=console, transient=True, disable=not console.is_terminal) as bar:
        task = bar.add_task("Drawing", total=None)
        yield lambda done, steps: bar.update(task, completed=done, total=steps)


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
    from playmat.cli.settings import typed_path

    path = typed_path(text)
    return text if text.isalpha() and not path.is_file() else path


def _copies(entries: list[str]) -> Counter[str]:
    copies: Counter[str] = Counter()
    for entry in map(tidy, entries):
        found = _COPIES.fullmatch(entry)
        copies[found[2] if found else entry] += int(found[1]) if found else 1
    return copies
