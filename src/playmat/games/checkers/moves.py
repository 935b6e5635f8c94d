"""Every path that a piece could take on an empty board, and which are open in a position."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise
from typing import Final

from playmat.core.state import Action
from playmat.games.checkers.board import BIT, BOARD, SQUARE, SQUARES, bits_of, squares_in

KING: Final = 2
"""A kind of piece. The other two are the men of seats 0 and 1, which go by the seat's number."""

_SHIFTS: Final = ((4, 5), (-5, -4), (-5, -4, 4, 5))
"""CHK-2, CHK-4: a man goes forward and a King both ways."""


@dataclass(slots=True)
class Move:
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
    move: Move
    """The whole capture, if it stops here."""
    onward: tuple[Hop, ...]


def _shifted(bit: int, shift: int) -> int:
    return (bit << shift if shift > 0 else bit >> -shift) & BOARD


def _move(path: tuple[int, ...], captured: int = 0) -> Move:
    """CHK-7: a move is named by its whole path."""
    name = ("x" if captured else "-").join(map(str, path))
    return Move(name, path, BIT[path[0]], BIT[path[-1]], captured)


def _steps(square: int) -> list[Move]:
    ends = (_shifted(BIT[square], shift) for shift in _SHIFTS[KING])
    return [_move((square, SQUARE[end])) for end in ends if end]


def _hops(kind: int, path: tuple[int, ...], captured: int = 0) -> Iterator[Hop]:
    """CHK-3: no piece is jumped twice. CHK-4: a man stays a man, so the far row ends his move."""
    for shift in _SHIFTS[kind]:
        over = _shifted(BIT[path[-1]], shift)
        landing = _shifted(over, shift)
        if landing and not over & captured:
            move = _move((*path, SQUARE[landing]), captured | over)
            yield Hop(over, landing, move, tuple(_hops(kind, move.path, move.captured)))


def _captures(hops: tuple[Hop, ...]) -> Iterator[Move]:
    for hop in hops:
        yield hop.move
        yield from _captures(hop.onward)


_HOPS: Final = [{BIT[at]: tuple(_hops(kind, (at,))) for at in SQUARES} for kind in (0, 1, KING)]
MOVES: Final = {
    move.name: move
    for square in SQUARES
    for move in (*_steps(square), *_captures(_HOPS[KING][BIT[square]]))
}
MOVE_ALONG: Final = {move.path: move for move in MOVES.values()}


# A set of steps one way is one int: the pieces that can shift by 4 and, above them, by 5. Their
# names are looked up two rows at a time, and each pattern is worked out when it is first met.
_BY_FIVE: Final = BOARD.bit_length()
_BANDS: Final = [bits_of(range(at, at + 8)) * (1 | 1 << _BY_FIVE) for at in SQUARES[::8]]
_ROWS_1_2, _ROWS_3_4, _ROWS_5_6, _ROWS_7_8 = _BANDS
_DOWN: Final[dict[int, list[Action]]] = {}
_UP: Final[dict[int, list[Action]]] = {}


def _learn_steps(known: dict[int, list[Action]], steps: int, way: int) -> None:
    for pattern in (steps & band for band in _BANDS):
        if pattern not in known:
            paths = sorted(
                (square, SQUARE[_shifted(BIT[square], way * shift)])
                for shift, pieces in ((4, pattern), (5, pattern >> _BY_FIVE))
                for square in squares_in(pieces)
            )
            known[pattern] = [MOVE_ALONG[path].name for path in paths]


def jumped(move: Move) -> list[int]:
    """The squares of the captured pieces, in the order of their capture."""
    legs = pairwise(move.path) if move.captured else ()
    return [SQUARE[MOVE_ALONG[leg].captured] for leg in legs]


def legal_moves(seat: int, own: int, enemy: int, kings: int, must_capture: bool) -> list[Action]:
    """The captures, then the steps down the board, then the steps up it."""
    empty = BOARD ^ (own | enemy)
    jumpers = down = up = 0
    if pieces := own & kings if seat else own:
        by_four, by_five = empty >> 4, empty >> 5
        down = pieces & by_four | (pieces & by_five) << _BY_FIVE
        jumpers = pieces & ((by_four & enemy) >> 4 | (by_five & enemy) >> 5)
    if pieces := own if seat else own & kings:
        by_four, by_five = empty << 4, empty << 5
        up = pieces & by_four | (pieces & by_five) << _BY_FIVE
        jumpers |= pieces & ((by_four & enemy) << 4 | (by_five & enemy) << 5)

    names: list[Action] = []
    while jumpers:
        piece = jumpers & -jumpers
        jumpers ^= piece
        hops = _HOPS[KING if piece & kings else seat][piece]
        # CHK-4: the square that a King leaves is empty, so he may come round to it.
        _add_captures(names, hops, enemy, empty | piece, must_capture)
    if must_capture and names:
        return names
    try:
        if down:
            names += _DOWN[down & _ROWS_1_2]
            names += _DOWN[down & _ROWS_3_4]
            names += _DOWN[down & _ROWS_5_6]
            names += _DOWN[down & _ROWS_7_8]
        if up:
            names += _UP[up & _ROWS_1_2]
            names += _UP[up & _ROWS_3_4]
            names += _UP[up & _ROWS_5_6]
            names += _UP[up & _ROWS_7_8]
    except KeyError:
        _learn_steps(_DOWN, down, way=1)
        _learn_steps(_UP, up, way=-1)
        return legal_moves(seat, own, enemy, kings, must_capture)
    return names


def _add_captures(
    names: list[Action], hops: tuple[Hop, ...], enemy: int, empty: int, must_finish: bool
) -> None:
    """CHK-3: the jumper may stop after any jump, unless a capture must be carried to its end."""
    for hop in hops:
        if hop.over & enemy and hop.landing & empty:
            names.append(hop.move.name)
            if hop.onward:
                _add_captures(names, hop.onward, enemy, empty, must_finish)
                if must_finish and names[-1] != hop.move.name:
                    names.remove(hop.move.name)
