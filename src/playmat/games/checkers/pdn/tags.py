"""What the values of PDN's tags mean, and the tags that Playmat adds."""

import re
from typing import Final

from playmat.core.errors import InputError
from playmat.core.text import fold, quoted

ENGLISH_DRAUGHTS: Final = "21"

PUBLISHED: Final = {"rules": "english", "auto_draw": False, "first": "red"}
"""CHK-6: the options of a published game, whose players had to claim a draw."""

OWN_EVENT: Final = "Playmat game"

OPTION_TAGS: Final = {
    "rules": "PlaymatRules",
    "auto_draw": "PlaymatAutoDraw",
    "first": "PlaymatFirst",
}

_OF_THE_GAME: Final = ("Black", "White", "Result", "GameType", "FEN", *OPTION_TAGS.values())
_NAME: Final = re.compile(r"[A-Za-z][A-Za-z0-9_]*")

RESULT: Final[dict[tuple[int, ...], str]] = {(0,): "1-0", (1,): "0-1", (): "1/2-1/2"}
"""By the winning seats. In English draughts Black moves first, and is scored first."""

_WINNERS: Final[dict[str, tuple[int, ...]]] = {
    **dict.fromkeys(("1-0", "2-0"), (0,)),
    **dict.fromkeys(("0-1", "0-2"), (1,)),
    **dict.fromkeys(("1/2-1/2", "1/2", "1-1", "0.5-0.5", "draw", "drawn"), ()),
}

_OTHER_GAMES: Final = {
    "0": "chess",
    "20": "international draughts",
    "22": "Italian draughts",
    "23": "pool checkers",
    "24": "Spanish draughts",
    "25": "Russian draughts",
    "26": "Brazilian draughts",
    "27": "Canadian draughts",
    "28": "Portuguese draughts",
    "29": "Czech draughts",
    "30": "Turkish draughts",
    "31": "Thai draughts",
    "40": "Frisian draughts",
    "41": "Spantsiretti draughts",
}


def is_extra(name: str) -> bool:
    """Whether this can name a tag, and one that does not follow from the game itself."""
    return bool(_NAME.fullmatch(name)) and name.lower() not in map(str.lower, _OF_THE_GAME)


def winners(result: str) -> tuple[int, ...] | None:
    """The seats that a result says won: empty for a draw, and None if it does not say."""
    return _WINNERS.get(fold(result).replace(" ", "").replace("\N{FRACTION SLASH}", "/"))


def other_game(what: str) -> InputError:
    return InputError(
        f"This game is {what}. Playmat plays English draughts (American checkers, "
        f"GameType {ENGLISH_DRAUGHTS}) on an 8x8 board."
    )


def require_english(game_type: str) -> None:
    """A GameType is a number, and perhaps the first colour, the width, the height and more."""
    number, *details = (part.strip() for part in game_type.split(","))
    if number != ENGLISH_DRAUGHTS:
        kind = _OTHER_GAMES.get(number, "of another kind")
        raise other_game(f"{kind} (GameType {quoted(game_type)})")
    if any(side != "8" for side in details[1:3]):
        raise other_game(f"on a board of another size (GameType {quoted(game_type)})")
