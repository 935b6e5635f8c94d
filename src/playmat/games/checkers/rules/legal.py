"""Which moves are open in a position. Nearly all of a random game's time is spent here.

Python charges by the operation and hardly by the bit, so all four diagonals are tried at once. One
long int holds four copies of the board, a lane for each diagonal. Multiplying a set of squares by a
constant copies it into the lanes, each copy with its own shift.
"""

from collections.abc import Iterable, Mapping
from functools import lru_cache
from operator import attrgetter
from typing import Final

from playmat.core.state import Action
from playmat.games.checkers.rules.board import BOARD, SQUARE, SQUARES, bits_of
from playmat.games.checkers.rules.moves import HOPS, KING, MOVE_ALONG, CheckersMove, Hop, shifted

_LANE: Final = {5: 10, 4: 55, -4: 100, -5: 145}
"""The first bit of each diagonal's lane. The gaps leave room to shift a copy by two squares."""


def _spread(diagonals: Iterable[int], squares_ahead: int = 0) -> int:
    """The multiplier that shows each square what lies so far ahead of it on these diagonals."""
    return sum(1 << _LANE[shift] - squares_ahead * shift for shift in diagonals)


def _moves_by_bit(squares_ahead: int) -> dict[int, CheckersMove]:
    """The step, or the single jump, that each bit of the lanes stands for."""
    return {
        piece << lane: MOVE_ALONG[SQUARE[piece], SQUARE[end]]
        for piece in SQUARE
        for shift, lane in _LANE.items()
        if shifted(piece, shift) and (end := shifted(piece, squares_ahead * shift))
    }


_STEP_AT, _JUMP_AT = _moves_by_bit(1), _moves_by_bit(2)
_PATH: Final = attrgetter("path")
_FORWARD: Final = (_spread((4, 5)), _spread((-4, -5)))
_BACKWARD: Final = _FORWARD[::-1]
_FORWARD_LANES: Final = [BOARD * forward for forward in _FORWARD]
_HERE, _NEXT, _BEYOND = (_spread(_LANE, squares_ahead) for squares_ahead in range(3))
_BANDS: Final = [bits_of(range(first, first + 8)) * _HERE for first in SQUARES[::8]]
_ROWS_1_2, _ROWS_3_4, _ROWS_5_6, _ROWS_7_8 = _BANDS

_MOST_PATTERNS: Final = 100_000
_STEPS: Final[dict[int, tuple[Action, ...]]] = {}
"""The names for each pattern of steps from two rows, worked out when it is first met."""


def legal_moves(
    seat: int, own: int, enemy: int, kings: int, must_capture: bool
) -> tuple[Action, ...]:
    """CHK-2, CHK-3: the captures and then the steps, each in the order of their squares."""
    empty = BOARD ^ (own | enemy)
    movers = own * _FORWARD[seat]
    if own_kings := own & kings:
        movers |= own_kings * _BACKWARD[seat]

    captures: tuple[Action, ...] = ()
    openings = enemy * _NEXT & empty * _BEYOND
    if jumps := movers & openings:
        captures, jumpers, landings = _single_jumps(jumps)
        onward = openings & landings
        if onward and (onward & _FORWARD_LANES[seat] or sum(jumpers) & kings):
            found: list[Action] = []  # A jumper may be able to go on, so follow each one.
            for piece in jumpers:
                hops = HOPS[KING if piece & kings else seat][piece]
                # CHK-4: the square that a King leaves is empty, so he may come round to it.
                _add_captures(found, hops, enemy, empty | piece, must_capture)
            captures = tuple(found)
        if must_capture:
            return captures

    steps = movers & empty * _NEXT
    try:
        return (
            captures
            + _STEPS[steps & _ROWS_1_2]
            + _STEPS[steps & _ROWS_3_4]
            + _STEPS[steps & _ROWS_5_6]
            + _STEPS[steps & _ROWS_7_8]
        )
    except KeyError:
        return sum([_learn(steps & band) for band in _BANDS], captures)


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


def _moves_in(lanes: int, moves: Mapping[int, CheckersMove]) -> list[CheckersMove]:
    found = []
    while lanes:
        found.append(moves[bit := lanes & -lanes])
        lanes ^= bit
    found.sort(key=_PATH)
    return found


@lru_cache(_MOST_PATTERNS)
def _single_jumps(lanes: int) -> tuple[tuple[Action, ...], tuple[int, ...], int]:
    """Their names, the pieces that make them, and their landing squares in every lane."""
    jumps = _moves_in(lanes, _JUMP_AT)
    pieces = dict.fromkeys([jump.start for jump in jumps])
    landings = sum({jump.end for jump in jumps})
    return tuple([jump.name for jump in jumps]), tuple(pieces), landings * _HERE


def _learn(pattern: int) -> tuple[Action, ...]:
    if (names := _STEPS.get(pattern)) is not None:
        return names
    if len(_STEPS) >= _MOST_PATTERNS:
        _STEPS.clear()
    _STEPS[pattern] = names = tuple([step.name for step in _moves_in(pattern, _STEP_AT)])
    return names
