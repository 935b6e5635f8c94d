"""A user's own bot, named as `module:Class`.

Naming one runs its code, so the name must come from the command line: never from a record or a
request. Whatever takes those calls `make_bot`, which knows only the levels.
"""

import sys
import traceback
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stdout
from functools import cache
from importlib import import_module
from pathlib import Path
from typing import Any

from playmat.bots import make_bot
from playmat.core.errors import IllegalAction, OptionError, PlaymatError
from playmat.core.state import Action, State
from playmat.core.text import did_you_mean, quoted, tidy
from playmat.sdk.bot import Bot
from playmat.sdk.game import Game


class BotError(PlaymatError):
    """A user's own bot raised an error, or broke the rules."""


def is_own(player: str) -> bool:
    return ":" in player


def seat_bot(player: str, game: Game, seed: int | None = None) -> Bot:
    """The bot for an entry of `--seats`: a level, or `module:Class`."""
    return OwnBot(player, game, seed) if is_own(player) else make_bot(player, game, seed)


@cache
def find_class(name: str) -> type[Any]:
    """Import a bot's class, from what is installed or else from the working folder."""
    module_name, _, class_name = name.partition(":")
    if not all(word.isidentifier() for word in (*module_name.split("."), class_name)):
        raise OptionError(
            f"A bot of your own is named as module:Class, not {quoted(name)}. "
            "The class Greedy in bots/mine.py is bots.mine:Greedy."
        )
    if (folder := str(Path.cwd())) not in sys.path:
        sys.path.append(folder)  # Last, so that no file there stands in for one of our libraries.
    with _reporting_errors(name):
        module = _imported(module_name)
    if module is None:
        hint = " Leave out the .py." if module_name.endswith(".py") else ""
        raise OptionError(f"There is no module {module_name}, installed or in {folder}.{hint}")
    found = getattr(module, class_name, None)
    if found is None:
        classes = [key for key, value in vars(module).items() if isinstance(value, type)]
        raise OptionError(
            f"There is no class {class_name} in {getattr(module, '__file__', None) or module_name}."
            + did_you_mean(class_name, classes)
        )
    if not isinstance(found, type) or not callable(getattr(found, "choose", None)):
        raise OptionError(f"{name} is not a bot: that is a class with a method choose(state).")
    return found


class OwnBot(Bot):
    """Wraps a user's bot, and turns whatever goes wrong in it into a `BotError`."""

    def __init__(self, name: str, game: Game, seed: int | None = None) -> None:
        super().__init__(game, seed)
        self._name = name
        kind = find_class(name)
        with _reporting_errors(name):
            self._bot = kind(game, seed=self.seed)

    def prepare(self) -> None:
        if hasattr(self._bot, "prepare"):
            with _reporting_errors(self._name):
                self._bot.prepare()

    def choose(self, state: State) -> Action:
        with _reporting_errors(self._name):
            choice = self._bot.choose(state.copy())
        try:
            return state.parse_action(str(choice))
        except IllegalAction as refusal:
            raise BotError(
                f"The bot {self._name} chose {quoted(choice)}, which is not legal. {refusal}"
            ) from None

    def accepts_draw(self, state: State, seat: int) -> bool:
        with _reporting_errors(self._name):
            return hasattr(self._bot, "accepts_draw") and bool(self._bot.accepts_draw(state, seat))


def _imported(module_name: str) -> object:
    """None if it is not found. If what it imports is not found, that is the bot's own error."""
    try:
        return import_module(module_name)
    except ModuleNotFoundError as error:
        if not f"{module_name}.".startswith(f"{error.name}."):
            raise
    return None


@contextmanager
def _reporting_errors(name: str) -> Iterator[None]:
    """Runs a user's code. What it prints goes to standard error, so `--json` stays whole."""
    try:
        with redirect_stdout(sys.stderr):
            yield
    except (Exception, SystemExit) as error:
        fault = tidy(f"{type(error).__name__}: {error}").rstrip(":.")
        raise BotError(f"The bot {name} failed{_place(name, error)}. {fault}.") from error


def _place(name: str, error: BaseException) -> str:
    """The last line of the bot's own package that the error passed through."""
    package, place = name.partition(":")[0].partition(".")[0], ""
    for frame, line in traceback.walk_tb(error.__traceback__):
        if frame.f_globals.get("__name__", "").partition(".")[0] == package:
            place = f" at line {line} of {Path(frame.f_code.co_filename).name}"
    return place
