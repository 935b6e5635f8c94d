"""Files of games: Playmat's records, and the games' own notations."""

import re
from collections.abc import Iterator
from itertools import chain
from pathlib import Path

from playmat.core.errors import InputError, OptionError
from playmat.core.files import read_text
from playmat.core.game import Game, Notation, Replayed
from playmat.core.match import Match, replay
from playmat.core.records import FORMAT, MAX_BYTES, Record
from playmat.core.text import counted, listed
from playmat.games import all_games, game_type

RECORD_SUFFIX = ".json"

# A notation may open with a comment in braces, but not with a key, or with a brace never closed.
_JSON_OBJECT = re.compile(r'\s*\{\s*("[^"]*"\s*:|("[^}]*)?\Z)')


def read_games(path: Path) -> Iterator[Replayed]:
    """Each game of a file in turn. The content tells the format, whatever the name."""
    text = read_text(path, MAX_BYTES)
    try:
        return iter([_recorded(text)]) if is_record(text) else _notated(text)
    except InputError as error:
        raise InputError(error.problems, str(path)) from None


def numbered_games(path: Path, only: int | None) -> Iterator[tuple[int, Replayed]]:
    """A file's games with their numbers, or just the one whose number is given."""
    number = 0
    for number, game in enumerate(read_games(path), 1):
        if only in (None, number):
            yield number, game
        if only == number:
            return
    if only is not None:
        raise OptionError(f"There is no game {only}: the file has {counted(number, 'game')}.")


def is_record(text: str) -> bool:
    """It is meant as one, even if it is damaged or is some other JSON."""
    return f'"{FORMAT}"' in text or _JSON_OBJECT.match(text) is not None


def notation_for(path: Path, game: Game) -> Notation | None:
    """The notation that a file's name asks for, or None for a record."""
    suffix, own = path.suffix.lower(), game.notation()
    if own and own.suffix == suffix:
        return own
    if suffix != RECORD_SUFFIX:
        for other in _notations():
            if other.suffix == suffix:
                raise OptionError(
                    f"{game.title} cannot be written as {other.name}. "
                    f"End the file's name in {RECORD_SUFFIX}."
                )
    return None


def written(match: Match, notation: Notation | None) -> str:
    return notation.write(match) if notation else match.record().to_json()


def same_file(one: Path, other: Path) -> bool:
    try:
        return one.samefile(other)
    except OSError:
        return False


def _recorded(text: str) -> Replayed:
    record = Record.from_json(text)
    return replay(game_type(record.game), record)


def _notated(text: str) -> Iterator[Replayed]:
    if not text.strip():
        raise InputError("The file is empty.")
    notations = _notations()
    for notation in notations:
        try:
            games = notation.read(text)
            return chain([next(games)], games)
        except (InputError, StopIteration):
            continue
    formats = listed(["a Playmat record", *(notation.name for notation in notations)], "or")
    raise InputError(f"This is not {formats}.")


def _notations() -> list[Notation]:
    return [notation for game in all_games() if (notation := game.notation())]
