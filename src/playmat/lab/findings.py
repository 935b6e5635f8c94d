"""Turns the results into sentences, and raises alarms, corrected for multiple comparisons."""

from collections.abc import Iterator
from itertools import compress
from typing import Final, NamedTuple

from playmat.core.text import counted, listed
from playmat.lab import figures
from playmat.lab.figures import amount, change, change_span, percent, points, span, with_span
from playmat.lab.intervals import FALSE_ALARMS, Estimate, holm, rate_p_value
from playmat.lab.outline import known_effect
from playmat.lab.results import (
    CardResults,
    Difference,
    Figure,
    GameLength,
    LabFinding,
    Rate,
    Results,
    TriedCard,
)

LEAST_EDGE: Final = 0.02
"""A seat or a deck nearer than this to an even score is not worth telling, however sure."""
LEAST_EFFECT: Final = 0.08
"""Cards are meant to differ, so one has to move the chance of winning this far."""
SELDOM: Final = 0.2
_TOO_VAGUE: Final = 0.1


class _Hypothesis(NamedTuple):
    """A finding that is told only if it passes a test of significance."""

    kind: str
    subject: str
    p_value: float
    size: float
    """How large it is, where 1 is the least that is worth telling."""
    text: str


def findings(results: Results) -> list[LabFinding]:
    """A comparison's differences, then the alarms, then what is only worth knowing."""
    if not (turns := results["turns"]):
        return [*_stopped(results)] or [_finding("games", "No game was played.")]
    differences = [*_differences(results)]
    families = [differences, [*_seats(results), *_entries(results)], [*_cards(results)]]
    upheld = sorted(_upheld([each for each in families if each]), key=lambda each: -each.size)
    changed = [each for each in upheld if each in differences]
    alarms = [each for each in upheld if each not in differences]
    return [
        *_comparison(results, changed),
        *_stopped(results),
        *(_finding(each.kind, each.text, each.subject, alarm=True) for each in alarms),
        *_all_clear(results, {each.kind for each in alarms}),
        *_overview(results, turns),
        *_skill(results),
    ]


def _upheld(families: list[list[_Hypothesis]]) -> Iterator[_Hypothesis]:
    """Those that pass. Each family has an equal risk, so many cards cannot hide one matchup."""
    for family in families:
        sure = holm([each.p_value for each in family], FALSE_ALARMS / len(families))
        yield from (each for each in compress(family, sure) if each.size >= 1)


def _finding(kind: str, text: str, subject: str | None = None, alarm: bool = False) -> LabFinding:
    return {"kind": kind, "subject": subject, "alarm": alarm, "text": text}


def _edge(kind: str, subject: str, score: Rate, even: float, words: tuple[str, str]) -> _Hypothesis:
    gap = (score["rate"] or 0) - even
    text = f"{words[gap < 0]}: it scores {with_span(score)}"
    text += "." if even == 0.5 else f", where {percent(even)} would be even."
    return _Hypothesis(kind, subject, rate_p_value(score, even), abs(gap) / LEAST_EDGE, text)


def _seats(results: Results) -> Iterator[_Hypothesis]:
    scores, even = results["scores"], 1 / len(results["bots"])
    if not results["first_seat_starts"]:
        words = "Going first is an advantage", "Going first is a handicap"
        yield _edge("seat", "first", scores["first"], even, words)
    seats = list(enumerate(scores["seats"], 1))
    if len(seats) == 2:
        seats = [max(seats, key=lambda seat: seat[1]["rate"] or 0)]
    for seat, score in seats:
        words = f"Seat {seat} has an advantage", f"Seat {seat} has a handicap"
        yield _edge("seat", f"seat {seat}", score, even, words)


def _entries(results: Results) -> Iterator[_Hypothesis]:
    if len(results["entries"]) > 2:
        for name, score in zip(results["entries"], results["scores"]["entries"], strict=True):
            words = f"{name} is strong", f"{name} is weak"
            yield _edge("entry", name, score, 1 / len(results["bots"]), words)
    for row in results["matchups"]:
        one, other = row["entry"], row["against"]
        words = f"{one} beats {other} too often", f"{one} loses to {other} too often"
        yield _edge("matchup", f"{one} against {other}", row, 0.5, words)


def _cards(results: Results) -> Iterator[_Hypothesis]:
    for card in results["cards"]:
        name, played = card["name"], card["played"]
        if figure := card["effect"]:
            effect = Estimate.of(figure)
            text = f"{name} is {'strong' if effect.value > 0 else 'weak'}: {_drawing(figure)}"
            size = abs(effect.value) / LEAST_EFFECT
            yield _Hypothesis("card", name, effect.p_value(), size, text)
        if played["rate"] is not None:
            text = f"{name} is seldom played: by {with_span(played)} of the hands that hold it."
            is_low = played["rate"] < SELDOM
            yield _Hypothesis("dead card", name, rate_p_value(played, SELDOM), is_low, text)


