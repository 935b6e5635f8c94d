"""`playmat deck`."""

from pathlib import Path
from typing import Annotated

import typer

from playmat.cli.flags import Json, Settings
from playmat.cli.streams import faults_as_json
from playmat.core.errors import OptionError
from playmat.core.text import counted

app = typer.Typer(help="Check a deck list.", no_args_is_help=True)


@app.command()
def check(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="The deck list.", readable=False)],
    game: Annotated[
        str | None,
        typer.Option("--game", metavar="GAME", help="Its game, if more than one has decks."),
    ] = None,
    settings: Settings = None,
    as_json: Json = False,
) -> None:
    """Say whether a deck is legal, and if not, why."""
    from playmat.cli.checks import report
    from playmat.cli.settings import load_game

    with faults_as_json(as_json, cards={}, warnings=[]):
        found = load_game(game or _game_with_decks(), settings).check_deck(file)
    contents = f"{counted(sum(found.cards.values()), 'card')}, {len(found.cards)} different"
    report(found, file, contents, as_json)


def _game_with_decks() -> str:
    from playmat.core.game import Game
    from playmat.games import all_games

    with_decks = [game.id for game in all_games() if game.check_deck is not Game.check_deck]
    if len(with_decks) != 1:
        raise OptionError("Say with --game which game the deck is for.")
    return with_decks[0]
