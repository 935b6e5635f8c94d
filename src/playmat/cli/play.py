"""`playmat play`: a game in the terminal."""

from pathlib import Path
from typing import Annotated

import typer

from playmat.bots import LEVELS
from playmat.cli.flags import Seed, Settings, seed_or_any
from playmat.cli.terminal.keyboard import Keyboard
from playmat.cli.terminal.session import Session
from playmat.cli.terminal.setup import PlayFlags, set_up


def play(
    game: Annotated[
        str | None, typer.Argument(metavar="GAME", help="A game's id. Leave it out to pick one.")
    ] = None,
    seats: Annotated[
        str | None,
        typer.Option(
            metavar="WHO,WHO",
            help=f"Any of: human, {', '.join(LEVELS)}, or module:Class for a bot of your own. "
            "Default: you against normal bots.",
        ),
    ] = None,
    names: Annotated[
        str | None, typer.Option(metavar="NAME,NAME", help="What to call the seats, in order.")
    ] = None,
    save: Annotated[
        Path | None, typer.Option(metavar="FILE", readable=False, help="Keep the game in a file.")
    ] = None,
    resume: Annotated[
        Path | None, typer.Option(metavar="FILE", readable=False, help="Go on with a saved game.")
    ] = None,
    open_hands: Annotated[
        bool, typer.Option("--open-hands", help="No curtain between people with secret hands.")
    ] = False,
    settings: Settings = None,
    seed: Seed = None,
) -> None:
    """Play a game in the terminal."""
    keyboard = Keyboard()
    match, saves = set_up(PlayFlags(game, seats, names, settings, save, resume), keyboard)
    raise typer.Exit(Session(match, keyboard, saves, seed_or_any(seed), open_hands).run())
