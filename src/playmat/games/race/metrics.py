"""The race in the lab: what is noted of a game, and what may be tuned."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import Final

from playmat.core.events import Event
from playmat.games.race.components.board_reader import AMOUNTS, MARKS, SPACES
from playmat.games.race.game import Race
from playmat.games.race.rules.board import ALLSPARK, BRIDGE, ENERGON, RATCHET, title
from playmat.games.race.rules.events import (
    ATTEMPT,
    ATTEMPT_FAILED,
    BATTLE_WON,
    BOOSTED,
    DREW,
    MOVED,
)
from playmat.sdk.components import Sections
from playmat.sdk.metrics import GameStats, Metrics, Tunable

_ARRIVES_FIRST: Final = "reaches the tower first"
_FAILS: Final = "fails an attempt at Megatron"


class RaceMetrics(Metrics):
    def __init__(self, game: Race) -> None:
        self.draws = {outcome: title(card) for outcome, card in game.setup.drawn.items()}
        self._cards = [title(card) for card, _ in game.options.board.power_cards]

    def read(self, events: Sequence[Event], stats: GameStats) -> None:
        """A turn ends when play passes on, so one that is skipped counts, and an extra does not."""
        seats = (event.facts["seat"] for event in events if "seat" in event.facts)
        stats.first, stats.turns = 0, len(list(groupby(seats)))
        for draw in DREW.among(events):
            stats.drew(draw["seat"], title(draw["card"]))
        for first in ATTEMPT.among(events)[:1]:
            stats.milestones[first["seat"]].add(_ARRIVES_FIRST)
        for failure in ATTEMPT_FAILED.among(events):
            stats.milestones[failure["seat"]].add(_FAILS)
        for seat, card in _played(events):
            stats.played[seat][title(card)] += 1

    def cards(self, seat: int) -> list[str]:
        return self._cards

    def milestones(self, seat: int) -> tuple[str, ...]:
        return _ARRIVES_FIRST, _FAILS

    def tunables(self, sections: Sections) -> Iterator[Tunable]:
        """The mark, the spaces, the Battle cards and the counts of Power cards."""
        locations, (megatron,) = sections["locations"], sections["megatron"]
        marks = _near(megatron["mark"], 4, range(len(locations) + 1, MARKS.stop))
        yield Tunable("Megatron", "megatron", 0, "mark", *marks, slows=0.5)
        spaces = [0, *(row["space"] for row in locations), megatron["space"]]
        path = _near(spaces[-1], 20, range((spaces[-2] + spaces[-1]) // 2 + 1, SPACES.stop))
        yield Tunable("Megatron", "megatron", 0, "space", *path, slows=0.2)
        for position, row in enumerate(sections["power_cards"]):
            counts = _near(row["count"], 4, range(1, AMOUNTS.stop))
            yield Tunable(row["card"], "power_cards", position, "count", *counts)
        for position, row in enumerate(locations):
            # Each may go half way to its neighbours, so that no two can meet.
            behind, here, ahead = spaces[position : position + 3]
            room = (behind + here) // 2 + 1, (here + ahead) // 2
            yield Tunable(row["name"], "locations", position, "space", *room)
            for place, bonus in enumerate(row["battle_cards"]):
                cell, span = ("locations", position, "battle_cards"), _near(bonus, 2, AMOUNTS)
                yield Tunable(row["name"], *cell, *span, slows=0.04, place=place)


def _near(value: int, reach: int, allowed: range) -> tuple[int, int]:
    return max(value - reach, allowed[0]), min(value + reach, allowed[-1])


def _played(events: Sequence[Event]) -> Iterator[tuple[int, str]]:
    """Each Power card that was played, with its seat."""
    yield from ((each["seat"], f"{ENERGON}{each['adds']}") for each in BOOSTED.among(events))
    yield from ((each["seat"], BRIDGE) for each in MOVED.among(events) if each["by"] == "bridge")
    yield from ((each["seat"], ALLSPARK) for each in BATTLE_WON.among(events) if each["allspark"])
    yield from ((each["seat"], RATCHET) for each in DREW.among(events) if each["card"] == RATCHET)
