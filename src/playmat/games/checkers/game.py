from __future__ import annotations

from collections.abc import Sequence
from functools import cached_property
from typing import TYPE_CHECKING, Annotated, Literal

from pydantic import AfterValidator

from playmat.core.colours import Colour, ColouredGame, about_first_colour
from playmat.core.game import Notation
from playmat.core.options import About, TwoPlayerOptions
from playmat.core.state import Action, View
from playmat.games.checkers.board import START
from playmat.games.checkers.fen import read_fen, write_fen
from playmat.games.checkers.moves import MOVES
from playmat.games.checkers.rules import CheckersState
from playmat.games.checkers.wording import CheckersWording

if TYPE_CHECKING:
    from rich.console import RenderableType

    from playmat.core.analyst import Analyst
    from playmat.core.bot import Bot
    from playmat.core.box import Box
    from playmat.core.observer import Observer
    from playmat.core.picture import Picture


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
    shelf = 2
    allows_agreed_draw = True
    options_type = CheckersOptions
    options: CheckersOptions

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

    def terminal_board(self, view: View, names: Sequence[str]) -> RenderableType:
        from playmat.games.checkers.terminal import draw

        return draw(view, names, self.colours)

    def picture(self) -> Picture:
        from playmat.games.checkers.picture import CheckersPicture

        return CheckersPicture(self.colours, self._opening.position)

    def strategy(self, level: str) -> type[Bot] | None:
        from playmat.games.checkers.strategy import LEVELS

        return LEVELS.get(level)

    def analyst(self) -> Analyst:
        from playmat.games.checkers.strategy.analyst import CheckersAnalyst

        return CheckersAnalyst()

    @classmethod
    def notation(cls) -> Notation:
        from playmat.games.checkers.pdn import Pdn

        return Pdn(cls)

    def box(self) -> Box:
        from playmat.games.checkers.box import CheckersBox

        return CheckersBox(self)

    def observer(self) -> Observer:
        from playmat.games.checkers.observer import CheckersObserver

        return CheckersObserver(self)


GAME = Checkers
