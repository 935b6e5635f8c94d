"""What the tuner can aim for, and the figures of a run that each aim is about."""

import re
from collections.abc import Iterator, Mapping
from typing import Final, NamedTuple

from playmat.core.errors import OptionError
from playmat.core.text import did_you_mean, fold, listed, quoted
from playmat.lab.findings import LEAST_EFFECT
from playmat.lab.intervals import Data, rate


class Kind(NamedTuple):
    description: str
    unit: str
    reach: float | None
    """How far from even its range goes by default. None if a range has to be given."""
    needs: str = ""
    """What a run must have, for there to be such a figure."""


AIMS: Final = {
    "matchups": Kind("each deck's score against each other", "rate", 0.05, "decks"),
    "decks": Kind("each deck's score against all the others", "rate", 0.05, "decks"),
    "seats": Kind("each seat's score, and the first player's", "rate", 0.03),
    "cards": Kind("what drawing each card does to winning", "points", LEAST_EFFECT, "cards"),
    "turns": Kind("the median game's turns for each player", "turns", None),
    "draws": Kind("the share of games that are drawn", "rate", None),
    "skill": Kind("the first bot's score", "rate", None, "seats with different bots"),
}

_NUMBER: Final = r"([+-]?\d{1,6}(?:\.\d{1,6})?) ?%?"
_RANGE: Final = re.compile(rf"{_NUMBER} ?(?:\.\.\.?|-|to|:) ?{_NUMBER}")


class Measure(NamedTuple):
    """One figure of a run, and the range in which it is wanted."""

    label: str
    unit: str
    aim: tuple[float, float]
    figure: Data
    """Its value, low and high."""
    decks: Mapping[str, float] = {}
    """How it moves as each deck gets stronger."""
    card: str | None = None

    @property
    def is_met(self) -> bool:
        return bool(self.aim[0] <= self.figure["value"] <= self.aim[1])

    @property
    def may_be_met(self) -> bool:
        return bool(self.aim[0] <= self.figure["high"] and self.figure["low"] <= self.aim[1])


class Aim(NamedTuple):
    name: str
    bounds: tuple[float, float] | None

    @classmethod
    def parse(cls, text: str) -> "Aim":
        """`matchups`, `matchups=48..52` or `turns=8..20`."""
        name, _, typed = (part.strip() for part in fold(text).partition("="))
        if name not in AIMS:
            hint = did_you_mean(name, AIMS) or f" The aims are {listed(AIMS)}."
            raise OptionError(f"There is no aim {quoted(name)}.{hint}")
        kind = AIMS[name]
        if not typed and kind.reach:
            return cls(name, None)
        example = {"turns": "8..20", "points": "-10..10", "rate": "45..55"}[kind.unit]
        ends = _RANGE.fullmatch(typed)
        if not ends or float(ends[1]) >= float(ends[2]):
            raise OptionError(f"The aim {name} takes a range, from low to high: {name}={example}.")
        low, high = float(ends[1]), float(ends[2])
        if kind.unit == "turns":
            return cls(name, (low, high))
        widest = max(-low, high) if kind.unit == "points" else high
        if high > 100 or (widest < 1 and name != "draws"):
            raise OptionError(f"The aim {name} is in percent, as in {name}={example}.")
        return cls(name, (low / 100, high / 100))

    def measures(self, results: Data) -> list[Measure]:
        kind, players = AIMS[self.name], len(results["bots"])
        even = {"matchups": 0.5, "cards": 0.0}.get(self.name, 1 / players)
        reach = kind.reach or 0
        bounds = self.bounds or (round(even - reach, 4), round(even + reach, 4))
        found = [
            Measure(label, kind.unit, bounds, _figure(figure), decks, card)
            for label, figure, decks, card in _FIGURES[self.name](results)
        ]
        if not found:
            raise OptionError(f"The aim {self.name} needs {kind.needs}, and this run has none.")
        return found


Found = Iterator[tuple[str, Data | None, Mapping[str, float], str | None]]


def _matchups(results: Data) -> Found:
    for row in results["matchups"]:
        one, other = row["entry"], row["against"]
        yield f"{one} against {other}", row, {one: 1, other: -1}, None


def _decks(results: Data) -> Found:
    names = results["entries"]
    for name, score in zip(names, results["scores"]["entries"], strict=True):
        yield name, score, dict.fromkeys(names, -1 / (len(names) - 1)) | {name: 1}, None


def _seats(results: Data) -> Found:
    if not results["first_seat_starts"]:
        yield "The first player", results["scores"]["first"], {}, None
        return  # Where lots are drawn, the seats are alike.
    seats = results["scores"]["seats"]
    for seat, score in enumerate(seats if len(seats) > 2 else seats[:1], 1):
        yield f"Seat {seat}", score, {}, None


def _cards(results: Data) -> Found:
    for card in results["cards"]:
        yield f"Drawing {card['name']}", card["effect"], {}, card["name"]


def _turns(results: Data) -> Found:
    turns = results["turns"]
    median = turns and {
        "value": turns["median"],
        "low": turns["median_low"],
        "high": turns["median_high"],
    }
    yield "Median turns each", median, {}, None


def _draws(results: Data) -> Found:
    yield "Draws", rate(results["draws"], results["games"] - results["stopped"]), {}, None


def _skill(results: Data) -> Found:
    if len(set(results["bots"])) > 1:
        yield f"The score of {results['bots'][0]}", results["scores"]["bots"][0], {}, None


_FIGURES: Final = {
    "matchups": _matchups,
    "decks": _decks,
    "seats": _seats,
    "cards": _cards,
    "turns": _turns,
    "draws": _draws,
    "skill": _skill,
}


def _figure(data: Data | None) -> Data:
    """What was never seen could be anything."""
    if data is None:
        return {"value": 0.0, "low": -1.0, "high": 1.0}
    value = data.get("value", data.get("rate"))
    return {"value": 0.5 if value is None else value, "low": data["low"], "high": data["high"]}
