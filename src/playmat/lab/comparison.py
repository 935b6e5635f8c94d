"""Compares two versions of a game, by playing each seed in both."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import chain, combinations
from typing import NamedTuple, Self

from playmat.core.options import spelled
from playmat.core.text import listed
from playmat.lab.figures import some
from playmat.lab.intervals import Estimate, mean, rounded
from playmat.lab.jobs import Versions
from playmat.lab.results import ComparisonResults, Difference, TriedCard, VersionResults
from playmat.lab.rotation import Rotation
from playmat.lab.simulation import Simulation
from playmat.lab.summary import FigureKey, scored, summary
from playmat.lab.tally import WIN, Tally
from playmat.sheets.components import changed_cards

Labelled = Iterator[tuple[FigureKey, str]]


@dataclass
class PairedTally:
    """Each version's tally, and each figure's sums over the pairs that were both finished."""

    before: Tally = field(default_factory=Tally)
    after: Tally = field(default_factory=Tally)
    counts: Counter[FigureKey] = field(default_factory=Counter)
    sums_before: Counter[FigureKey] = field(default_factory=Counter)
    sums_after: Counter[FigureKey] = field(default_factory=Counter)
    squares: Counter[FigureKey] = field(default_factory=Counter)

    @property
    def games(self) -> int:
        return self.after.games

    def add(self, other: Self) -> None:
        self.before.add(other.before)
        self.after.add(other.after)
        for name in ("counts", "sums_before", "sums_after", "squares"):
            getattr(self, name).update(getattr(other, name))


class Comparison(NamedTuple):
    before: Simulation
    after: Simulation

    def play(self, numbers: range) -> PairedTally:
        pairs = PairedTally()
        for number in numbers:
            old = _figures(self.before, number, pairs.before)
            new = _figures(self.after, number, pairs.after)
            if not old or not new:
                continue
            for key in old.keys() | new.keys():
                if key[0] == "matchup" and not (key in old and key in new):
                    continue
                was, now = old.get(key, 0), new.get(key, 0)
                pairs.counts[key] += 1
                pairs.sums_before[key] += was
                pairs.sums_after[key] += now
                pairs.squares[key] += (now - was) ** 2
        return pairs


def _figures(simulation: Simulation, number: int, tally: Tally) -> dict[FigureKey, int]:
    """Play a game into a tally, and give what it adds to each figure. Nothing if it was stopped."""
    lineup, bots, game = simulation.game(number)
    result = tally.count(number, lineup, bots, game)
    if result is None or game.outcome is None:
        return {}
    figures = dict(scored(result))
    figures["turns",] = game.turns
    figures["draws",] = 0 if result.winners else WIN
    figures["cause", game.stats.cause or game.outcome.reason] = WIN
    for entry, milestones in zip(result.entries, game.stats.milestones, strict=True):
        figures |= {("feat", entry, milestone): WIN for milestone in milestones}
    return figures


def compared(versions: Versions, pairs: PairedTally, after: VersionResults) -> ComparisonResults:
    """What changed, the first version's results, and the differences."""
    assert versions.before
    before, swap = summary(versions.before, pairs.before), versions.swap
    old, new = versions.before.rotation, versions.main.rotation
    edited = [] if swap else _edited(old, new)
    tried: TriedCard | None = None
    if swap:
        tried = {"card": swap.card, "deck": swap.deck, "replaced": dict(swap.replaced)}
        outgoing = listed(f"{copies} {name}" for name, copies in swap.replaced.items())
        change = f"{sum(swap.replaced.values())} {swap.card} in place of {outgoing} in {swap.deck}"
    else:
        change = listed(_changes(old, new)) or "nothing changed"
        change += f" (new or changed: {some(edited)})" if edited else ""
    return {
        "change": change,
        "tried": tried,
        "untested": _untested(edited, before, after),
        "differences": [
            _difference(pairs, key, label, len(after["bots"]))
            for key, label in chain(_scores_to_show(before, after), _others_to_show(before, after))
            if pairs.counts[_denominator(key)]
        ],
        "before": before,
    }


def _edited(old: Rotation, new: Rotation) -> list[str]:
    was, now = old.game.components(), new.game.components()
    return changed_cards(was.loaded(), now.loaded()) if was and now else []


def _untested(edited: list[str], *versions: VersionResults) -> list[str]:
    """A card that is never drawn, such as a gestalt, takes part if a milestone is about it."""
    held = {card["name"] for results in versions for card in results["cards"]}
    milestones = [row["feat"] for results in versions for row in results["feats"]]
    return [
        name
        for name in edited
        if name not in held and not any(milestone.endswith(f" {name}") for milestone in milestones)
    ]


def _changes(old: Rotation, new: Rotation) -> Iterator[str]:
    for name, value in new.options.items():
        if value != (was := old.options[name]):
            is_short = not isinstance(value, list | dict) and len(f"{was}{value}") < 60
            yield (
                f"{name} {spelled(value)} in place of {spelled(was)}"
                if is_short
                else f"the other {name}"
            )


def _others_to_show(before: VersionResults, after: VersionResults) -> Labelled:
    yield ("turns",), "Mean turns for each player"
    if before["draws"] or after["draws"]:
        yield ("draws",), "The share of draws"
    causes = dict.fromkeys(row["cause"] for row in (*after["causes"], *before["causes"]))
    for cause in causes if len(causes) > 1 else ():
        yield ("cause", cause), f"The ending “{cause}”"
    for row in after["feats"]:
        if name := row["entry"]:
            yield ("feat", after["entries"].index(name), row["feat"]), f"{name} {row['feat']}"


def _scores_to_show(before: VersionResults, after: VersionResults) -> Labelled:
    """Of two that must add up to 1, the second is left out."""
    players = len(after["bots"])
    names = [
        new if new == old else f"{new} (was {old})"
        for old, new in zip(before["entries"], after["entries"], strict=True)
    ]
    if not after["first_seat_starts"]:
        yield ("first",), "The first player's score"
    else:
        for seat in range(players if players > 2 else 1):
            yield ("seat", seat), f"Seat {seat + 1}'s score"
    if len(set(after["bots"])) > 1:
        for bot in range(players if players > 2 else 1):
            yield ("bot", bot), f"The score of {after['bots'][bot]}"
    if len(names) > 2:
        for entry, name in enumerate(names):
            yield ("entry", entry), f"The score of {name}"
    for one, other in combinations(range(len(names)), 2):
        yield ("matchup", one, other), f"{names[one]} against {names[other]}"


def _denominator(key: FigureKey) -> FigureKey:
    """The figure whose games this one is a share of. Every pair of games has `turns`."""
    kind, *about = key
    if kind == "feat":
        return "entry", about[0]
    return ("turns",) if kind == "cause" else key


def _difference(pairs: PairedTally, key: FigureKey, label: str, players: int) -> Difference:
    count, is_length = pairs.counts[_denominator(key)], key == ("turns",)
    unit = players if is_length else WIN
    old, new = pairs.sums_before[key] / unit, pairs.sums_after[key] / unit
    # As Agresti and Min advise, half a pair that differs each way keeps few games from certainty.
    error = mean(count + 1, new - old, pairs.squares[key] / unit**2 + 1).error
    return {
        "kind": key[0],
        "label": label,
        "unit": "turns" if is_length else "rate",
        "before": rounded(old / count),
        "after": rounded(new / count),
        **Estimate((new - old) / count, error).as_figure(),
        "games": count,
    }
