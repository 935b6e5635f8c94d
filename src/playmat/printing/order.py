"""What a user asks to have printed, and what they get. Lengths are in millimetres."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Final, NamedTuple, get_args

from playmat.core.errors import Problem
from playmat.sdk.printables import PartKind

KINDS: Final[tuple[PartKind, ...]] = get_args(PartKind)
MAX_CARDS: Final = 1_000
"""In one PDF, counting copies."""
BLEED: Final = 3
REACH: Final = 6.35
"""Home printers cannot print this near to the edge of a sheet."""


class Paper(NamedTuple):
    title: str
    width: float
    height: float


PAPERS: Final = {"a4": Paper("A4", 210, 297), "letter": Paper("US Letter", 215.9, 279.4)}


@dataclass(frozen=True)
class Order:
    game: str
    options: Mapping[str, object] = field(default_factory=dict)
    """As `playmat.load` takes them, but a game's box may accept cards that play would refuse."""
    paper: str = "a4"
    bleed: bool = False
    backs: bool = True
    save_ink: bool = False
    parts: Sequence[str] = ()
    """Any of `KINDS`. By default all, but only the cards if any of the next four is given."""
    decks: Sequence[object] = ()
    """Any number, as the game's option takes one: a shipped name, a `Path`, a list or counts."""
    cards: Mapping[str, int] = field(default_factory=dict)
    """Chosen cards and their copies, in place of the game's decks."""
    every_card: bool = False
    """One of each card, in place of the game's decks."""
    changed: bool = False
    """One of each card that is new or differs from the game's own, besides any chosen ones."""


class Printout(NamedTuple):
    pdf: bytes
    pages: int
    warnings: Sequence[Problem]
