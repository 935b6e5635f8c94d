"""Every path that a piece could take on an empty board."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise
from typing import Final

from playmat.core.state import Action
from playmat.games.checkers.rules.board import BIT, BOARD, SQUARE, SQUARES

KING: Final = 2
"""A kind of piece. The other two are the men of seats 0 and 1, which go by the seat's number."""

_SHIFTS: Final = ((4, 5), (-5, -4), (-5, -4, 4, 5))
"""CHK-2, CHK-4: a man goes forward and a King both ways."""


@dataclass(slots=True)
class CheckersMove:
    """A path, by its squares' numbers. `start`, `end` and `captured` are bits."""

    name: Action
    path: tuple[int, ...]
    start: int
    end: int
    captured: int


@dataclass(slots=True)
class Hop:
    """One jump of a capture: a branch in the tree of all the captures from one square."""

    over: int
    landing: int
    move: CheckersMove
    """The whole capture, if it stops here."""
    onward: tuple["Hop", ...]


def shifted(bit: int, shift: int) -> int:
    return (bit << shift if shift > 0 else bit >> -shift) & BOARD


def _move(path: tuple[int, ...], captured: int = 0) -> CheckersMove:
    """CHK-7: a move is named by its whole path."""
    name = ("x" if captured else "-").join(map(str, path))
    return CheckersMove(name, path, BIT[path[0]], BIT[path[-1]], captured)


def _steps(square: int) -> list[CheckersMove]:
    ends = (shifted(BIT[square], shift) for shift in _SHIFTS[KING])
    return [_move((square, SQUARE[end])) for end in ends if end]


def _hops(kind: int, path: tuple[int, ...], captured: int = 0) -> Iterator[Hop]:
    """CHK-3: no piece is jumped twice. CHK-4: a man stays a man, so the far row ends his move."""
    for shift in _SHIFTS[kind]:
        over = shifted(BIT[path[-1]], shift)
        landing = shifted(over, shift)
        if landing and not over & captured:
            move = _move((*path, SQUARE[landing]), captured | over)
            yield Hop(over, landing, move, tuple(_hops(kind, move.path, move.captured)))


def _captures(hops: tuple[Hop, ...]) -> Iterator[CheckersMove]:
    for hop in hops:
        yield hop.move
        yield from _captures(hop.onward)


HOPS: Final = [{BIT[at]: tuple(_hops(kind, (at,))) for at in SQUARES} for kind in (0, 1, KING)]
"""The first jumps of each kind of piece, from each square."""

MOVES: Final = {
    move.name: move
    for square in SQUARES
    for move in (*_steps(square), *_captures(HOPS[KING][BIT[square]]))
}
MOVE_ALONG: Final = {move.path: move for move in MOVES.values()}


def jumped(move: CheckersMove) -> list[int]:
    """The squares of the captured pieces, in the order of their capture."""
    legs = pairwise(move.path) if move.captured else ()
    return [SQUARE[MOVE_ALONG[leg].captured] for leg in legs]
