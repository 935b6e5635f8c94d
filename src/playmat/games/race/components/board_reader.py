"""Reads a board file, or the same as data, and finds all that is wrong with it."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from functools import cache
from importlib import resources
from pathlib import Path
from typing import Final, NamedTuple

from playmat.core.errors import InputError, Problem
from playmat.core.files import MEGABYTE, decode, read_text, within
from playmat.core.text import did_you_mean, fold, listed, quoted, tidy
from playmat.games.race.components import typed_toml, validation
from playmat.games.race.rules.board import (
    CARDS_AT_A_LOCATION,
    ENERGON,
    TITLES,
    Location,
    RaceBoard,
    energon_in,
    title,
)

MAX_BYTES: Final = MEGABYTE // 8
MAX_NAME: Final = 30
MAX_KINDS: Final = 120
LOCATIONS: Final = range(1, 13)
SPACES: Final = range(1, 201)
MARKS: Final = range(1, 31)
SPINNER_SECTIONS: Final = range(1, 25)
AMOUNTS: Final = range(100)
STEPS: Final = range(1, 100)

UNREAD: Final = -1
"""Stands for a number whose problem has been reported."""

_ENERGON_KEY = re.compile(r"energon\+?([1-9][0-9]?)")
_WHOLE_NUMBER = re.compile(r"([+-]?[0-9]{1,9})(\.0+)?")


class Inspection(NamedTuple):
    board: RaceBoard | None
    """As much as could be read."""
    problems: list[Problem]
    warnings: list[Problem]


@cache
def shipped_board() -> RaceBoard:
    return read_board(
        (resources.files("playmat.games.race") / "data" / "board.toml").read_text(encoding="utf-8")
    )


def read_board(source: object) -> RaceBoard:
    """A playable board from a `Path`, a file's text or data, or else an `InputError`."""
    if isinstance(source, RaceBoard):
        return source
    board, problems, _ = inspect_board(source)
    if board is None or problems:
        raise InputError(problems, str(source) if isinstance(source, Path) else None)
    return board


def inspect_board(source: object) -> Inspection:
    reader = _Reader()
    return Inspection(reader.read(source), reader.problems, reader.warnings)


def card_list(board: RaceBoard) -> list[dict[str, object]]:
    battle_cards = [
        (f"{name} +{bonus}", count, "battle", name, bonus)
        for name, _, bonuses in board.locations
        for bonus, count in Counter(bonuses).items()
    ]
    power_cards = [
        (title(card), count, "power", None, energon_in(card)) for card, count in board.power_cards
    ]
    columns = ("name", "count", "kind", "location", "adds")
    return [dict(zip(columns, row, strict=True)) for row in [*battle_cards, *power_cards]]


def settings_in(source: object) -> object:
    """The tables of a file, its bytes or its text, unchecked. Data is returned as it is."""
    if isinstance(source, bytes):
        return typed_toml.parse(decode(within(source, MAX_BYTES)))
    if isinstance(source, Path):
        return typed_toml.parse(read_text(source, MAX_BYTES))
    if not isinstance(source, str):
        return source
    if len(source) > MAX_BYTES:
        raise InputError(f"The board is over the limit of {MAX_BYTES / MEGABYTE:g} MB.")
    return typed_toml.parse(decode(source.encode(errors="replace")))


def _key(typed: object) -> str:
    """The same for `Battle cards`, `battle-card` and `battle_cards`."""
    return re.sub(r"[ _]|-(?![0-9])", "", fold(str(typed))).removesuffix("s")


def setting(table: object, name: str) -> object:
    """A setting's value under any spelling, or None."""
    typed = table.items() if isinstance(table, Mapping) else ()
    return next((value for key, value in typed if _key(key) == _key(name)), None)


def power_card(typed: object) -> str | None:
    key = _key(typed)
    if energon := _ENERGON_KEY.fullmatch(key):
        return ENERGON + energon[1]
    return next((card for card in TITLES if key in (card, _key(TITLES[card]))), None)


