"""The work itself: the lab's jobs, and printing."""

import json
from typing import Any

from playmat.core.errors import PlaymatError
from playmat.core.text import counted
from playmat.games.catalog import game_type
from playmat.lab import figures
from playmat.lab.batches import Progress
from playmat.workshop.jobs import Ending, Outcome
from playmat.workshop.worker.line import Line


class _Stopped(PlaymatError):
    pass


def carry_out(line: Line) -> Outcome:
    work = {"simulate": _simulate, "tune": _tune, "print": _print, "replay": _replay}
    return work[line.errand.kind](line, line.errand.order)


def _simulate(line: Line, order: dict[str, Any]) -> Outcome:
    from playmat.lab.jobs import Job
    from playmat.lab.report import POLICY, report
    from playmat.lab.study import simulate

    results = simulate(Job.checked(order), progress=line.report, stop=line.should_stop)
    games, is_stopped = results["games"], results["interrupted"]
    if not games:
        return Outcome(Ending("stopped", "It was stopped before any game had ended."), {})
    line.send(Progress("Writing the report"))
    alarms = sum(finding["alarm"] for finding in results["findings"])
    verdict = f"{counted(alarms, 'thing')} to look into" if alarms else "no alarm"
    headline = f"{figures.games(games)}, and {verdict}."
    parts = {
        "job": json.dumps(order).encode(),
        "results": json.dumps(results, indent=1).encode(),
        "report": report(results).encode(),
        "policy": POLICY.encode(),
        "linked_report": report(results, link=lambda number: f"#game-{number}").encode(),
    }
    return Outcome(Ending("stopped" if is_stopped else "done", headline, games=games), parts)


def _tune(line: Line, order: dict[str, Any]) -> Outcome:
    from playmat.lab.jobs import TuningJob
    from playmat.lab.report import POLICY, tuning_report
    from playmat.lab.tuner import tune

    tuned = tune(TuningJob.checked(order), progress=line.report, stop=line.should_stop)
    parts = {
        "results": json.dumps(tuned, indent=1).encode(),
        "report": tuning_report(tuned).encode(),
        "policy": POLICY.encode(),
    }
    if tuned["changes"] and (
        components := game_type(line.errand.game).load(tuned["options"]).components()
    ):
        parts["tables"] = json.dumps(components.loaded()).encode()
    return Outcome(Ending("stopped" if tuned["interrupted"] else "done", tuned["verdict"]), parts)


def _print(line: Line, order: dict[str, Any]) -> Outcome:
    from playmat.printing import Order, make_pdf

    def progress(done: int, total: int) -> None:
        if line.should_stop():
            raise _Stopped
        is_last = done + 1 >= total
        line.report(Progress("Setting the PDF" if is_last else "Drawing the sheets", done, total))

    try:
        printout = make_pdf(Order(**order), progress=progress)
    except _Stopped:
        return Outcome(Ending("stopped", "It was stopped, so there is no PDF."), {})
    notes = tuple(map(str, printout.warnings))
    ending = Ending("done", f"{counted(printout.pages, 'page')}, ready to print.", notes)
    return Outcome(ending, {"pdf": printout.pdf})


def _replay(line: Line, order: dict[str, Any]) -> Outcome:
    from playmat.lab.jobs import Job
    from playmat.lab.study import record

    played = record(Job.checked(order["job"]), order["number"])
    return Outcome(Ending("done", ""), {"record": played.to_json().encode()})
