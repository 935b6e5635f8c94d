"""The kinds of event in a race, and the facts of each."""

from typing import Final, Literal, TypedDict

from playmat.core.events import EventKind
from playmat.games.race.rules.view import BattleCard, BattleTotals, Landing, Spinner, Spins


class Racer(TypedDict):
    seat: int


class Spin(Racer):
    spinner: Spinner
    value: int
    purpose: str
    """`move`, `battle` or `megatron`."""
    by: int
    """The seat that works the spinner."""


class Boost(Racer):
    adds: int
    total: int
    purpose: str


class PawnMove(Racer, Landing): ...


class Encounter(Racer):
    enemy: str


class TurnOver(Racer, BattleCard):
    card: int


class BattleSpins(Encounter, BattleTotals): ...


class BattleWin(Encounter):
    allspark: bool
    cards: int


class PowerDraw(Racer):
    card: str


class NoDraw(Racer):
    why: Literal["empty bridge", "no cards"]


class PowerReshuffle(TypedDict):
    cards: int


class MegatronAttempt(Racer):
    scorer: int
    mark: int
    discarded: list[str]


class ScorerSlide(Racer, Spins):
    before: int
    scorer: int


class SkippedTurn(Racer):
    waiting_for: list[int]


SPUN: Final = EventKind("spun", Spin)
BOOSTED: Final = EventKind("energon", Boost)
MOVED: Final = EventKind("moved", PawnMove)
BATTLES_AGAIN: Final = EventKind("battles_again", Encounter)
TURNED_OVER: Final = EventKind("turned_over", TurnOver)
TOTALS: Final = EventKind("totals", BattleSpins)
BATTLE_WON: Final = EventKind("battle_won", BattleWin)
BATTLE_LOST: Final = EventKind("battle_lost", Encounter)
DREW: Final = EventKind("drew", PowerDraw)
NO_DRAW: Final = EventKind("no_draw", NoDraw)
RESHUFFLED: Final = EventKind("reshuffled", PowerReshuffle)
ATTEMPT: Final = EventKind("attempt", MegatronAttempt)
SCORER: Final = EventKind("scorer", ScorerSlide)
ATTEMPT_FAILED: Final = EventKind("attempt_failed", Racer)
SKIPPED: Final = EventKind("skipped", SkippedTurn)
