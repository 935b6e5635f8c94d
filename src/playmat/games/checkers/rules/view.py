"""The view of checkers, which is the same for every seat."""

from typing import Final, Literal, TypedDict

from playmat.core.state import Action
from playmat.games.checkers.rules.board import BIT, CheckersPosition

_SQUARES: Final = [(str(square), bit) for square, bit in BIT.items()]


class CheckersPiece(TypedDict):
    seat: int
    king: bool


class LastMove(TypedDict):
    name: Action
    path: list[int]
    captured: list[int]


NO_MOVE: Final[LastMove] = {"name": "", "path": [], "captured": []}


class DrawCounters(TypedDict):
    """CHK-6: how near each automatic draw is."""

    occurrences: int
    quiet_moves_each: int


class CheckersView(TypedDict):
    board: dict[str, CheckersPiece | None]
    turn: int
    fen: str
    rules: Literal["box", "english"]
    last_move: LastMove | None
    capture_due: bool
    captures: list[Action]
    draw: DrawCounters | None


def board_view(position: CheckersPosition) -> dict[str, CheckersPiece | None]:
    (first, second), kings, _ = position
    held = first | second
    return {
        name: {"seat": 1 if bit & second else 0, "king": bit & kings != 0} if bit & held else None
        for name, bit in _SQUARES
    }
