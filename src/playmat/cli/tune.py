"""`playmat tune`."""

from __future__ import annotations

import os
from itertools import count
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from playmat.cli import lab
from playmat.cli.flags import GameId, Json, Seed, Settings
from playmat.cli.output import faults_as_json, print_json
from playmat.core.errors import OptionError

if TYPE_CHECKING:
    from playmat.lab.jobs import TuningJob
    from playmat.sdk.components import Components

_AIM_HELP = (
    "What to reach; repeat for more. matchups, decks, seats and cards aim for even, or take a "
    "range, as in matchups=48..52. turns, draws and skill need one, as in turns=8..20."
)


def tune(
    game: GameId,
    aim: Annotated[list[str], typer.Option(metavar="AIM[=LOW..HIGH]", help=_AIM_HELP)],
    to: Annotated[
        Path | None, typer.Option(metavar="FILE", help="The new sheet. Default: NAME-tuned.")
    ] = None,
    force: Annotated[
        bool, typer.Option("--force", help="Replace that file, unless it is the original.")
    ] = False,
    games: Annotated[int, typer.Option(metavar="N", help="Games for each version.")] = 1000,
    trials: Annotated[int, typer.Option(metavar="N", help="Versions to play, at most.")] = 20,
    seats: lab.Seats = None,
    settings: Settings = None,
    report: lab.Report = None,
    jobs: lab.Jobs = None,
    cluster: lab.Cluster = None,
    seed: Seed = None,
    as_json: Json = False,
) -> None:
    """Find small changes to a sheet's numbers that reach an aim."""
    from playmat.cli.results import show_tuning
    from playmat.lab.batches import BatchRunner
    from playmat.lab.jobs import TuningJob
    from playmat.lab.report import tuning_report
    from playmat.lab.tuner import Tuning

    with faults_as_json(as_json):
        lab.check_crew(jobs, cluster)
        table = lab.table_of(game, settings, seats, seed)
        job = TuningJob.checked({**table, "aims": aim, "games": games, "trials": trials})
        tuning = Tuning(job, own_bots=True)
        sheet = to or _free_name(job, tuning.components)
        lab.check_output(report, job.options)
        if report and report.resolve() == sheet.resolve():
            raise OptionError("The sheet and the report need two names.")
        _check_sheet(sheet, job, tuning.components, force)
        with lab.watched() as watch, BatchRunner(jobs, cluster, **watch) as runner:
            tuned = tuning.run(runner)
    tuned["files"] = []
    with lab.reporting(report, lambda: tuning_report(tuned)):
        try:
            if tuned["changes"]:
                tuned["files"] = _write(
                    sheet, tuning.components.export(tuning.tuned, sheet.name), tuned, force
                )
        finally:
            if as_json:
                print_json({key: value for key, value in tuned.items() if key != "options"})
            else:
                show_tuning(tuned)
    lab.end(tuned)


def _free_name(job: TuningJob, components: Components) -> Path:
    """Beside the user's own file, and of its kind if that can be written."""
    given = job.options.get(components.option)
    original = given if isinstance(given, Path) else Path(job.game)
    suffix = (
        original.suffix if original.suffix.lower() in components.formats else components.formats[0]
    )
    names = (f"{original.stem}-tuned{f'-{n}' if n > 1 else ''}{suffix}" for n in count(1))
    files = map(original.with_name, names)
    return next(file for file in files if not any(map(os.path.lexists, (file, _list_beside(file)))))


def _list_beside(sheet: Path) -> Path:
    return sheet.with_name(f"{sheet.stem}-changes.txt")


def _check_sheet(sheet: Path, job: TuningJob, components: Components, force: bool) -> None:
    from playmat.core.files import require_absent

    lab.check_output(sheet, job.options)
    files = [sheet.parent / name for name in components.export(components.loaded(), sheet.name)]
    lab.check_output(_list_beside(sheet), job.options)
    if not force:
        require_absent([*files, _list_beside(sheet)])


def _write(sheet: Path, files: dict[str, bytes], tuned: dict[str, Any], force: bool) -> list[str]:
    from playmat.core.files import write_files
    from playmat.lab.figures import edit

    lines = [
        tuned["verdict"],
        "",
        *(f"{each['subject']}: {each['column']} {edit(each)}" for each in tuned["changes"]),
    ]
    changes = _list_beside(sheet)
    write_files(
        sheet.parent, {**files, changes.name: "\n".join([*lines, ""]).encode()}, overwrite=force
    )
    return [str(sheet), str(changes)]
