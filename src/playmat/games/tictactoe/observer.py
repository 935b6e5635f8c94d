"""Tic-tac-toe as numbers."""

from playmat.core.state import View
from playmat.sdk.observer import Observer, Parts


class TicTacToeObserver(Observer):
    def observe(self, view: View, seat: int) -> Parts:
        owners = view["board"].values()
        return {
            "own": [float(owner == seat) for owner in owners],
            "enemy": [float(owner == 1 - seat) for owner in owners],
            "empty": [float(owner is None) for owner in owners],
        }
