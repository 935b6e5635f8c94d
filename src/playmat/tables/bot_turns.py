"""Putting questions to a table's bots. Each is handed only a state as its seat imagines it."""

import logging
from collections.abc import Callable
from functools import partial
from random import Random
from typing import NamedTuple, TypeVar

from playmat.bots import make_bot
from playmat.core.match import Match
from playmat.core.state import Action, State
from playmat.sdk.game import Game
from playmat.tables.turns import bot_at
from playmat.workers.background import Background

T = TypeVar("T")
_log = logging.getLogger(__name__)


class Briefing(NamedTuple):
    level: str
    game: Game
    seed: int
    seat: int
    state: State


class Bots:
    def __init__(self, workers: Background, seed: int) -> None:
        self._workers, self._seed = workers, seed

    async def action(self, match: Match[Game], seat: int) -> Action:
        legal = match.state.legal_actions()
        if len(legal) == 1:
            return legal[0]
        return await self._ask(_action, match, seat)

    async def accept_draw(self, match: Match[Game]) -> bool:
        for seat in range(match.game.players):
            if bot_at(match, seat) and not await self._ask(_accepts_draw, match, seat):
                return False
        return True

    async def _ask(self, question: Callable[[Briefing], T], match: Match[Game], seat: int) -> T:
        """A bot that fails or overruns is replaced, for this question, by one that cannot."""
        seed, level = self._seed + seat, str(bot_at(match, seat))
        imagined = match.state.resample(seat, Random(seed + len(match.steps)))
        briefing = Briefing(level, match.game, seed, seat, imagined)
        try:
            return await self._workers.run(partial(question, briefing))
        except Exception as error:
            _log.error(
                "The %s bot failed at %s, and sits out a move: %r", level, match.game.id, error
            )
            return question(briefing._replace(level="random"))


def _action(briefing: Briefing) -> Action:
    level, game, seed, _, state = briefing
    return state.parse_action(make_bot(level, game, seed).choose(state.copy()))


def _accepts_draw(briefing: Briefing) -> bool:
    level, game, seed, seat, state = briefing
    return make_bot(level, game, seed).accepts_draw(state, seat)
