"""Finds the legal move that is meant by a move as people write it."""

import re
from collections.abc import Sequence
from typing import Final

from playmat.core.state import Action
from playmat.core.text import fold
from playmat.games.checkers.rules.board import SQUARE_NAMED
from playmat.games.checkers.rules.moves import MOVE_ALONG, MOVES

_LONGEST: Final = 200
_SQUARE: Final = re.compile(r"[a-h][1-8]|[0-9]++")
_PATH: Final = re.compile(rf"(?:{_SQUARE.pattern})(?:(?:[-x×:>, ]|to)*+(?:{_SQUARE.pattern}))*+")


def square_names(text: str) -> list[str]:
    """The squares that a text names, on the board or not. Empty if it says anything else."""
    typed = fold(text) if len(text) <= _LONGEST else ""
    return _SQUARE.findall(typed) if _PATH.fullmatch(typed) else []


def meanings(text: str, legal: Sequence[Action]) -> list[Action]:
    """The legal move with just this path, or else each one that it could be short for."""
    path = tuple(SQUARE_NAMED.get(name, 0) for name in square_names(text))
    if path in MOVE_ALONG and MOVE_ALONG[path].name in legal:
        return [MOVE_ALONG[path].name]
    return [action for action in legal if is_short_for(path, MOVES[action].path)]


def is_short_for(short: tuple[int, ...], path: tuple[int, ...]) -> bool:
    if len(short) < 2 or (short[0], short[-1]) != (path[0], path[-1]):
        return False
    landings = iter(path[1:-1])
    return all(square in landings for square in short[1:-1])
