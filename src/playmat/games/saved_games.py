"""Files of games: Playmat's records, and the games' own notations."""

import re
from collections.abc import Iterator
from itertools import chain

from playmat.core.errors import InputError
from playmat.core.match import Replayed, replay
from playmat.core.record import FORMAT, Record
from playmat.core.text import listed
from playmat.games.catalog import all_games, game_type
from playmat.sdk.game import Game
from playmat.sdk.notation import Notation

# A notation may open with a comment in braces, but not with a key, or with a brace never closed.
_JSON_OBJECT = re.compile(r'\s*\{\s*("[^"]*"\s*:|("[^}]*)?\Z)')


def games_in(text: str) -> Iterator[Replayed[Game]]:
    """Each game of a file in turn. The content tells the format."""
    if not text.strip():
        raise InputError("The file is empty.")
    return iter([open_record(Record.from_json(text))]) if is_record(text) else _notated(text)


def is_record(text: str) -> bool:
    """Whether the text is meant as a record, even if it is damaged or is some other JSON."""
    if _JSON_OBJECT.match(text):
        return True
    return f'"{FORMAT}"' in text and not _has_a_notated_game(text)


def open_record(record: Record) -> Replayed[Game]:
    return replay(game_type(record.game), record)


def notations() -> list[Notation[Game]]:
    return [notation for game in all_games() if (notation := game.notation())]


def formats() -> str:
    """The kinds of file that can be read, in words."""
    return listed(["a Playmat record", *(notation.name for notation in notations())], "or")


def _has_a_notated_game(text: str) -> bool:
    """Whether it reads as a notation, whose tags and comments may mention our format."""
    try:
        return any(match and match.moves for match, _ in _notated(text))
    except InputError:
        return False


def _notated(text: str) -> Iterator[Replayed[Game]]:
    for notation in notations():
        try:
            games = notation.read(text)
            return chain([next(games)], games)
        except (InputError, StopIteration):
            continue
    raise InputError(f"This is not {formats()}.")
