"""The options of tic-tac-toe."""

from typing import Annotated

from playmat.core.options import TwoPlayerOptions
from playmat.games.colours import Colour, about_first_colour


class TicTacToeOptions(TwoPlayerOptions):
    first: Annotated[
        Colour,
        about_first_colour("First to play", "The colour of the first seat, which starts.", "TTT-1"),
    ] = "red"
