"""The bot for each level of tic-tac-toe."""

from typing import Final

from playmat.core.state import Action
from playmat.games.tictactoe.rules import BIT, LINE_WITHIN, TicTacToeState
from playmat.games.tictactoe.strategy.search import ranked, sides, wins
from playmat.sdk.bot import Bot

_CENTRE: Final = "b2"
_CORNERS: Final = ("a1", "a3", "c1", "c3")
_DIAGONALS: Final = tuple(
    sum(BIT[end] for end in (_CENTRE, *ends)) for ends in (("a1", "c3"), ("a3", "c1"))
)
_SEES_A_STRAIGHT_THREAT: Final = 0.75
_SEES_A_SLANTING_THREAT: Final = 0.4


class TicTacToeEasy(Bot[TicTacToeState]):
    """Builds a line of its own, and often overlooks a threat, a diagonal one above all."""

    def choose(self, state: TicTacToeState) -> Action:
        (mine, theirs), free, rng = sides(state), state.legal_actions(), self.rng_for(state)
        seen = [each for each in wins(theirs, mine) if rng.random() < _chance_to_see(theirs, each)]
        threats = [square for square in free if wins(mine | BIT[square], theirs)]
        return rng.choice(wins(mine, theirs) or seen or threats or free)


def _chance_to_see(theirs: int, square: Action) -> float:
    slants = LINE_WITHIN[theirs | BIT[square]] in _DIAGONALS
    return _SEES_A_SLANTING_THREAT if slants else _SEES_A_STRAIGHT_THREAT


class TicTacToeNormal(Bot[TicTacToeState]):
    """Wins, else blocks, else takes the centre, else a corner. A fork beats it."""

    def choose(self, state: TicTacToeState) -> Action:
        (mine, theirs), free = sides(state), state.legal_actions()
        centre = [square for square in free if square == _CENTRE]
        corners = [square for square in free if square in _CORNERS]
        best = wins(mine, theirs) or wins(theirs, mine) or centre or corners or free
        return self.rng_for(state).choice(best)


class TicTacToeHard(Bot[TicTacToeState]):
    """Never loses and wins as soon as it can. In a drawn game it sets the most traps."""

    def choose(self, state: TicTacToeState) -> Action:
        merits = ranked(*sides(state))
        best = max(merits.values())
        return self.rng_for(state).choice([square for square in merits if merits[square] == best])


LEVELS: Final = {"easy": TicTacToeEasy, "normal": TicTacToeNormal, "hard": TicTacToeHard}
