"""Prints the verdict on a user's cards or deck."""

from pathlib import Path

import typer
from rich.text import Text

from playmat.cli.output import new_console, print_json, problems_as_json
from playmat.core.errors import Checked
from playmat.core.text import counted, tidy


def report(check: Checked[object], file: Path, contents: str, as_json: bool) -> None:
    """Tell what the file holds and all that is wrong with it. A problem makes the exit code 1."""
    if as_json:
        problems, warnings = map(problems_as_json, (check.problems, check.warnings))
        print_json({"cards": check.value, "problems": problems, "warnings": warnings})
    else:
        new_console().print(Text("\n").join(_lines(check, file, contents)), soft_wrap=True)
    if check.problems:
        raise typer.Exit(1)


def _lines(check: Checked[object], file: Path, contents: str) -> list[Text]:
    verdict = counted(len(check.problems), "problem") if check.problems else "No problems"
    if check.warnings:
        verdict += f", {counted(len(check.warnings), 'warning')}"
    return [
        Text(f"{tidy(str(file))}: {contents}."),
        *(Text.assemble(("Problem: ", "red"), str(problem)) for problem in check.problems),
        *(Text.assemble(("Warning: ", "yellow"), str(warning)) for warning in check.warnings),
        Text(f"{verdict}.", "bold red" if check.problems else "bold green"),
    ]
