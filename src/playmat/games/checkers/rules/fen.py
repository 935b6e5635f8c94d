"""FEN, PDN's one-line form of a position: `B:W18,K24:B1-3`. Black is seat 0 and White seat 1."""

import re
from collections.abc import Iterator
from typing import Final

from playmat.core.errors import InputError, Problem
from playmat.core.text import fold, quoted
from playmat.games.checkers.rules.board import (
    BIT,
    FAR_ROW,
    SQUARE_NAMED,
    CheckersPosition,
    squares_in,
)

SIDES: Final = ("Black", "White")
MAX_LENGTH: Final = 1000

_SEAT: Final = {"b": 0, "r": 0, "w": 1}  # American sources call Black's pieces Red.
_AS_TAG: Final = re.compile(r"^\[? ?fen\b")
_MOVE_COUNTER: Final = re.compile(r"[hf][0-9]+")
_LOOSE_MARK: Final = re.compile(r" ?(-) ?|(k) ")
_PIECES: Final = re.compile(r"(k?)([a-h]?[0-9]+)(?:-k?([0-9]+))?")


def write_fen(position: CheckersPosition) -> str:
    def listing(seat: int) -> str:
        squares = squares_in(position.pieces[seat])
        return ",".join(f"{'K' if BIT[at] & position.kings else ''}{at}" for at in squares)

    return f"{SIDES[position.turn][0]}:W{listing(1)}:B{listing(0)}"


def read_fen(text: str) -> CheckersPosition:
    """CHK-7: the position that a FEN sets up, or an `InputError` with all that is wrong."""
    turn, listings = _fields(text)
    pieces, kings = [0, 0], 0
    faults: list[str] = []
    for seat, listing in listings.items():
        for square, is_king in _pieces(listing, faults):
            bit = BIT[square]
            if bit & (pieces[0] | pieces[1]):
                faults.append(f"names square {square} twice.")
            elif bit & FAR_ROW[seat] and not is_king:
                faults.append(
                    f"has a {SIDES[seat]} man on {square}, where he would have been crowned. "
                    f"A King there is K{square}."
                )
            pieces[seat] |= bit
            kings |= bit if is_king else 0
    if not faults and not any(pieces):
        faults.append("has no pieces.")
    if faults:
        raise InputError(Problem(f"The FEN {fault}") for fault in dict.fromkeys(faults))
    return CheckersPosition((pieces[0], pieces[1]), kings, turn)


def _fields(text: str) -> tuple[int, dict[int, str]]:
    """The seat to move, and each seat's list of pieces."""
    if len(text) > MAX_LENGTH:
        raise InputError(f"The FEN is over the limit of {MAX_LENGTH:,} characters.")
    bare = _AS_TAG.sub("", fold(text)).strip("\"'].: ")
    turn, *fields = (field.strip() for field in bare.split(":"))
    fields = [field for field in fields if not _MOVE_COUNTER.fullmatch(field)]
    if turn not in _SEAT:
        raise InputError(
            f"The FEN {quoted(text)} does not begin with the side to move, B or W, "
            "as in B:W21-32:B1-12."
        )
    listings = {_SEAT[field[0]]: field[1:] for field in fields if field[:1] in _SEAT}
    if len(fields) != 2 or len(listings) != 2:
        raise InputError(
            f"The FEN {quoted(text)} needs one list of White's pieces and one of Black's, "
            "as in B:W21-32:B1-12."
        )
    return _SEAT[turn], listings


def _pieces(listing: str, faults: list[str]) -> Iterator[tuple[int, bool]]:
    """Each square in a list, and whether a King is on it. What cannot be read joins `faults`."""
    for item in _LOOSE_MARK.sub(r"\1\2", listing).replace(",", " ").split():
        parts = _PIECES.fullmatch(item)
        if parts is None:
            faults.append(f"has {quoted(item)} where a square belongs, such as 18, K18 or 1-12.")
            continue
        king, first, last = parts[1], parts[2], parts[3] or parts[2]
        if stray := next((name for name in (first, last) if name not in SQUARE_NAMED), None):
            faults.append(f"names {quoted(stray)}, not one of the 32 dark squares of an 8x8 board.")
        elif SQUARE_NAMED[first] > SQUARE_NAMED[last]:
            faults.append(f"has the range {first}-{last}, which runs backwards.")
        else:
            squares = range(SQUARE_NAMED[first], SQUARE_NAMED[last] + 1)
            yield from ((square, bool(king)) for square in squares)
