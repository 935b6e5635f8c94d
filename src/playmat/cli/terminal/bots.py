"""The bots at a terminal game. Each is handed only a state as its seat imagines it."""

from collections.abc import Callable
from random import Random
from typing import TypeVar

from playmat.bots import STAND_IN
from playmat.bots.own import BotError, seat_bot
from playmat.cli.terminal.screen import Screen
from playmat.cli.terminal.waiting import spinner
from playmat.core.match import Match
from playmat.core.record import HUMAN
from playmat.core.state import Action, State
from playmat.core.text import tidy
from playmat.sdk.bot import Bot
from playmat.sdk.game import Game

Answer = TypeVar("Answer")


class Bots:
    def __init__(self, match: Match[Game], screen: Screen, seed: int) -> None:
        self._match, self._screen, self._seed = match, screen, seed
        self._ready: dict[tuple[int, str], Bot] = {}

    def action(self, seat: int, rng: Random) -> Action:
        legal = self._match.state.legal_actions()
        if len(legal) == 1:
            return legal[0]
        return self._ask(seat, rng, lambda bot, guess: guess.copy().parse_action(bot.choose(guess)))

    def accepts_draw(self, seat: int, rng: Random) -> bool:
        return self._ask(seat, rng, lambda bot, guess: bot.accepts_draw(guess, seat))

    def _ask(self, seat: int, rng: Random, question: Callable[[Bot, State], Answer]) -> Answer:
        """A bot that fails is replaced for this question, in the end by one that cannot fail."""
        match = self._match
        name, player = match.names[seat], match.seats[seat].player
        guess = match.state.resample(seat, rng)
        for level in dict.fromkeys((STAND_IN if player == HUMAN else player, STAND_IN)):
            try:
                bot = self._bot(seat, level)
                with spinner(self._screen.console, f"{name} is thinking"):
                    return question(bot, guess.copy())
            except BotError as error:
                self._screen.announce(f"{error} Another steps in.")
            except Exception as error:
                fault = tidy(f"{type(error).__name__}: {error}")
                self._screen.announce(f"{name}'s {level} bot failed ({fault}). Another steps in.")
        return question(self._bot(seat, "random"), guess)

    def _bot(self, seat: int, level: str) -> Bot:
        if (seat, level) not in self._ready:
            seed = Random(f"{self._seed} seat {seat}").getrandbits(64)
            with spinner(self._screen.console, f"{self._match.names[seat]} is getting ready"):
                bot = seat_bot(level, self._match.game, seed=seed)
                bot.prepare()
            self._ready[seat, level] = bot
        return self._ready[seat, level]
