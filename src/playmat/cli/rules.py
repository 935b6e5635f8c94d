"""`playmat rules`: shows a game's rules and options."""

from playmat.cli.flags import GameId
from playmat.cli.output import new_console
from playmat.cli.terminal import drawing
from playmat.core.text import fold
from playmat.games.catalog import game_type

_WIDEST = 100


def rules(game: GameId) -> None:
    """Show a game's rules and its options."""
    console = new_console()
    console.print(drawing.rules(game_type(fold(game))), width=min(console.width, _WIDEST))
