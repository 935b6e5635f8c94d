"""Tic-tac-toe as numbers."""

from playmat.core.observer import Observer, Parts
from playmat.core.state import View


class TicTacToeObserver(Observer):
    def observe(self, view: View, seat: int) -> Parts:
        owners = view["board"].values()
        return {
            "own": [float(owner == seat) for owner in owners],
            "enemy": [float(owner == 1 - seat) for owner in owners],
            "empty": [float(owner is None) for owner in owners],
        }
