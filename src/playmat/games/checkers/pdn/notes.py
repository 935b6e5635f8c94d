"""Turns a game's marks, comments and variations into one plain note a move, and back."""

import re
from typing import Final

from playmat.core.text import tidy
from playmat.games.checkers.pdn.tokens import Token

_MARK: Final = re.compile(r"[!?]{1,2}(?= |\Z)")
_GLYPHS: Final = {"$1": "!", "$2": "?", "$3": "!!", "$4": "??", "$5": "!?", "$6": "?!"}
_NO_BRACES: Final = str.maketrans("{}", "()")


def words_of(token: Token, previous: Token, in_variation: bool) -> str:
    """What a token adds to a note, with the space that goes before it."""
    if token.kind == "comment":
        words = token.text[1:-1] if token.text.startswith("{") else ""
    elif token.kind == "mark":
        mark = _GLYPHS.get(token.text, token.text.strip("().,"))
        return mark if previous.kind == "move" and _MARK.fullmatch(mark) else ""
    else:
        words = token.text if in_variation else ""
    is_glued = token.kind == "close" or previous.kind == "open"
    return words if is_glued or not words else f" {words}"


def written(note: str, after_a_move: bool) -> str:
    """All but a leading mark goes in one comment, where no text can be taken for a move."""
    found = _MARK.match(note) if after_a_move else None
    mark = found[0] if found else ""
    comment = tidy(note.removeprefix(mark)).translate(_NO_BRACES)
    return f"{mark} {{{comment}}}" if comment else mark
