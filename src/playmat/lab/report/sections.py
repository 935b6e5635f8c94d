"""The sections of a report."""

from collections.abc import Callable, Iterator, Sequence

from markupsafe import Markup

from playmat.art.markup import Child, classes, tag
from playmat.lab import figures
from playmat.lab.findings import LEAST_EDGE, LEAST_EFFECT, SELDOM
from playmat.lab.intervals import Data
from playmat.lab.outline import Group, rate_groups, worth_showing
from playmat.lab.report import charts, tables
from playmat.lab.report.page import Section


def findings(found: Sequence[Data], lead: Child = None) -> Section:
    items = (
        tag("li", each["text"], class_=classes("finding", is_alarm=each["alarm"])) for each in found
    )
    return Section("Findings", [lead, tag("ul", items)])


def comparison(results: Data) -> Section | None:
    compared = results["comparison"]
    if not compared or not compared["differences"]:
        return None
    note = _note(
        f"What changes with {compared['change']}, in points of percentage or in turns. "
        "Both versions played the same seeds. The sections below describe the changed version."
    )
    table = tables.differences(compared["differences"], _subjects(results, "difference"))
    return Section("What changes", [note, table])


def measurements(results: Data) -> Iterator[Section]:
    if results["games"] == results["stopped"]:
        return
    groups = list(rate_groups(results))

    def about(topic: str) -> list[Markup]:
        return [tables.rates(group) for group in groups if group.topic == topic]

    note = "The dashed line is an even share, and whiskers are 95% intervals."
    if results["draws"]:
        note += f" A draw counts as a win shared by all: {figures.games(results['draws'])}."
    yield Section("Wins", [_note(note), about("wins")])
    if results["matchups"]:
        note = "Each row's score against each column, with seats rotated."
        if len(results["bots"]) > 2:
            note += " It counts the games that one of the two won."
        yield Section("Matchups", [_note(note), tables.grid(results)])
    yield Section("Length", _length(results["turns"]))
    yield Section("Endings", [about("endings"), about("feats")])
    if results["cards"]:
        note = (
            "From the best to draw to the worst. A point is 1% of the chance of winning, gained by "
            "drawing this card in place of another from the same pile."
        )
        table = tables.cards(results["cards"], _subjects(results, "card", "dead card"))
        yield Section("Cards", [_note(note), table])
    if results["skill"]:
        yield Section("Skill and luck", [about("skill"), _skill(results["skill"])])


def notable(
    results: Data, link: Callable[[int], str] | None, command: str | None
) -> Section | None:
    if not results["notable"]:
        return None

    def named(number: int) -> Markup:
        name = f"Game {number}"
        return tag("a", name, href=link(number)) if link else tag("b", name)

    items = (tag("li", named(each["game"]), f" is {each['why']}.") for each in results["notable"])
    number = results["notable"][0]["game"]
    how = [
        _note("Any game of the run can be replayed, by its number:"),
        tag("pre", f"{command} --record {number}\nplaymat replay game-{number}.json"),
    ]
    return Section("Games to watch", [tag("ul", items, class_="games"), how if command else None])


def method(results: Data) -> Section:
    stats = [
        "Every interval is a 95% one: Wilson's for a rate, and the sign test's for a median. One "
        "in twenty misses the truth, so in a long table some will lie clear of even by chance.",
        "The findings allow for that. Seats, decks, cards and differences share one risk, by "
        "Holm's method, so a fair game raises a false alarm in at most one report in "
        f"twenty. An alarm also needs a size: {100 * LEAST_EDGE:g} points for a seat or a deck, "
        f"{100 * LEAST_EFFECT:g} for drawing a card, or play by under {SELDOM:.0%} of hands.",
        "These are the bots' games. People may find uses for a card that a bot does not.",
    ]
    if results["cards"]:
        stats.insert(
            2,
            "Winning when a card is drawn would mislead, since long games draw more cards and "
            "decks differ. Here each draw is taken as a randomised trial with known odds. The "
            "result of a game is regressed on the copies drawn less the copies that those odds "
            "promised, which averages nothing for any deck and any length of game.",
        )
    return Section("Method", [tag("p", note) for note in stats])


def tuning(tuned: Data) -> Section:
    rows = [[each["subject"], each["column"], figures.edit(each)] for each in tuned["changes"]]
    changes = tables.plain("The numbers", ["What", "Number", "Change"], rows) if rows else None
    return Section(
        "Changes",
        [changes or _note("No number is changed."), tables.aims(worth_showing(tuned["measures"]))],
    )


def _length(turns: Data) -> list[Markup]:
    if len(turns["counts"]) == 1:
        return [tag("p", f"Every game takes {turns['median']:g} turns each.")]
    spread = turns["percentiles"]
    tiles = {
        "median": (f"{turns['median']:g}", f"{turns['median_low']:g} to {turns['median_high']:g}"),
        "mean": (f"{turns['mean']:.1f}", f"{turns['low']:.1f} to {turns['high']:.1f}"),
        "half of games": (f"{spread['25']:g} to {spread['75']:g}", ""),
        "nine in ten": (f"{spread['5']:g} to {spread['95']:g}", ""),
    }
    facts = (
        tag("div", tag("dt", name), tag("dd", tag("b", value), tag("small", interval)))
        for name, (value, interval) in tiles.items()
    )
    label = "Games by their turns for each player, rounded up. The median's bar is gold."
    return [
        tag("dl", facts),
        charts.histogram(turns["counts"], turns["median"], label),
        _note(label),
    ]


def _skill(matches: Sequence[Data]) -> list[Markup]:
    shares = [
        (f"{row['bot']} against {row['against']}", {**row["share"], "games": row["games"]})
        for row in matches
    ]
    note = _note(
        "Suppose that each game is decided either by skill, and goes to the better player, or by "
        "lot. This is the share for skill that would give the scores above. Luck has the rest."
    )
    return [tables.rates(Group("skill", "Games decided by skill", shares)), note]


def _subjects(results: Data, *kinds: str) -> set[str]:
    return {each["subject"] for each in results["findings"] if each["kind"] in kinds}


def _note(text: str) -> Markup:
    return tag("p", text, class_="note")
