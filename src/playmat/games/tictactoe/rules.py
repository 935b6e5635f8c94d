"""The rules of tic-tac-toe. A set of squares is nine bits, so every question is a look-up."""

from typing import Final, Self, TypedDict

from playmat.core.events import EventKind
from playmat.core.state import Action, Outcome, State, blank

SQUARES: Final = tuple(column + row for row in "123" for column in "abc")
BIT: Final = {square: 1 << index for index, square in enumerate(SQUARES)}
FULL: Final = 0b111_111_111

_LINES: Final = (
    *(0b111 << 3 * row for row in range(3)),
    *(0b001_001_001 << column for column in range(3)),
    0b100_010_001,
    0b001_010_100,
)
LINE_WITHIN: Final = tuple(
    next((line for line in _LINES if line & squares == line), 0) for squares in range(FULL + 1)
)
_NAMED: Final = tuple(
    [square for square in SQUARES if BIT[square] & squares] for squares in range(FULL + 1)
)
_WINS: Final = (Outcome((0,), "three in a row"), Outcome((1,), "three in a row"))
_CATS_GAME: Final = Outcome((), "a cat's game")


class Placement(TypedDict):
    seat: int
    square: Action


PLACED: Final = EventKind("placed", Placement)


class TicTacToeView(TypedDict):
    board: dict[str, int | None]
    """The seat whose shield is on each square."""
    line: list[str]
    """The squares of the winning line, once there is one."""


class TicTacToeState(State):
    __slots__ = ("free", "held")

    to_act: int | None

    def __init__(self) -> None:
        self.to_act, self.outcome, self.events, self.game = 0, None, None, None
        self.held = [0, 0]
        self.free = FULL
        """The squares that can still be played: none once the game is won."""

    def legal_actions(self) -> list[Action]:
        return _NAMED[self.free].copy()

    def apply(self, action: Action) -> None:
        """TTT-1: the seats take turns to place a shield on an empty square."""
        seat, square = self.to_act, BIT.get(action, 0) & self.free
        if not square or seat is None:
            raise self.refusal(action)
        self.held[seat] = held = self.held[seat] | square
        self.free ^= square
        if self.events is not None:
            self.tell(PLACED, seat=seat, square=action)
        # TTT-2
        if LINE_WITHIN[held]:
            self.to_act, self.outcome, self.free = None, _WINS[seat], 0
        elif self.free:
            self.to_act = 1 - seat
        else:
            self.to_act, self.outcome = None, _CATS_GAME

    def copy(self) -> Self:
        copy = blank(type(self))
        copy.game = self.game
        copy.to_act, copy.outcome, copy.events = self.to_act, self.outcome, None
        copy.held, copy.free = self.held.copy(), self.free
        return copy

    def view(self, seat: int | None) -> TicTacToeView:
        owners = {square: owner for owner in (0, 1) for square in _NAMED[self.held[owner]]}
        return {
            "board": {square: owners.get(square) for square in SQUARES},
            "line": _NAMED[LINE_WITHIN[self.held[0]] | LINE_WITHIN[self.held[1]]].copy(),
        }

    def _why_not(self, name: str) -> str:
        if name in BIT and not BIT[name] & self.free:
            return f"There is already a shield on {name}."
        return "A move is the name of a square, from a1 to c3."
