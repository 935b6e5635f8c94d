"""The race in the lab: what is noted of a game, and what may be tuned."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, Final

from playmat.core.events import Event, Facts
from playmat.games.race.components.board_reader import AMOUNTS, MARKS, SPACES
from playmat.games.race.rules.board import ALLSPARK, BRIDGE, ENERGON, RATCHET, title
from playmat.sdk.components import Sections
from playmat.sdk.metrics import GameStats, Metrics, Tunable

if TYPE_CHECKING:
    from playmat.games.race.game import Race

_ARRIVES_FIRST: Final = "reaches the tower first"
_FAILS: Final = "fails an attempt at Megatron"


class RaceMetrics(Metrics):
    def __init__(self, game: Race) -> None:
        self.draws = {outcome: title(card) for outcome, card in game.setup.drawn.items()}
        self._cards = [title(card) for card, _ in game.options.board.power_cards]

    def read(self, events: Sequence[Event], stats: GameStats) -> None:
        """A turn ends when play passes on, so one that is skipped counts, and an extra does not."""
        turns, active, has_arrived = 0, None, False
        for kind, facts, _, _, _ in events:
            seat = facts.get("seat")
            if seat is None:
                continue
            if seat != active:
                turns, active = turns + 1, seat
            if kind == "drew":
                stats.drew(seat, title(facts["card"]))
            elif kind == "attempt" and not has_arrived:
                stats.milestones[seat].add(_ARRIVES_FIRST)
                has_arrived = True
            elif kind == "attempt_failed":
                stats.milestones[seat].add(_FAILS)
            if card := _played(kind, facts):
                stats.played[seat][title(card)] += 1
        stats.first, stats.turns = 0, turns

    def cards(self, seat: int) -> list[str]:
        return self._cards

    def milestones(self, seat: int) -> tuple[str, ...]:
        return _ARRIVES_FIRST, _FAILS

    def tunables(self, tables: Sections) -> Iterator[Tunable]:
        """The mark, the spaces, the Battle cards and the counts of Power cards."""
        locations, (megatron,) = tables["locations"], tables["megatron"]
        marks = _near(megatron["mark"], 4, range(len(locations) + 1, MARKS.stop))
        yield Tunable("Megatron", "megatron", 0, "mark", *marks, slows=0.5)
        spaces = [0, *(row["space"] for row in locations), megatron["space"]]
        path = _near(spaces[-1], 20, range((spaces[-2] + spaces[-1]) // 2 + 1, SPACES.stop))
        yield Tunable("Megatron", "megatron", 0, "space", *path, slows=0.2)
        for position, row in enumerate(tables["power_cards"]):
            counts = _near(row["count"], 4, range(1, AMOUNTS.stop))
            yield Tunable(row["card"], "power_cards", position, "count", *counts)
        for position, row in enumerate(locations):
            # Each may go half way to its neighbours, so that no two can meet.
            behind, here, ahead = spaces[position : position + 3]
            room = (behind + here) // 2 + 1, (here + ahead) // 2
            yield Tunable(row["name"], "locations", position, "space", *room)
            for place, bonus in enumerate(row["battle_cards"]):
                cell = "locations", position, "battle_cards"
                yield Tunable(
                    row["name"], *cell, *_near(bonus, 2, AMOUNTS), slows=0.04, place=place
                )


def _near(value: int, reach: int, allowed: range) -> tuple[int, int]:
    return max(value - reach, allowed[0]), min(value + reach, allowed[-1])


def _played(kind: str, facts: Facts) -> str | None:
    if kind == "energon":
        return f"{ENERGON}{facts['adds']}"
    if kind == "moved" and facts["by"] == "bridge":
        return BRIDGE
    if kind == "battle_won" and facts["allspark"]:
        return ALLSPARK
    return RATCHET if kind == "drew" and facts["card"] == RATCHET else None
