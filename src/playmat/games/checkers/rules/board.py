"""The board. A set of squares is an int, and a diagonal step is the same shift on every row.

    squares                bits
    .  1 .  2 .  3 .  4    .  0 .  1 .  2 .  3
    5  . 6  . 7  . 8  .    4  . 5  . 6  . 7  .  (8)
    .  9 . 10 . 11 . 12    .  9 . 10 . 11 . 12
    and so on              and so on

Bits 8, 17 and 26 are no square, so a step off either side lands on nothing. Seat 0 moves down the
page, by `<< 4` and `<< 5`. Seat 1 moves up it, by `>> 4` and `>> 5`.
"""

from collections.abc import Iterable
from typing import Final, NamedTuple

SQUARES: Final = range(1, 33)
"""CHK-7: the dark squares, numbered as in PDN."""

BIT: Final = {square: 1 << (square - 1 + (square - 1) // 8) for square in SQUARES}
SQUARE: Final = {bit: square for square, bit in BIT.items()}
FILES: Final = "abcdefgh"


def bits_of(squares: Iterable[int]) -> int:
    return sum(BIT[square] for square in set(squares))


def squares_in(bits: int) -> list[int]:
    return [square for square, bit in BIT.items() if bit & bits]


def row_and_column(square: int) -> tuple[int, int]:
    """Counted from 0 at the top left of a diagram that has square 1 in its top row."""
    row, place = divmod(square - 1, 4)
    return row, 2 * place + 1 - row % 2


def _lettered(square: int) -> str:
    row, column = row_and_column(square)
    return f"{FILES[column]}{8 - row}"


SQUARE_AT: Final = {row_and_column(square): square for square in SQUARES}
SQUARE_NAMED: Final = {
    name: square for square in SQUARES for name in (str(square), f"{square:02}", _lettered(square))
}
BOARD: Final = bits_of(SQUARES)
FAR_ROW: Final = (bits_of(range(29, 33)), bits_of(range(1, 5)))
"""Where each seat's men are crowned."""


class CheckersPosition(NamedTuple):
    pieces: tuple[int, int]
    """Each seat's men and Kings."""
    kings: int
    turn: int


START: Final = CheckersPosition((bits_of(range(1, 13)), bits_of(range(21, 33))), kings=0, turn=0)
"""CHK-1: twelve pieces each, on the three nearest rows."""
