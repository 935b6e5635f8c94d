"""`playmat cards`."""

from pathlib import Path
from typing import Annotated

import typer

from playmat.cli.flags import GameId, Json, Settings
from playmat.cli.streams import faults_as_json
from playmat.core.text import counted

app = typer.Typer(help="Check a file of cards.", no_args_is_help=True)


@app.command()
def check(
    game: GameId,
    file: Annotated[Path, typer.Argument(metavar="FILE", help="The cards.", readable=False)],
    settings: Settings = None,
    as_json: Json = False,
) -> None:
    """List all that is wrong with a file of cards, by row and column."""
    from playmat.cli.checks import report
    from playmat.cli.settings import load_game

    with faults_as_json(as_json, cards=[], warnings=[]):
        found = load_game(game, settings).check_cards(file)
    counts = (card.get("count") for card in found.cards)
    copies = sum(count if isinstance(count, int) else 1 for count in counts)
    contents = f"{counted(len(found.cards), 'card')}, {counted(copies, 'copy', 'copies')}"
    report(found, file, contents, as_json)
