"""The card game in the lab: what is noted of a game, what may be tuned, and a card on trial."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from typing import TYPE_CHECKING, Any, Final

from playmat.core.events import Event
from playmat.games.ccg.components.card_swap import swap_in
from playmat.games.ccg.components.sheet import MAX_NUMBER
from playmat.games.ccg.rules.casualties import NO_CARDS
from playmat.games.ccg.rules.vocabulary import CardType
from playmat.sdk.components import Sections
from playmat.sdk.metrics import CardSwap, GameStats, Metrics, Tunable

if TYPE_CHECKING:
    from playmat.games.ccg.game import Ccg

_CAUSES: Final = {
    "attack": "battle damage",
    "overflow": "battle damage",
    "card": "card damage",
    "burn": "energon burn",
    NO_CARDS: "an empty deck",
}
_GUESSES: Final = {"cost": (-0.025, 0.04), "strength": (0.02, -0.06), "endurance": (0.015, 0.02)}
_MOST_RAISED: Final = {"cost": 10, "strength": 4, "endurance": 4}


class CcgMetrics(Metrics):
    def __init__(self, game: Ccg) -> None:
        self._setup, self._cards = game.setup, game.options.card_set()
        self.draws = {f"draw {name}": name for name in game.setup.specs}

    def read(self, events: Sequence[Event], stats: GameStats) -> None:
        last_hurt: dict[int, str] = {}
        for kind, facts, secret, _, _ in events:
            if kind == "drew" and secret:
                stats.drew(facts["seat"], secret["card"])
            elif kind == "played":
                stats.played[facts["seat"]][facts["card"]] += 1
            elif kind == "turn":
                stats.turns = facts["number"]
            elif kind == "hurt":
                last_hurt[facts["seat"]] = facts["cause"]
            elif kind == "found":
                stats.held[facts["seat"]].add(facts["card"])
            elif kind == "formed":
                stats.milestones[facts["seat"]].add(_forms(facts["piece"].partition(" #")[0]))
            elif kind == "first":
                stats.first = facts["seat"]
            elif kind == "lost":
                cause = NO_CARDS if facts["cause"] == NO_CARDS else last_hurt[facts["seat"]]
                stats.cause = _CAUSES.get(cause, cause)

    def cards(self, seat: int) -> Iterator[str]:
        return iter(self._setup.decks[seat])

    def milestones(self, seat: int) -> Iterator[str]:
        return map(_forms, self._setup.gestalts[seat])

    def tunables(self, tables: Sections) -> Iterator[Tunable]:
        """Cost, and a robot's Strength and Endurance. No card is made free."""
        for position, row in enumerate(tables["cards"]):
            card = self._cards[row["name"]]
            if card.type is CardType.RESOURCE:
                continue
            for field in _GUESSES if card.is_robot else ["cost"]:
                value = getattr(card, field)
                span = min(value, 1), min(value + _MOST_RAISED[field], MAX_NUMBER)
                yield Tunable(card.name, "cards", position, field, *span, *_GUESSES[field])

    def swap(self, card: str, options: Mapping[str, Any]) -> CardSwap:
        return swap_in(card, self._cards, options["decks"])


def _forms(gestalt: str) -> str:
    return f"forms {gestalt}"
