"""The names of what can be picked. A card in play goes by its key, which ends in `@` and a seat."""

from collections.abc import Iterator
from itertools import groupby
from operator import itemgetter
from typing import Final

from playmat.games.ccg.rules.view import CcgView, HeldCard
from playmat.sdk.picture import Scene

FIELD: Final = "battlefield"


def player(seat: int) -> str:
    return f"player {seat}"


def held(card: str, copy: int = 0) -> str:
    return f"hand {copy} {card}"


def before_play(scene: Scene[CcgView], seat: int, card: str) -> str:
    """The key that a card had before it left a hand."""
    if seat != scene.seat:
        return player(seat)
    return held(card, sum(entry["card"] == card for entry in scene.view["hand"] or ()))


def found(card: str) -> str:
    """A card that a search has turned up."""
    return f"found {card}"


def gestalt(seat: int, card: str) -> str:
    return f"gestalt {seat} {card}"


def in_hand(view: CcgView) -> Iterator[tuple[str, HeldCard]]:
    """Each card of the hand that is on show, after its pick. A hand is in order of name."""
    for name, copies in groupby(view["hand"] or (), itemgetter("card")):
        yield from ((held(name, copy), entry) for copy, entry in enumerate(copies))
