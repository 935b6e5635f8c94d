"""Turns a tic-tac-toe view into numbers for learning agents."""

from playmat.games.tictactoe.rules import TicTacToeView
from playmat.sdk.observer import Observer, Parts, one_hot


class TicTacToeObserver(Observer[TicTacToeView]):
    def observe(self, view: TicTacToeView, seat: int) -> Parts:
        owners = view["board"].values()
        return {
            "own": one_hot(seat, owners),
            "enemy": one_hot(1 - seat, owners),
            "empty": one_hot(None, owners),
        }
