"""The names of what can be picked. A card in play goes by its key, which ends in `@` and a seat."""

from collections import Counter
from collections.abc import Iterator
from typing import Final

from playmat.core.state import View

FIELD: Final = "battlefield"


def player(seat: int) -> str:
    return f"player {seat}"


def held(card: str, copy: int = 0) -> str:
    return f"hand {copy} {card}"


def found(card: str) -> str:
    """A card that a search has turned up."""
    return f"found {card}"


def gestalt(seat: int, card: str) -> str:
    return f"gestalt {seat} {card}"


def in_hand(view: View) -> Iterator[tuple[str, View]]:
    """Each card of the hand that is on show, after its pick."""
    copies: Counter[str] = Counter()
    for entry in view["hand"] or ():
        yield held(entry["card"], copies[entry["card"]]), entry
        copies[entry["card"]] += 1
