"""Choosing a game and opponents, for a person who named neither."""

from collections.abc import Mapping

from rich.table import Table
from rich.text import Text

from playmat.bots import LEVELS
from playmat.cli.output import new_console
from playmat.cli.terminal.drawing import numbered, picked
from playmat.cli.terminal.keyboard import Keyboard
from playmat.cli.terminal.signals import Leave
from playmat.core.record import HUMAN
from playmat.core.text import did_you_mean, fold
from playmat.games.catalog import all_games
from playmat.sdk.game import Game


def pick_game(keyboard: Keyboard) -> type[Game]:
    games = {game.id: game for game in all_games()}
    menu = {game.id: f"{game.title}: {game.summary}" for game in games.values()}
    return games[_pick(keyboard, "Which game?", menu, next(iter(menu)))]


def pick_seats(keyboard: Keyboard, game: type[Game]) -> list[str]:
    """The person who is asked takes the first seat."""
    option = game.options_type.declared()["players"]
    players = str(option.default)
    if len(option.values) > 1:
        players = _pick_count(keyboard, [str(count) for count in option.values], players)
    menu = {**dict.fromkeys(LEVELS, "A bot"), HUMAN: "Another person at this keyboard"}
    seats = range(2, int(players) + 1)
    return [HUMAN, *(_pick(keyboard, f"Who takes seat {seat}?", menu, "normal") for seat in seats)]


def _pick_count(keyboard: Keyboard, counts: list[str], default: str) -> str:
    question = f"\nHow many players, {counts[0]} to {counts[-1]}? [{default}] "
    while (answer := _answer(keyboard, question) or default) not in counts:
        pass
    return answer


def _pick(keyboard: Keyboard, question: str, menu: Mapping[str, str], default: str) -> str:
    """An entry by its name or number. Enter alone takes the default."""
    console, names = new_console(), list(menu)
    table = Table.grid(padding=(0, 2))
    table.add_column(no_wrap=True)
    for name, meaning in zip(numbered(names), menu.values(), strict=True):
        table.add_row(name, Text(meaning, "dim"))
    console.print(Text(f"\n{question}", "bold"), table)
    while True:
        typed = _answer(keyboard, f"[{default}] ", *names) or default
        if choice := typed if typed in menu else picked(typed, names):
            return choice
        console.print(
            f"Type a name from the list, or its number.{did_you_mean(typed, names)}", style="yellow"
        )


def _answer(keyboard: Keyboard, prompt: str, *completions: str) -> str:
    typed = fold(keyboard.ask(prompt, completions))
    if typed == "quit":
        raise Leave
    return typed
