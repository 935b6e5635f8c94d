"""The kinds of event in TokenZ, and the facts of each."""

from typing import Final, NotRequired, TypedDict

from playmat.core.events import EventKind
from playmat.games.tokenz.rules.cards import CardFace, Role


class Duellist(TypedDict):
    seat: int


class PileDraw(Duellist):
    dealt: bool
    card: NotRequired[str]


class HandsDealt(TypedDict):
    each: int


class SetAside(TypedDict): ...


class LevelRoll(TypedDict):
    roll: int


class DiceRoll(Duellist, LevelRoll): ...


class RoleChoice(Duellist):
    role: Role


class LaidCard(RoleChoice):
    card: CardFace


class BattleRoll(DiceRoll):
    strength: int
    total: int


class Special(BattleRoll):
    against: int
    effect: str
    new_total: int


class TiedBattle(TypedDict):
    total: int
    attacker: int
    then: str
    """The phase that follows."""


class Spoils(Duellist):
    total: int
    against: int
    cards: list[str]
    treasures: int
    score: int


class FinalCount(TypedDict):
    treasures: list[int]


DREW: Final = EventKind("drew", PileDraw, secret=["card"])
DEALT: Final = EventKind("dealt", HandsDealt)
SET_ASIDE: Final = EventKind("set aside", SetAside)
ROLLED_FOR_ROLE: Final = EventKind("rolled for role", DiceRoll)
ROLLED_LEVEL: Final = EventKind("rolled level", LevelRoll)
CHOSE_ROLE: Final = EventKind("chose role", RoleChoice)
LAID: Final = EventKind("laid", LaidCard, reveals=True)
ROLLED: Final = EventKind("rolled", BattleRoll)
SPECIAL: Final = EventKind("special", Special)
TIED: Final = EventKind("tied", TiedBattle)
COLLECTED: Final = EventKind("collected", Spoils)
COUNTED: Final = EventKind("counted", FinalCount)
