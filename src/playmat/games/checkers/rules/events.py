"""The one kind of event in checkers: a move."""

from typing import Final, TypedDict

from playmat.core.events import EventKind


class PieceMoved(TypedDict):
    seat: int
    path: list[int]
    king: bool
    """It was a King before the move."""
    captured: list[int]
    captured_kings: list[int]
    crowned: bool


MOVED: Final = EventKind("moved", PieceMoved)
