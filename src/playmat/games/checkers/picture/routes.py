"""The legal moves as choices on the page: a piece, then each square that it lands on."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import pairwise

from playmat.core.state import Action
from playmat.core.text import counted, listed
from playmat.games.checkers.rules.moves import MOVES
from playmat.sdk.picture import Choice


def piece_pick(square: int) -> str:
    return f"piece {square}"


class Routes:
    """The squares that the legal captures start from, land on and can stop at."""

    def __init__(self, actions: Sequence[Action], capture_due: bool) -> None:
        self._moves = [MOVES[action] for action in actions]
        self._captures = captures = [move for move in self._moves if move.captured]
        self.jumpers = {move.path[0] for move in captures}
        self.forced = listed(sorted(self.jumpers), "or") if capture_due else ""
        """The squares, in words, from one of which a capture must be made."""
        self.landings = {square for move in captures for square in move.path[1:]}
        self.halts: defaultdict[int, set[int]] = defaultdict(set)
        """Each square from which a jump can go on, with the squares that it is reached from."""
        for move in captures:
            for start, landing in pairwise(move.path[:-1]):
                self.halts[landing].add(start)

    def choices(self) -> Iterator[Choice]:
        """CHK-3: a capture that could go on is only made when the player says to stop."""
        unfinished = {
            move.path[:end] for move in self._captures for end in range(2, len(move.path))
        }
        for move in self._moves:
            picks = (piece_pick(move.path[0]), *map(str, move.path[1:]))
            if move.path in unfinished:
                note = f"Stopping here captures {counted(len(move.path) - 1, 'piece')}."
                yield Choice((move.name,), picks, "Stop here", note)
            else:
                yield Choice((move.name,), picks)
