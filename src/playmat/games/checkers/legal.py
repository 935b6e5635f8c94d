"""Which moves are open in a position. Nearly all of a random game's time is spent here.

Python charges by the operation and hardly by the bit, so all four diagonals are tried at once. One
long int holds four copies of the board, a lane for each diagonal. Multiplying a set of squares by a
constant copies it into the lanes, each copy with its own shift.
"""

from collections.abc import Iterable
from functools import lru_cache
from typing import Final

from playmat.core.state import Action
from playmat.games.checkers.board import BOARD, SQUARE, SQUARES, bits_of
from playmat.games.checkers.moves import HOPS, KING, MOVE_ALONG, Hop, shifted

_LANE: Final = {5: 10, 4: 55, -4: 100, -5: 145}
"""The first bit of each diagonal's lane. The gaps leave room to shift a copy by two squares."""


def _spread(diagonals: Iterable[int], squares_ahead: int = 0) -> int:
    """The multiplier that shows each square what lies so far ahead of it on these diagonals."""
    return sum(1 << _LANE[shift] - squares_ahead * shift for shift in diagonals)


_FORWARD: Final = (_spread((4, 5)), _spread((-4, -5)))
_BACKWARD: Final = _FORWARD[::-1]
_HERE, _NEXT, _BEYOND = (_spread(_LANE, squares_ahead) for squares_ahead in range(3))
_BANDS: Final = [bits_of(range(first, first + 8)) * _HERE for first in SQUARES[::8]]
_ROWS_1_2, _ROWS_3_4, _ROWS_5_6, _ROWS_7_8 = _BANDS

_MOST_PATTERNS: Final = 100_000
_STEPS: Final[dict[int, tuple[Action, ...]]] = {}
"""The names for each pattern of steps from two rows, worked out when it is first met."""


def legal_moves(seat: int, own: int, enemy: int, kings: int, must_capture: bool) -> list[Action]:
    """CHK-2, CHK-3: the captures and then the steps, each in the order of their squares."""
    empty = BOARD ^ (own | enemy)
    movers = own * _FORWARD[seat]
    if own_kings := own & kings:
        movers |= own_kings * _BACKWARD[seat]

    captures: list[Action] = []
    if jumps := movers & enemy * _NEXT & empty * _BEYOND:
        for piece in _jumpers(jumps):
            hops = HOPS[KING if piece & kings else seat][piece]
            # CHK-4: the square that a King leaves is empty, so he may come round to it.
            _add_captures(captures, hops, enemy, empty | piece, must_capture)
        if must_capture:
            return captures

    steps = movers & empty * _NEXT
    try:
        return [
            *captures,
            *_STEPS[steps & _ROWS_1_2],
            *_STEPS[steps & _ROWS_3_4],
            *_STEPS[steps & _ROWS_5_6],
            *_STEPS[steps & _ROWS_7_8],
        ]
    except KeyError:
        return captures + [name for band in _BANDS for name in _learn(steps & band)]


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


def _pieces_in(lanes: int) -> tuple[int, ...]:
    squares = 0
    for lane in _LANE.values():
        squares |= lanes >> lane & BOARD
    return tuple(piece for piece in SQUARE if piece & squares)


_jumpers: Final = lru_cache(_MOST_PATTERNS)(_pieces_in)


def _learn(pattern: int) -> tuple[Action, ...]:
    if (names := _STEPS.get(pattern)) is not None:
        return names
    if len(_STEPS) >= _MOST_PATTERNS:
        _STEPS.clear()
    _STEPS[pattern] = names = tuple(
        MOVE_ALONG[SQUARE[piece], SQUARE[shifted(piece, shift)]].name
        for piece in _pieces_in(pattern)
        for shift in sorted(_LANE)
        if pattern >> _LANE[shift] & piece
    )
    return names
