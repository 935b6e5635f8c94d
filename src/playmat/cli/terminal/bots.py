"""Asks the bots of a terminal game, in this process, with a spinner while they think."""

from collections.abc import Callable
from typing import TypeVar

from playmat.bots.own import BotError, seat_bot
from playmat.cli.output import spinner
from playmat.cli.terminal.screen import TerminalScreen
from playmat.core.match import Match
from playmat.core.text import tidy
from playmat.play.bot_turn import BotTurn
from playmat.sdk.bot import Bot
from playmat.sdk.game import Game

Answer = TypeVar("Answer")


class TerminalBots:
    """Each bot is made once, since a user's own may remember things from move to move."""

    def __init__(self, match: Match[Game], screen: TerminalScreen) -> None:
        self._match, self._screen = match, screen
        self._ready: dict[tuple[int, str], Bot] = {}

    def ask(self, turn: BotTurn, question: Callable[[BotTurn, Bot], Answer]) -> Answer:
        name, (*attempts, last_resort) = self._match.names[turn.seat], turn.attempts()
        for attempt in attempts:
            try:
                bot = self._bot(attempt)
                with spinner(self._screen.console, f"{name} is thinking"):
                    return question(attempt, bot)
            except BotError as error:
                self._screen.announce(f"{error} Another steps in.")
            except Exception as error:
                fault = f"{attempt.level} bot failed ({tidy(f'{type(error).__name__}: {error}')})"
                self._screen.announce(f"{name}'s {fault}. Another steps in.")
        return question(last_resort, self._bot(last_resort))

    def _bot(self, turn: BotTurn) -> Bot:
        if (turn.seat, turn.level) not in self._ready:
            with spinner(self._screen.console, f"{self._match.names[turn.seat]} is getting ready"):
                bot = seat_bot(turn.level, turn.game, seed=turn.seed)
                bot.prepare()
            self._ready[turn.seat, turn.level] = bot
        return self._ready[turn.seat, turn.level]
