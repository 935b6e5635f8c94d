"""Checkers as a `Game`: its rules under some options, and what it provides."""

from collections.abc import Sequence
from functools import cached_property
from typing import Annotated, Literal

from pydantic import AfterValidator

from playmat.core.options import About, TwoPlayerOptions
from playmat.core.state import Action
from playmat.games.checkers.rules.board import START
from playmat.games.checkers.rules.fen import read_fen, write_fen
from playmat.games.checkers.rules.moves import MOVES
from playmat.games.checkers.rules.state import CheckersState
from playmat.games.checkers.wording import CheckersWording
from playmat.games.colours import Colour, ColouredGame, about_first_colour
from playmat.sdk.game import Provides


def _standard_fen(text: str | None) -> str | None:
    return write_fen(read_fen(text)) if text and not text.isspace() else None


class CheckersOptions(TwoPlayerOptions):
    rules: Annotated[
        Literal["box", "english"],
        About(
            "Captures",
            "Whether a player who can capture has to.",
            rule="CHK-3",
            choices={
                "box": "As on the box: capture if you like, and stop after any jump",
                "english": "As in tournaments: a capture must be made, and finished",
            },
        ),
    ] = "box"
    auto_draw: Annotated[
        bool,
        About(
            "Automatic draws",
            "A position's third occurrence draws, as do 40 moves each without progress.",
            rule="CHK-6",
        ),
    ] = True
    first: Annotated[
        Colour,
        about_first_colour(
            "First to move",
            "The colour of the first seat, which starts on squares 1 to 12.",
            "CHK-1",
        ),
    ] = "red"
    fen: Annotated[
        str | None,
        AfterValidator(_standard_fen),
        About(
            "Starting position",
            "A position in FEN, such as B:W18,K24:B1-3, where B is the first seat.",
            rule="CHK-7",
        ),
    ] = None


class Checkers(ColouredGame):
    id = "checkers"
    title = "Checkers"
    summary = "Jump the other side's shields, and crown your own."
    list_order = 2
    allows_agreed_draw = True
    options_type = CheckersOptions
    options: CheckersOptions
    provides = Provides(
        __package__,
        terminal="terminal:draw",
        picture="picture:CheckersPicture",
        levels="strategy.levels:LEVELS",
        analyst="strategy.analyst:CheckersAnalyst",
        printables="printables:CheckersPrintables",
        observer="observer:CheckersObserver",
        notation="pdn:Pdn",
    )

    @cached_property
    def _opening(self) -> CheckersState:
        options = self.options
        return CheckersState(
            read_fen(options.fen) if options.fen else START,
            must_capture=options.rules == "english",
            auto_draw=options.auto_draw,
        )

    @cached_property
    def _all_actions(self) -> tuple[Action, ...]:
        return tuple(MOVES)

    def new_state(self) -> CheckersState:
        state = self._opening.copy()
        state.game = self
        return state

    def all_actions(self) -> Sequence[Action]:
        return self._all_actions

    def wording(self, names: Sequence[str]) -> CheckersWording:
        return CheckersWording(names)


GAME = Checkers
