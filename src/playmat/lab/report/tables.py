"""The tables of a report. Each row has its figures as text, and a chart of them beside."""

from collections.abc import Collection, Iterable, Sequence

from markupsafe import Markup

from playmat.art.markup import Child, classes, tag
from playmat.lab import figures
from playmat.lab.figures import amount, change, change_span, percent, span
from playmat.lab.intervals import Data
from playmat.lab.outline import Group
from playmat.lab.report import charts


def rates(group: Group) -> Markup:
    rows = (
        tag("tr", _label(label, figures.games(rate["games"])), _rate_cells(rate, group.even))
        for label, rate in group.rows
    )
    return tag("table", tag("caption", group.heading), tag("tbody", rows), class_="rows")


def grid(results: Data) -> Markup:
    names = results["entries"]
    scores: dict[tuple[str, str], Data] = {}
    for row in results["matchups"]:
        if row["games"]:
            mirrored = {"rate": 1 - row["rate"], "low": 1 - row["high"], "high": 1 - row["low"]}
            scores[row["entry"], row["against"]] = row
            scores[row["against"], row["entry"]] = mirrored
    head = tag("tr", tag("td"), (tag("th", name, scope="col") for name in names))
    rows = (
        tag("tr", _label(name), (_matchup(scores.get((name, other))) for other in names))
        for name in names
    )
    table = tag("table", tag("thead", head), tag("tbody", rows), class_="grid")
    return tag("div", table, class_="scrolls", tabindex=0, role="group", aria_label="Matchup grid")


def cards(rows: Sequence[Data], flagged: Collection[str]) -> Markup:
    rows = [{**row, "effect": figures.effect_of(row)} for row in rows]
    effects = [row["effect"] for row in rows if row["effect"]]
    scale = charts.round_zero(effect[end] for effect in effects for end in ("low", "high"))
    ranked = sorted(rows, key=lambda row: -row["effect"]["value"] if row["effect"] else 1)
    body = (
        tag(
            "tr",
            _label(row["name"], _whereabouts(row), row["name"] in flagged),
            _rate_cells(row["played"]),
            _effect_cells(row["effect"], scale),
            class_=classes(is_flagged=row["name"] in flagged) or None,
        )
        for row in ranked
    )
    headings = ("Played, when held", "Points of winning, when drawn")
    head = tag("tr", tag("th", "Card"), (tag("th", each, colspan=2) for each in headings))
    return tag("table", tag("thead", head), tag("tbody", body), class_="cards")


def differences(rows: Sequence[Data], flagged: Collection[str]) -> Markup:
    scales = {
        unit: charts.round_zero(
            row[end] for row in rows if row["unit"] == unit for end in ("low", "high")
        )
        for unit in ("rate", "turns")
    }
    body = (
        tag(
            "tr",
            _label(
                row["label"],
                f"{amount(row['before'], row['unit'])} → {amount(row['after'], row['unit'])}",
                row["label"] in flagged,
            ),
            _effect_cells(row, scales[row["unit"]], row["unit"]),
            class_=classes(is_flagged=row["label"] in flagged) or None,
        )
        for row in rows
    )
    return tag("table", tag("tbody", body), class_="rows")


def aims(measures: Sequence[Data]) -> Markup:
    return tag(
        "table", tag("caption", "The aims"), tag("tbody", map(_aim, measures)), class_="rows"
    )


def plain(caption: str, headings: Sequence[str], rows: Iterable[Sequence[Child]]) -> Markup:
    head = tag("tr", (tag("th", each, scope="col") for each in headings))
    body = (tag("tr", (tag("td", cell) for cell in row)) for row in rows)
    return tag(
        "table", tag("caption", caption), tag("thead", head), tag("tbody", body), class_="plain"
    )


def _aim(measure: Data) -> Markup:
    unit, aim, before = measure["unit"], measure["aim"], measure["before"]
    now = measure["after"] or before
    ends = [*aim, now["low"], now["high"]]
    margin = (max(ends) - min(ends)) / 2 or 1
    scale = charts.Scale(min(ends) - margin, max(ends) + margin)
    note = f"was {amount(before['value'], unit)}; aim {figures.stretch(aim, unit)}"
    return tag(
        "tr",
        _label(measure["label"], note),
        tag("td", charts.dot(scale, now["value"], now["low"], now["high"], aim), class_="chart"),
        _figure(amount(now["value"], unit), figures.stretch((now["low"], now["high"]), unit)),
        class_=classes(is_flagged=measure["met"] is False) or None,
    )


def _whereabouts(card: Data) -> str:
    return " · ".join(
        filter(None, [", ".join(card["entries"]), f"{card['plays']:.2f} plays a game"])
    )


def _label(name: str, note: str = "", stands_out: bool = False) -> Markup:
    badge = tag("mark", "stands out") if stands_out else None
    return tag("th", name, " ", badge, " ", tag("small", note) if note else None, scope="row")


def _figure(value: str, *stats: str) -> Markup:
    return tag(
        "td", tag("b", value), (tag("small", each) for each in stats if each), class_="figure"
    )


def _rate_cells(rate: Data, even: float | None = None) -> list[Markup]:
    if rate["rate"] is None:
        return [tag("td", class_="chart"), _figure("-")]
    chart = charts.bar(rate["rate"], rate["low"], rate["high"], even)
    return [
        tag("td", chart, class_="chart"),
        _figure(percent(rate["rate"]), span(rate)),
    ]


def _effect_cells(effect: Data | None, scale: charts.Scale, unit: str = "points") -> list[Markup]:
    if effect is None:
        return [tag("td", class_="chart"), _figure("-")]
    chart = charts.dot(scale, effect["value"], effect["low"], effect["high"])
    value = change(effect["value"], unit)
    return [tag("td", chart, class_="chart"), _figure(value, change_span(effect, unit))]


def _matchup(score: Data | None) -> Markup:
    """Only a score whose interval is clear of even gets a colour."""
    if score is None:
        return tag("td", class_="none")
    shade = classes(
        "cell", up=score["low"] > 0.5, down=score["high"] < 0.5, far=abs(score["rate"] - 0.5) > 0.1
    )
    return tag("td", tag("b", percent(score["rate"])), tag("small", span(score)), class_=shade)
