"""The lab's results in the terminal."""

from collections.abc import Iterable, Sequence

from rich.console import Console
from rich.table import Table

from playmat.cli.output import new_console
from playmat.lab import figures
from playmat.lab.figures import amount, change, change_span, percent, points, span, stretch
from playmat.lab.intervals import Data
from playmat.lab.outline import headline, rate_groups, worth_showing

_CARDS_AT_EACH_END = 5


def show_results(results: Data, command: str) -> None:
    console = new_console()
    console.print(f"{results['title']}: {headline(results)}\n")
    sentences = Table.grid(padding=(0, 1))
    for finding in results["findings"]:
        mark, style = ("!", "yellow") if finding["alarm"] else ("-", None)
        sentences.add_row(mark, finding["text"], style=style)
    console.print(sentences)
    if results["games"] > results["stopped"]:
        if results["comparison"]:
            _differences(console, results["comparison"]["differences"])
        _rates(console, results)
        _cards(console, results["cards"])
    if results["notable"]:
        notable = "; ".join(f"{each['game']} is {each['why']}" for each in results["notable"][:3])
        console.print(f"\nGame {notable}. To write the record of game N:")
        console.print(f"  {command} --record N", soft_wrap=True)


def show_tuning(tuned: Data) -> None:
    console = new_console()
    console.print(f"{tuned['title']}, seed {tuned['seed']}. {tuned['verdict']}")
    if tuned["changes"]:
        rows = (
            [f"{each['subject']}: {each['column']}", figures.edit(each)]
            for each in tuned["changes"]
        )
        _print_table(console, ["Changes", ""], rows)
    headings = ["Aims", "wanted", "before", "after", "95% interval", ""]
    _print_table(console, headings, map(_aim, worth_showing(tuned["measures"])))
    if tuned["files"]:
        console.print(
            "\nThe new sheet is {}, and the list of changes is {}.".format(*tuned["files"])
        )


def _aim(measure: Data) -> list[str]:
    unit, after = measure["unit"], measure["after"]
    row = [
        measure["label"],
        stretch(measure["aim"], unit),
        amount(measure["before"]["value"], unit),
    ]
    if after:
        row += [amount(after["value"], unit), stretch((after["low"], after["high"]), unit)]
        row.append("met" if measure["met"] else "missed")
    return row


def _print_table(console: Console, headings: Sequence[str], rows: Iterable[Sequence[str]]) -> None:
    """A row with one cell is a heading."""
    table = Table(box=None, pad_edge=False)
    table.add_column(headings[0], overflow="fold")
    for heading in headings[1:]:
        table.add_column(heading, justify="right", overflow="fold")
    for row in rows:
        table.add_row(*row, style="bold" if len(row) == 1 else None)
    console.print()
    console.print(table)


def _differences(console: Console, differences: Sequence[Data]) -> None:
    rows = (
        [
            row["label"],
            *(amount(row[when], row["unit"]) for when in ("before", "after")),
            change(row["value"], row["unit"]),
            change_span(row, row["unit"]),
        ]
        for row in differences
    )
    _print_table(console, ["What changes", "before", "after", "by", "95% interval"], rows)


def _rates(console: Console, results: Data) -> None:
    rows: list[Sequence[str]] = []
    for group in rate_groups(results):
        rows.append([group.heading])
        for label, rate in group.rows:
            rows.append([f"  {label}", percent(rate["rate"]), span(rate), f"{rate['games']:,}"])
    corner = "After the change" if results["comparison"] else ""
    _print_table(console, [corner, "rate", "95% interval", "of games"], rows)
    if results["draws"]:
        console.print(f"A draw counts as a win shared by all: {figures.games(results['draws'])}.")


def _cards(console: Console, cards: Sequence[Data]) -> None:
    ranked = sorted(
        (card for card in cards if figures.effect_of(card)),
        key=lambda card: -card["effect"]["value"],
    )
    if not ranked:
        return
    rows = [
        [
            card["name"],
            percent(card["played"]["rate"]),
            span(card["played"]),
            points(card["effect"]["value"]),
            change_span(card["effect"]),
        ]
        for card in ranked
    ]
    if (hidden := len(rows) - 2 * _CARDS_AT_EACH_END) > 1:
        rows[_CARDS_AT_EACH_END:-_CARDS_AT_EACH_END] = [[f"({hidden} more in --report)", ""]]
    headings = ["Cards", "played", "95% interval", "points if drawn", "95% interval"]
    _print_table(console, headings, rows)
