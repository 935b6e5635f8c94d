"""Draws the grid for the terminal."""

from collections.abc import Sequence

from rich.text import Text

from playmat.games.tictactoe.game import TicTacToe
from playmat.games.tictactoe.rules import TicTacToeView

_SHIELDS = {"red": ("X", "bold bright_red"), "purple": ("O", "bold medium_purple1")}


def draw(game: TicTacToe, view: TicTacToeView, names: Sequence[str]) -> Text:
    colours = game.colours

    def cell(square: str) -> Text:
        owner = view["board"][square]
        if owner is None:
            return Text("   ")
        mark, style = _SHIELDS[colours[owner]]
        return Text(f" {mark} ", f"{style} reverse" if square in view["line"] else style)

    rows = [
        Text.assemble(f"{row} ", Text("│").join(cell(column + row) for column in "abc"))
        for row in "321"
    ]
    key = Text("   ").join(
        Text.assemble(_SHIELDS[colour], f" {name}")
        for colour, name in zip(colours, names, strict=True)
    )
    return Text.assemble(Text("\n  ───┼───┼───\n").join(rows), "\n   a   b   c\n\n", key)
