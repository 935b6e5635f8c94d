"""The results arranged for reading, in the terminal or in the report."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from playmat.core.text import listed
from playmat.lab import figures
from playmat.lab.intervals import DIGITS, Data
from playmat.lab.lineups import told_apart


class Group(NamedTuple):
    topic: str
    heading: str
    rows: list[tuple[str, Data]]
    """Each a label and a rate."""
    even: float | None = None
    """The rate that would be fair."""


def headline(results: Data) -> str:
    played, bots = figures.games(results["games"]), results["bots"]
    if results["games"] < results["asked"]:
        played = f"stopped after {played} of {results['asked']:,}"
    who = f"{len(bots)} {bots[0]} bots" if len(set(bots)) == 1 else listed(bots)
    each = " of each version" if results["comparison"] and not results["interrupted"] else ""
    return f"{played}{each} between {who}, with seed {results['seed']}."


def worth_showing(measures: Sequence[Data]) -> list[Data]:
    """Of a tuner's many cards, only those that missed their aim, before or after."""

    def is_news(measure: Data) -> bool:
        low, high = measure["aim"]
        return measure["met"] is False or not low <= measure["before"]["value"] <= high

    return [each for each in measures if each["unit"] != "points" or is_news(each)]


def rate_groups(results: Data) -> Iterator[Group]:
    return (group for group in _groups(results) if group.rows)


def _groups(results: Data) -> Iterator[Group]:
    scores, even = results["scores"], 1 / len(results["bots"])
    seats = [(f"seat {seat}", score) for seat, score in enumerate(scores["seats"], 1)]
    first = [] if results["first_seat_starts"] else [("whoever went first", scores["first"])]
    yield Group("wins", "Wins by seat", [*first, *seats], even)
    bots = zip(told_apart(results["bots"]), scores["bots"], strict=True)
    yield Group("wins", "Wins by bot", list(bots), even)
    for option in list(results["wins_by_option"])[:1]:
        entries = zip(results["entries"], scores["entries"], strict=True)
        yield Group("wins", f"Wins by {option.removesuffix('s')}", list(entries), even)
    if len(results["entries"]) > 2:
        matchups = [
            (f"{row['entry']} against {row['against']}", row) for row in results["matchups"]
        ]
        yield Group("matchups", "Matchups", matchups, 0.5)
    yield Group("endings", "How games end", [(row["cause"], row) for row in results["causes"]])
    milestones = [(f"{row['entry'] or 'a player'} {row['feat']}", row) for row in results["feats"]]
    # What exactly one player does in every game has a rate that says nothing.
    told = [
        each for each in milestones if each[1]["entry"] or each[1]["rate"] != round(even, DIGITS)
    ]
    yield Group("feats", "How often", told)
    wins = [(label, row["wins"]) for label, row in milestones if row["wins"]["games"]]
    yield Group("feats", "Wins when", wins, even)
    skill = [(f"{row['bot']} against {row['against']}", row) for row in results["skill"]]
    yield Group("skill", "Wins by skill", skill, even)
