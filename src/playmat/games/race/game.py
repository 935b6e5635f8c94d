from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from playmat.core.game import Check, Game
from playmat.core.state import Action, View
from playmat.games.race.board_reader import check_board
from playmat.games.race.names import BATTLE, GIVE_UP, MOVE, SPIN, TURNED_OVER
from playmat.games.race.options import PAWNS, RaceOptions
from playmat.games.race.rules import RaceState
from playmat.games.race.setup import Setup
from playmat.games.race.wording import RaceWording

if TYPE_CHECKING:
    from rich.console import RenderableType

    from playmat.core.analyst import Analyst
    from playmat.core.bot import Bot
    from playmat.core.box import Box
    from playmat.core.gauge import Gauge
    from playmat.core.kit import Kit
    from playmat.core.observer import Observer
    from playmat.core.picture import Picture


class Race(Game):
    id = "race"
    title = "Race to Megatron"
    summary = "Spin, move and battle your way across the city, then take on Megatron."
    shelf = 1
    options_type = RaceOptions
    options: RaceOptions

    def __init__(self, options: RaceOptions) -> None:
        super().__init__(options)
        self.setup = Setup(options)

    def new_state(self) -> RaceState:
        state = RaceState(self.setup)
        state.game = self
        return state

    def all_actions(self) -> Sequence[Action]:
        return (SPIN, MOVE, BATTLE, GIVE_UP, *self.setup.playable)

    def all_chance_outcomes(self) -> Sequence[Action]:
        return (*self.setup.spun, *TURNED_OVER, *self.setup.drawn)

    def seat_names(self) -> list[str]:
        return [PAWNS[pawn] for pawn in self.options.pawns]

    def wording(self, names: Sequence[str]) -> RaceWording:
        return RaceWording(names)

    def terminal_board(self, view: View, names: Sequence[str]) -> RenderableType:
        from playmat.games.race.terminal import draw

        return draw(view, names)

    def picture(self) -> Picture:
        from playmat.games.race.picture import RacePicture

        return RacePicture(self.options.board)

    def strategy(self, level: str) -> type[Bot] | None:
        from playmat.games.race.strategy import LEVELS

        return LEVELS.get(level)

    def analyst(self) -> Analyst:
        from playmat.games.race.strategy.analyst import RaceAnalyst

        return RaceAnalyst()

    def check_cards(self, file: Path) -> Check:
        return check_board(file)

    def kit(self) -> Kit:
        from playmat.games.race.kit import RaceKit

        return RaceKit(self)

    def gauge(self) -> Gauge:
        from playmat.games.race.gauge import RaceGauge

        return RaceGauge(self)

    def box(self) -> Box:
        from playmat.games.race.box import RaceBox

        return RaceBox(self)

    def observer(self) -> Observer:
        from playmat.games.race.observer import RaceObserver

        return RaceObserver(self)


GAME = Race
