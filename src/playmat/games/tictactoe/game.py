"""Tic-tac-toe as a `Game`: its rules under some options, and what it provides."""

from collections.abc import Sequence

from playmat.core.state import Action
from playmat.games.colours import ColouredGame
from playmat.games.tictactoe.options import TicTacToeOptions
from playmat.games.tictactoe.rules import SQUARES, TicTacToeState
from playmat.games.tictactoe.wording import TicTacToeWording
from playmat.sdk.game import Provides


class TicTacToe(ColouredGame):
    id = "tictactoe"
    title = "Tic-tac-toe"
    summary = "Three shields in a row."
    list_order = 3
    options_type = TicTacToeOptions
    options: TicTacToeOptions
    provides = Provides(
        __package__,
        terminal="terminal:draw",
        picture="picture:TicTacToePicture",
        levels="strategy.levels:LEVELS",
        analyst="strategy.analyst:TicTacToeAnalyst",
        printables="printables:TicTacToePrintables",
        observer="observer:TicTacToeObserver",
    )

    def new_state(self) -> TicTacToeState:
        state = TicTacToeState()
        state.game = self
        return state

    def all_actions(self) -> Sequence[Action]:
        return SQUARES

    def wording(self, names: Sequence[str]) -> TicTacToeWording:
        return TicTacToeWording(names)


GAME = TicTacToe