def _drawing(effect: Figure) -> str:
    gain = f"{points(effect['value'])} points ({change_span(effect)})"
    return f"drawing it changes the chance of winning by {gain}."


def _differences(results: Results) -> Iterator[_Hypothesis]:
    for row in results["comparison"]["differences"] if results["comparison"] else ():
        text = _moves(row, "rises" if row["value"] > 0 else "falls")
        yield _Hypothesis("difference", row["label"], Estimate.of(row).p_value(), 1, text)


def _moves(row: Difference, verb: str) -> str:
    unit = row["unit"]
    return (
        f"{row['label']} {verb} from {amount(row['before'], unit)} to "
        f"{amount(row['after'], unit)}: {change(row['value'], unit)} "
        f"{'turns' if unit == 'turns' else 'points'} ({change_span(row, unit)})."
    )


def _comparison(results: Results, changed: list[_Hypothesis]) -> Iterator[LabFinding]:
    if not (comparison := results["comparison"]):
        return
    moved = f"{counted(len(changed), 'figure')} clearly {'moves' if len(changed) == 1 else 'move'}"
    verdict = moved if changed else "no figure moves by more than chance explains"
    yield _finding("comparison", f"With {comparison['change']}, {verdict}.")
    if idle := comparison["untested"]:
        text = (
            f"This run does not test {figures.some(idle)}, which none of its decks holds. Put a "
            "card in a deck, or use --try (in the workshop, “Try a card”)."
        )
        yield _finding("untested", text, alarm=True)
    for each in changed:
        yield _finding(each.kind, each.text, each.subject)
    if tried := comparison["tried"]:
        yield from _tried(results, tried, comparison["differences"], changed)


def _tried(
    results: Results, tried: TriedCard, differences: list[Difference], told: list[_Hypothesis]
) -> Iterator[LabFinding]:
    """What a tried card does, and how its deck's score moves, even if that is within chance."""
    scores = [row for row in differences if row["kind"] in ("entry", "matchup")]
    for row in [row for row in scores if tried["deck"] in row["label"]][:1]:
        if all(row["label"] != each.subject for each in told):
            yield _finding("trial", _moves(row, "goes"), tried["deck"])
    for card in results["cards"]:
        if card["name"] == tried["card"]:
            yield _finding("trial", _tried_card(card), card["name"])


def _tried_card(card: CardResults) -> str:
    name, played = card["name"], card["played"]
    if not (effect := known_effect(card)):
        hands = counted(played["games"], "hand")
        return f"{name} came to {hands}, too few to tell what drawing it does. Play more games."
    return (
        f"{name} is played by {with_span(played)} of the hands that hold it, and {_drawing(effect)}"
    )


def _stopped(results: Results) -> Iterator[LabFinding]:
    if results["stopped"]:
        text = (
            f"Stopped at the limit of {results['step_limit']:,} steps, and left out of the "
            f"rates: {figures.games(results['stopped'])}."
        )
        yield _finding("stopped", text, alarm=True)


def _all_clear(results: Results, alarms: set[str]) -> Iterator[LabFinding]:
    kinds = {"seat": {"seat"}, "matchup": {"entry", "matchup"}, "card": {"card", "dead card"}}
    measured = compress(kinds, [True, results["matchups"], results["cards"]])
    quiet = [name for name in measured if not kinds[name] & alarms]
    if quiet:
        first = results["scores"]["first"]
        text = f"No {listed(quiet, 'or')} stands out by more than chance explains."
        if "seat" in quiet:
            text += f" The first player scores {with_span(first)}."
        if first["high"] - first["low"] > _TOO_VAGUE:
            text += " So few games can show only large faults."
        yield _finding("all clear", text)


def _overview(results: Results, turns: GameLength) -> Iterator[LabFinding]:
    bots = results["bots"]
    if len(set(bots)) > 1:
        scores = zip(bots, results["scores"]["bots"], strict=True)
        text = listed(f"{bot} scores {with_span(score)}" for bot, score in scores)
        yield _finding("bots", f"Among the bots, {text}.")
    low, high = turns["percentiles"]["5"], turns["percentiles"]["95"]
    spread = f", and nine in ten take {low:g} to {high:g}" if low < high else ""
    yield _finding("length", f"The median game takes {turns['median']:g} turns each{spread}.")
    if len(results["causes"]) > 1:
        top = results["causes"][0]
        text = f"The commonest ending is “{top['cause']}”, in {with_span(top)} of games."
        yield _finding("endings", text)
    for row in results["feats"]:
        if row["entry"] and row["games"]:
            text = f"{row['entry']} {row['feat']} in {with_span(row)} of its games."
            yield _finding("feat", text, row["entry"])


def _skill(results: Results) -> Iterator[LabFinding]:
    for row in results["skill"][:1]:
        text = (
            f"Against {row['against']} play, {row['bot']} scores {with_span(row)}: as if skill "
            f"decided {percent(row['share']['rate'])} of those games ({span(row['share'])}), and "
            "luck the rest."
        )
        yield _finding("skill", text)
