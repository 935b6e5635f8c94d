from __future__ import annotations

from collections.abc import Mapping, Sequence
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from playmat.core.analyst import Analyst
from playmat.core.bot import Bot
from playmat.core.errors import InputError
from playmat.core.game import Check, Game
from playmat.core.picture import Picture
from playmat.core.state import Action, View
from playmat.games.ccg import checks
from playmat.games.ccg.cards import Card
from playmat.games.ccg.options import CcgOptions
from playmat.games.ccg.rules import actions
from playmat.games.ccg.rules.setup import HouseRules, Setup
from playmat.games.ccg.rules.state import CcgState
from playmat.games.ccg.wording import CcgWording
from playmat.games.ccg.wording.cast import Cast

if TYPE_CHECKING:
    from rich.console import RenderableType

    from playmat.core.box import Box
    from playmat.core.gauge import Gauge
    from playmat.core.kit import Kit
    from playmat.core.observer import Observer


class Ccg(Game):
    id = "ccg"
    title = "Transformers card game"
    summary = "Build units of robots, transform them, and battle your opponents down to nothing."
    shelf = 5
    has_secret_hands = True
    first_seat_starts = False
    options_type = CcgOptions
    options: CcgOptions

    @cached_property
    def setup(self) -> Setup:
        options = self.options
        if options.cards.faults:
            raise InputError(options.cards.faults)
        rules = HouseRules(
            options.mulligan, options.resource_play, options.command_span, options.battle
        )
        return Setup(options.card_set(), options.deck_lists(), rules)

    @cached_property
    def _all_actions(self) -> Sequence[Action]:
        return actions.all_actions(self.setup)

    def new_state(self) -> CcgState:
        state = CcgState(self.setup)
        state.game = self
        return state

    def all_actions(self) -> Sequence[Action]:
        return self._all_actions

    def all_chance_outcomes(self) -> Sequence[Action]:
        return actions.all_chance_outcomes(self.setup)

    def wording(self, names: Sequence[str]) -> CcgWording:
        return CcgWording(names, self.cards(), self.setup.rules)

    def terminal_board(self, view: View, names: Sequence[str]) -> RenderableType:
        from playmat.games.ccg.terminal import draw

        return draw(view, Cast(names, self.cards(), self.setup.rules))

    def strategy(self, level: str) -> type[Bot] | None:
        from playmat.games.ccg.strategy import LEVELS

        return LEVELS.get(level)

    def picture(self) -> Picture:
        from playmat.games.ccg.picture import CcgPicture

        return CcgPicture(self.cards(), self.setup)

    def analyst(self) -> Analyst:
        from playmat.games.ccg.strategy.analyst import CcgAnalyst

        return CcgAnalyst()

    def check_cards(self, file: Path) -> Check:
        return checks.check_cards(file)

    def check_deck(self, file: Path) -> Check:
        return checks.check_deck(file, self.options.card_set())

    def cards(self) -> Mapping[str, Card]:
        return self.options.card_set()

    def kit(self) -> Kit:
        from playmat.games.ccg.kit import CcgKit

        return CcgKit(self)

    def gauge(self) -> Gauge:
        from playmat.games.ccg.gauge import CcgGauge

        return CcgGauge(self)

    def box(self) -> Box:
        from playmat.games.ccg.box import CcgBox

        return CcgBox(self)

    def observer(self) -> Observer:
        from playmat.games.ccg.observer import CcgObserver

        return CcgObserver(self)


GAME = Ccg
