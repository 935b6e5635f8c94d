from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, Annotated

from playmat.core.colours import Colour, ColouredGame, about_first_colour
from playmat.core.options import TwoPlayerOptions
from playmat.core.state import Action, View
from playmat.games.tictactoe.rules import SQUARES, TicTacToeState
from playmat.games.tictactoe.wording import TicTacToeWording

if TYPE_CHECKING:
    from rich.console import RenderableType

    from playmat.core.analyst import Analyst
    from playmat.core.bot import Bot
    from playmat.core.box import Box
    from playmat.core.observer import Observer
    from playmat.core.picture import Picture


class TicTacToeOptions(TwoPlayerOptions):
    first: Annotated[
        Colour,
        about_first_colour("First to play", "The colour of the first seat, which starts.", "TTT-1"),
    ] = "red"


class TicTacToe(ColouredGame):
    id = "tictactoe"
    title = "Tic-tac-toe"
    summary = "Three shields in a row."
    shelf = 3
    options_type = TicTacToeOptions
    options: TicTacToeOptions

    def new_state(self) -> TicTacToeState:
        state = TicTacToeState()
        state.game = self
        return state

    def all_actions(self) -> Sequence[Action]:
        return SQUARES

    def wording(self, names: Sequence[str]) -> TicTacToeWording:
        return TicTacToeWording(names)

    def terminal_board(self, view: View, names: Sequence[str]) -> RenderableType:
        from playmat.games.tictactoe.terminal import draw

        return draw(view, names, self.colours)

    def picture(self) -> Picture:
        from playmat.games.tictactoe.picture import TicTacToePicture

        return TicTacToePicture(self.colours)

    def strategy(self, level: str) -> type[Bot] | None:
        from playmat.games.tictactoe.strategy import LEVELS

        return LEVELS.get(level)

    def analyst(self) -> Analyst:
        from playmat.games.tictactoe.analyst import TicTacToeAnalyst

        return TicTacToeAnalyst()

    def box(self) -> Box:
        from playmat.games.tictactoe.box import TicTacToeBox

        return TicTacToeBox(self)

    def observer(self) -> Observer:
        from playmat.games.tictactoe.observer import TicTacToeObserver

        return TicTacToeObserver(self)


GAME = TicTacToe
