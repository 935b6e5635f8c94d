"""`playmat deck`: checks a deck list, or exports a shipped one."""

from pathlib import Path
from typing import Annotated

import typer

from playmat.cli.checks import report
from playmat.cli.flags import Force, Json, Settings
from playmat.cli.output import faults_as_json
from playmat.cli.settings import load_game, load_unplayed
from playmat.core.errors import Checked, OptionError
from playmat.core.files import write_files
from playmat.core.text import counted, fold, listed, quoted, tidy
from playmat.games.catalog import all_games
from playmat.sdk.components import DeckBuilder
from playmat.sdk.game import Game

app = typer.Typer(help="Check a deck list, or export one to edit.", no_args_is_help=True)

ItsGame = Annotated[
    str | None,
    typer.Option("--game", metavar="GAME", help="Its game, if more than one has decks."),
]


@app.command()
def check(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="The deck list.", readable=False)],
    game: ItsGame = None,
    settings: Settings = None,
    as_json: Json = False,
) -> None:
    """Say whether a deck is legal, and if not, why."""
    with faults_as_json(as_json, cards={}, warnings=[]):
        loaded = load_unplayed(game or _game_with_decks(), settings)
        deck, problems, warnings = _decks_of(loaded, "check").read(file)
    contents = f"{counted(sum(deck.counts.values()), 'card')}, {len(deck.counts)} different"
    if problems and not settings:
        contents += ", checked against Playmat's own cards (for yours, add --set cards=FILE)"
    report(Checked(deck.counts, problems, warnings), file, contents, as_json)


@app.command()
def export(
    deck: Annotated[str, typer.Argument(metavar="DECK", help="A shipped deck's name.")],
    file: Annotated[Path, typer.Argument(metavar="FILE", help="The new list.", readable=False)],
    game: ItsGame = None,
    force: Force = False,
) -> None:
    """Write a shipped deck's list to a text file, for you to edit."""
    decks = _decks_of(load_game(game or _game_with_decks(), None), "export")
    if fold(deck) not in decks.shipped:
        known = f" The shipped decks are {listed(decks.shipped)}."
        raise OptionError(f"There is no deck {quoted(deck)}.{known}")
    text = decks.write(decks.read(deck).value)
    write_files(file.parent, {file.name: text.encode()}, overwrite=force)
    print(f"Wrote {tidy(str(file))}.")


def _decks_of(game: Game, verb: str) -> DeckBuilder:
    if (components := game.components()) and (decks := components.decks()):
        return decks
    raise OptionError(f"{game.title} has no decks to {verb}.")


def _game_with_decks() -> str:
    components = {game.id: game.load({}).components() for game in all_games()}
    with_decks = [game_id for game_id, each in components.items() if each and each.decks()]
    if len(with_decks) != 1:
        raise OptionError("Say with --game which game the deck is for.")
    return with_decks[0]
