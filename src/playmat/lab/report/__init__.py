"""Results as one self-contained page, with no script and nothing to fetch."""

from collections.abc import Callable

from playmat.art.markup import tag
from playmat.lab.intervals import Data
from playmat.lab.outline import headline
from playmat.lab.report import sections
from playmat.lab.report.page import POLICY, page

__all__ = ["POLICY", "report", "tuning_report"]


def report(
    results: Data, *, link: Callable[[int], str] | None = None, command: str | None = None
) -> str:
    """`link` gives the address of a game by its number, and `command` is the run's command line."""
    body = [
        sections.findings(results["findings"]),
        sections.comparison(results),
        *sections.measurements(results),
        sections.notable(results, link, command),
        sections.method(results),
    ]
    return page("Lab report", results["title"], headline(results), body)


def tuning_report(tuned: Data) -> str:
    body = [sections.tuning(tuned)]
    if results := tuned["results"]:
        body += [
            sections.findings(
                results["findings"], tag("p", "The new version: ", headline(results))
            ),
            *sections.measurements(results),
            sections.method(results),
        ]
    return page("Tuning report", tuned["title"], tuned["verdict"], body)