class _Reader:
    """Goes on past each problem. A setting that is missing is None, and is reported once."""

    def __init__(self) -> None:
        self.problems: list[Problem] = []
        self.warnings: list[Problem] = []

    def read(self, source: object) -> RaceBoard | None:
        """As much of the board as can be read."""
        try:
            tables = settings_in(source)
        except InputError as error:
            self.problems += error.problems
            return None
        if not isinstance(tables, Mapping) or not tables:
            self._refuse("", "There is no board here: no spinners, cards or locations.")
            return None
        spinners, power_cards, locations, megatron = self._settings(
            tables, "", "spinners", "power_cards", "location", "megatron"
        )
        autobot, enemy = self._settings(spinners, "spinners", "autobot", "enemy")
        tower, mark = self._settings(megatron, "megatron", "space", "mark")
        board = RaceBoard(
            self._numbers(autobot, "spinners, autobot", STEPS, SPINNER_SECTIONS),
            self._numbers(enemy, "spinners, enemy", AMOUNTS, SPINNER_SECTIONS),
            self._power_cards(power_cards),
            self._locations(locations),
            self._number(tower, "megatron, space", SPACES),
            self._number(mark, "megatron, mark", MARKS),
        )
        self.problems += validation.problems(board)
        self.warnings += validation.warnings(board)
        return board

    def _power_cards(self, table: object) -> tuple[tuple[str, int], ...]:
        counts: dict[str, int] = {}
        given = self._table(table, "power_cards")
        if len(given) > MAX_KINDS:
            self._refuse("power_cards", f"A board lists at most {MAX_KINDS} kinds of Power card.")
            return ()
        for typed, count in given.items():
            card = power_card(typed)
            if card is None:
                kinds = ["Energon +1", *TITLES.values()]
                hint = did_you_mean(str(typed), kinds) or f" Try {listed(kinds, 'or')}."
                self._refuse("power_cards", f"There is no Power card {quoted(typed)}.{hint}")
            elif card in counts:
                self._refuse("power_cards", f"{title(card)} is given twice.")
            else:
                counts[card] = self._number(str(count), f"power_cards, {title(card)}", AMOUNTS)
        order = [*sorted(filter(energon_in, counts), key=energon_in), *TITLES]
        return tuple((card, counts[card]) for card in order if counts.get(card, 0) > 0)

    def _locations(self, tables: object) -> tuple[Location, ...]:
        if tables is None:
            return ()
        if not isinstance(tables, list | tuple) or len(tables) not in LOCATIONS:
            self._refuse(
                "location", f"A board has {_span(LOCATIONS)} locations, each under [[location]]."
            )
            return ()
        return tuple(self._location(table, f"location {n}") for n, table in enumerate(tables, 1))

    def _location(self, table: object, place: str) -> Location:
        name, space, cards = self._settings(table or {}, place, "name", "space", "battle_cards")
        three = range(CARDS_AT_A_LOCATION, CARDS_AT_A_LOCATION + 1)
        return Location(
            self._name(name, f"{place}, name") or place,
            self._number(space, f"{place}, space", SPACES),
            self._numbers(cards, f"{place}, battle_cards", AMOUNTS, three),
        )

    def _table(self, table: object, place: str) -> Mapping[object, object]:
        if isinstance(table, Mapping):
            return table
        if table is not None:
            self._refuse(place, "This must be a heading with its settings below it.")
        return {}

    def _settings(self, table: object, place: str, *names: str) -> list[object]:
        """The value of each of these settings, which must be all that the table has."""
        by_key = {_key(name): name for name in names}
        found: dict[str, object] = {}
        for typed, value in self._table(table, place).items():
            name = by_key.get(_key(typed))
            if name is None:
                hint = did_you_mean(str(typed), names) or f" It takes {listed(names)}."
                self._refuse(place, f"{quoted(typed)} does not belong here.{hint}")
            elif name in found:
                self._refuse(place, f'"{name}" is given twice.')
            else:
                found[name] = value
        for name in names:
            if isinstance(table, Mapping) and found.get(name) is None:
                self._refuse(place, f'"{name}" is missing.')
        return [found.get(name) for name in names]

    def _name(self, value: object, place: str) -> str:
        name = tidy(value) if isinstance(value, str) else ""
        if value is not None and not 0 < len(name) <= MAX_NAME:
            self._refuse(place, f"A name is text of 1 to {MAX_NAME} letters, not {quoted(value)}.")
        return name

    def _number(self, value: object, place: str, allowed: range) -> int:
        whole = _WHOLE_NUMBER.fullmatch(fold(quoted(value)).strip('" '))
        if whole and int(whole[1]) in allowed:
            return int(whole[1])
        if value is not None:
            self._refuse(place, f"{quoted(value)} is not a whole number from {_span(allowed)}.")
        return UNREAD

    def _numbers(self, value: object, place: str, allowed: range, length: range) -> tuple[int, ...]:
        """A list of numbers, or none of it if any is wrong."""
        if value is None:
            return ()
        items: Sequence[object] = (
            value if isinstance(value, list | tuple) else re.findall(r"[^\s,;\[\]]+", str(value))
        )
        if len(items) not in length:
            self._refuse(place, f"This takes {_span(length)} numbers, not {len(items)}.")
            return ()
        numbers = tuple(self._number(str(item), place, allowed) for item in items)
        return () if UNREAD in numbers else numbers

    def _refuse(self, place: str, message: str) -> None:
        self.problems.append(Problem(message, column=place or None))


def _span(allowed: range) -> str:
    return f"{allowed[0]} to {allowed[-1]}" if len(allowed) > 1 else str(allowed[0])
