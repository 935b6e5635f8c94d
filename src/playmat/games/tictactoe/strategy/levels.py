"""The bot for each level of tic-tac-toe."""

from typing import Final

from playmat.core.state import Action
from playmat.games.tictactoe.rules import TicTacToeState
from playmat.games.tictactoe.strategy.heuristic import TicTacToeEasy, TicTacToeNormal
from playmat.games.tictactoe.strategy.search import ranked, sides
from playmat.sdk.bot import Bot


class TicTacToeHard(Bot[TicTacToeState]):
    """Never loses and wins as soon as it can. In a drawn game it sets the most traps."""

    def choose(self, state: TicTacToeState) -> Action:
        merits = ranked(*sides(state))
        best = max(merits.values())
        return self.rng_for(state).choice([square for square in merits if merits[square] == best])


LEVELS: Final = {
    "easy": TicTacToeEasy,
    "normal": TicTacToeNormal,
    "hard": TicTacToeHard,
}
