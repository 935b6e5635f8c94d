"""Tic-tac-toe worked out in full, and the threats by which a player understands it."""

from functools import cache

from playmat.core.state import Action
from playmat.games.tictactoe.rules import BIT, FULL, LINE_WITHIN, TicTacToeState
from playmat.sdk.bot import seat_to_act


def sides(state: TicTacToeState) -> tuple[int, int]:
    """The squares of the seat to act, and the other seat's."""
    seat = seat_to_act(state)
    return state.held[seat], state.held[1 - seat]


def empty(mine: int, theirs: int) -> list[Action]:
    return [square for square, bit in BIT.items() if not bit & (mine | theirs)]


def wins(mine: int, theirs: int) -> list[Action]:
    """The squares that would complete a line of mine."""
    return [square for square in empty(mine, theirs) if LINE_WITHIN[mine | BIT[square]]]


def forks(mine: int, theirs: int) -> list[Action]:
    """The squares that would leave me two ways to win."""
    return [square for square in empty(mine, theirs) if len(wins(mine | BIT[square], theirs)) > 1]


def scores(mine: int, theirs: int) -> dict[Action, int]:
    """Where each of my moves leads with best play: above 0 wins, below 0 loses, and 0 draws.

    The size is one more than the squares left empty, so a quick win and a slow loss score best.
    """
    return {square: -_score(theirs, mine | BIT[square]) for square in empty(mine, theirs)}


@cache
def _score(mine: int, theirs: int) -> int:
    if LINE_WITHIN[theirs]:
        return -1 - (FULL ^ mine ^ theirs).bit_count()
    return max(scores(mine, theirs).values(), default=0)


def traps(mine: int, theirs: int, square: Action) -> int:
    """How many of the replies to this move would lose. A plain threat is no trap: anyone blocks."""
    mine |= BIT[square]
    return 0 if wins(mine, theirs) else sum(score < 0 for score in scores(theirs, mine).values())


def ranked(mine: int, theirs: int) -> dict[Action, tuple[int, bool, int]]:
    """Each move's merit: its score, then that it blocks, then the traps that it sets."""
    blocks = wins(theirs, mine)
    return {
        square: (score, square in blocks, 0 if score else traps(mine, theirs, square))
        for square, score in scores(mine, theirs).items()
    }
