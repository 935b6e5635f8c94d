"""Says which rule stands against a move that is not legal."""

from collections.abc import Sequence
from itertools import pairwise

from playmat.core.state import Action
from playmat.core.text import listed, quoted
from playmat.games.checkers.rules.board import BIT, FAR_ROW, SQUARE, SQUARE_NAMED, CheckersPosition
from playmat.games.checkers.rules.moves import MOVE_ALONG, MOVES
from playmat.games.checkers.rules.parse_move import is_short_for, meanings, square_names


def why_not(text: str, position: CheckersPosition, legal: Sequence[Action]) -> str:
    """Why a text is not the name of a legal move."""
    if meant := meanings(text, legal):
        if len(meant) == 1:
            return f"That move is named {meant[0]}."
        return f"{quoted(text)} is ambiguous: it could be {listed(meant, 'or')}."
    names = square_names(text)
    if stray := next((name for name in names if name not in SQUARE_NAMED), None):
        if stray.isdigit():
            return f"There is no square {stray}: the squares are 1 to 32."
        return f"{stray} is a light square, and the pieces keep to the dark ones."
    if len(names) < 2:
        return f"A move is the squares that a piece goes through, such as {legal[0]}."
    path = tuple(SQUARE_NAMED[name] for name in names)
    return (
        _wrong_piece(path[0], position)
        or _unfinished_capture(path, legal)
        or _blocked(path, position)
        # CHK-3: nothing else forbids an open path.
        or f"A capture is due, and under English rules it must be made: {listed(legal, 'or')}."
    )


def _wrong_piece(square: int, position: CheckersPosition) -> str | None:
    if BIT[square] & position.pieces[position.turn]:
        return None
    if BIT[square] & position.pieces[1 - position.turn]:
        return f"The piece on {square} belongs to the other side."
    return f"There is no piece on {square}."


def _unfinished_capture(path: tuple[int, ...], legal: Sequence[Action]) -> str | None:
    """CHK-3: under `english`, a capture is carried to its end."""
    longer = [
        move.name
        for move in map(MOVES.__getitem__, legal)
        if any(is_short_for(path, move.path[:stop]) for stop in range(2, len(move.path)))
    ]
    if not longer:
        return None
    return f"The jump must go on while there is a piece to capture: {listed(longer, 'or')}."


def _blocked(path: tuple[int, ...], position: CheckersPosition) -> str | None:
    """CHK-2 to CHK-4: the first thing that stops a piece on its way along a path."""
    seat, mover = position.turn, BIT[path[0]]
    own, enemy = position.pieces[seat] ^ mover, position.pieces[1 - seat]
    is_man, captured = not mover & position.kings, 0
    for start, end in pairwise(path):
        leg = MOVE_ALONG.get((start, end))
        if is_man and BIT[start] & FAR_ROW[seat]:
            return f"The man is crowned on {start}, and that ends the move."
        if leg is None:
            return f"No diagonal step or open line of jumps leads from {start} to {end}."
        if is_man and (end < start) != bool(seat):
            return "Men move forward only. It takes a King to go back."
        if leg.end & (own | enemy):
            return f"Square {end} is occupied."
        if not leg.captured and len(path) > 2:
            return f"From {start} to {end} is a step, and only jumps can be joined into one move."
        if leg.captured and (reason := _cannot_jump(leg.captured, own, enemy, captured)):
            return reason
        captured |= leg.captured
    return None


def _cannot_jump(over: int, own: int, enemy: int, captured: int) -> str | None:
    if over & captured:
        return f"The piece on {SQUARE[over]} cannot be jumped twice."
    if over & own:
        return f"A piece cannot jump one of its own side, as on {SQUARE[over]}."
    return None if over & enemy else f"There is no piece on {SQUARE[over]} to jump."
