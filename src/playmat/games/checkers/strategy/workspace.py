"""All the memory of one search, and the scale of its scores."""

from typing import Final

from playmat.games.checkers.rules.moves import MOVES
from playmat.games.checkers.rules.state import QUIET_MOVES_EACH

WIN: Final = 1_000_000
"""A win here and now. A win that is further off scores one less for each ply."""
DECISIVE: Final = WIN - 1000
MAX_PLY: Final = 100
QUIET_PLIES: Final = 2 * QUIET_MOVES_EACH
ROUTES: Final = 1 << 12
"""A route is a move's first and last square, in six bits each."""
MOVE_ROOM: Final = 4096
"""No list of moves begins beyond this, which leaves room for the longest that there could be."""
WEIGHTS: Final = 1024


class Workspace:
    """One search's memory: only ints and lists of them, so that numba can use a record instead."""

    def __init__(self, table_entries: int = 1 << 10) -> None:
        self.must_capture = 0
        self.positions = 0
        self.limit = 0
        """Once `positions` passes this, the search unwinds, and its score means nothing."""
        self.weights = [0] * WEIGHTS
        self.moves = [0] * (MOVE_ROOM + len(MOVES))
        self.first_move = [0] * (MAX_PLY + 2)
        """Where each ply's list begins in `moves`."""
        self.line = [0] * (QUIET_PLIES + MAX_PLY + 1)
        """The keys of the positions that led here, with ply 0 at `QUIET_PLIES`."""
        self.history = [0] * ROUTES
        """The history heuristic: how well each route has done so far."""
        self.table = [0] * (2 * table_entries)
