"""Tic-tac-toe's events and prompt, as sentences."""

from collections.abc import Sequence

from playmat.core.state import Action
from playmat.games.tictactoe.rules import PLACED, Placement, TicTacToeView
from playmat.sdk.wording import Wording, words


class TicTacToeWording(Wording[TicTacToeView]):
    @words(PLACED)
    def _placed(self, placed: Placement) -> str:
        return f"{self.names[placed['seat']]} places a shield on {placed['square']}."

    def move_name(self, view: TicTacToeView, run: Sequence[Action]) -> str:
        return f"place a shield on {run[0]}"

    def prompt(self, view: TicTacToeView, seat: int) -> str:
        return "Place a shield on an empty square."
