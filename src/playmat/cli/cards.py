"""`playmat cards`: checks a file of cards, or exports a game's own."""

from pathlib import Path
from typing import Annotated

import typer

from playmat.cli.checks import report
from playmat.cli.flags import Force, GameId, Json, Settings
from playmat.cli.output import faults_as_json
from playmat.cli.settings import load_game, load_unplayed
from playmat.core.errors import OptionError
from playmat.core.files import write_files
from playmat.core.text import counted, tidy

app = typer.Typer(help="Check a file of cards, or export one to edit.", no_args_is_help=True)


@app.command()
def check(
    game: GameId,
    file: Annotated[Path, typer.Argument(metavar="FILE", help="The cards.", readable=False)],
    settings: Settings = None,
    as_json: Json = False,
) -> None:
    """List all that is wrong with a file of cards, by row and column."""
    with faults_as_json(as_json, cards=[], warnings=[]):
        loaded = load_game(game, settings)
        if (components := loaded.components()) is None:
            raise OptionError(f"{loaded.title} has no cards to check.")
        found = components.list_cards(file)
    counts = (card.get("count") for card in found.value)
    copies = sum(count if isinstance(count, int) else 1 for count in counts)
    contents = counted(len(found.value), "card")
    if copies != len(found.value):
        contents += f", {counted(copies, 'copy', 'copies')}"
    report(found, file, contents, as_json)


@app.command()
def export(
    game: GameId,
    file: Annotated[
        Path,
        typer.Argument(
            metavar="FILE",
            help="Its ending gives the format: .xlsx, .csv, .tsv or .zip; .toml for a board.",
            readable=False,
        ),
    ],
    settings: Settings = None,
    force: Force = False,
) -> None:
    """Write a game's cards or board to a file, for you to edit."""
    loaded = load_unplayed(game, settings)
    if (components := loaded.components()) is None:
        raise OptionError(f"{loaded.title} has no cards to export.")
    files = components.export(components.loaded(), file.name)
    write_files(file.parent, files, overwrite=force)
    name, pictures = tidy(str(file)), len(files) - 1
    beside = f", with {counted(pictures, 'picture')} beside it" if pictures else ""
    print(f"Wrote {name}{beside}. To play with it, add --set {components.option}={name}")
