"""Bots for tic-tac-toe."""

from typing import Final

from playmat.core.state import Action, State
from playmat.games.tictactoe.rules import BIT, LINE_WITHIN
from playmat.games.tictactoe.strategy.search import ranked, sides, wins
from playmat.sdk.bot import Bot

_CENTRE: Final = ("b2",)
_CORNERS: Final = ("a1", "a3", "c1", "c3")
_DIAGONALS: Final = tuple(
    sum(BIT[end] for end in ("b2", *ends)) for ends in (("a1", "c3"), ("a3", "c1"))
)
_SEES_A_STRAIGHT_THREAT: Final = 0.75
_SEES_A_SLANTING_THREAT: Final = 0.4


class Child(Bot):
    """Is busy with a line of its own, and so overlooks threats, slanting ones above all."""

    def choose(self, state: State) -> Action:
        (mine, theirs), free, rng = sides(state), state.legal_actions(), self.rng_for(state)
        wishes = (
            wins(mine, theirs),
            [square for square in wins(theirs, mine) if rng.random() < _plainness(theirs, square)],
            [square for square in free if wins(mine | BIT[square], theirs)],
        )
        return rng.choice(next(filter(None, wishes), free))


def _plainness(theirs: int, square: Action) -> float:
    slants = LINE_WITHIN[theirs | BIT[square]] in _DIAGONALS
    return _SEES_A_SLANTING_THREAT if slants else _SEES_A_STRAIGHT_THREAT


class RuleOfThumb(Bot):
    """Wins, else blocks, else takes the centre, else a corner. A fork beats it."""

    def choose(self, state: State) -> Action:
        (mine, theirs), free = sides(state), state.legal_actions()
        wishes = (
            wins(mine, theirs),
            wins(theirs, mine),
            [square for square in free if square in _CENTRE],
            [square for square in free if square in _CORNERS],
        )
        return self.rng_for(state).choice(next(filter(None, wishes), free))


class Perfect(Bot):
    """Never loses and wins as soon as it can. In a drawn game it sets the most traps."""

    def choose(self, state: State) -> Action:
        merits = ranked(*sides(state))
        best = max(merits.values())
        return self.rng_for(state).choice([square for square in merits if merits[square] == best])


LEVELS: Final[dict[str, type[Bot]]] = {"easy": Child, "normal": RuleOfThumb, "hard": Perfect}
