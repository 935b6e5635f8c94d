"""The smallest changes to a sheet's numbers that reach some aims, confirmed on fresh seeds."""

from collections.abc import Callable, Iterator, Sequence
from copy import deepcopy
from itertools import starmap, zip_longest
from typing import TYPE_CHECKING

from playmat.core.errors import InputError, PlaymatError
from playmat.core.text import counted
from playmat.lab import figures
from playmat.lab.aims import Measure
from playmat.lab.batches import BatchRunner, Progress
from playmat.lab.findings import findings
from playmat.lab.intervals import Data
from playmat.lab.jobs import TuningJob
from playmat.lab.simulation import Simulation
from playmat.lab.summary import summary
from playmat.lab.tuner.evidence import Lever, levers
from playmat.sdk.components import Sections

if TYPE_CHECKING:
    from playmat.lab.tuner.search import Search

_FIRST_RUN, _LAST_RUN = 2, 4
"""Their games, as multiples of a trial's."""


def tune(
    job: TuningJob,
    *,
    progress: Callable[[Progress], object] | None = None,
    stop: Callable[[], bool] | None = None,
    jobs: int | None = None,
    cluster: str | None = None,
    own_bots: bool = False,
) -> Data:
    """Once `stop` says so, it gives the best version so far, unconfirmed."""
    tuning = Tuning(job, own_bots)
    with BatchRunner(jobs, cluster, progress, stop) as runner:
        return tuning.run(runner)


class Tuning:
    def __init__(self, job: TuningJob, own_bots: bool = False) -> None:
        self._job, self._own_bots = job, own_bots
        self._original, self._aims, self.components, self._metrics = job.subject(own_bots)
        self._tables = self.components.loaded()
        self._levers: list[Lever] = []
        self._trials = 0
        self.tuned = self._tables
        """The best version, once it has been run."""

    def run(self, runner: BatchRunner) -> Data:
        job = self._job
        self._expect(runner, _FIRST_RUN)
        first = self._play(runner, self._original, _FIRST_RUN, "Measuring the original")
        if runner.fault and not first["games"]:
            raise PlaymatError(runner.fault)
        if first["stopped"] and not first["turns"]:
            raise InputError("No game ends within the step limit, so there is nothing to tune by.")
        before = self._measures(first)
        if not runner.interrupted and not all(measure.is_met for measure in before):
            self._levers = levers(self._metrics.tunables(self._tables), self._tables, first, before)
        last, after = self._tuned(runner, before) if self._levers else self._confirmed(runner)
        changes = list(self._changes(self.tuned))
        ending = {"interrupted": runner.interrupted, "fault": runner.fault}
        last |= {"skill": [], "comparison": None, "asked": _LAST_RUN * job.games, **ending}
        return {
            "game": first["game"],
            "title": first["title"],
            "seed": job.seed,
            "trials": self._trials,
            "changes": changes,
            "options": {self.components.option: self.components.option_value(self.tuned)},
            "measures": list(starmap(_measure, zip_longest(before, after or ()))),
            "met": bool(after and all(measure.is_met for measure in after)),
            "confirmed": bool(after) and not runner.interrupted,
            "verdict": _verdict(len(changes), after, last),
            "results": {**last, "findings": findings(last)} if after else None,
            **ending,
        }

    def _tuned(
        self, runner: BatchRunner, before: Sequence[Measure]
    ) -> tuple[Data, list[Measure] | None]:
        """A confirmation that clearly fails counts as one more trial, and the search goes on."""
        from playmat.lab.tuner.search import Search  # Optuna is slow to import.

        search = Search(self._levers, before, self._job.seed)
        while True:
            self._search(runner, search)
            self.tuned = self._turned(search.best)
            last, after = self._confirmed(runner)
            is_over = runner.interrupted or self._trials + 1 >= self._job.trials
            if is_over or after is None or all(measure.may_be_met for measure in after):
                return last, after
            search.learn(search.best, after)
            self._trials += 1

    def _confirmed(self, runner: BatchRunner) -> tuple[Data, list[Measure] | None]:
        version = self._version(self.tuned, f"fresh {self._trials}")
        runner.eta.expect(_LAST_RUN * self._job.games)
        last = self._play(runner, version, _LAST_RUN, "Confirming")
        return last, self._measures(last) if last["turns"] else None

    def _search(self, runner: BatchRunner, search: "Search") -> None:
        trials = self._job.trials
        while self._trials < trials and (steps := search.ask()) is not None:
            stage = f"Version {self._trials + 1} of up to {trials}"
            note = f"best so far: {counted(sum(map(bool, search.best)), 'change')}"
            try:
                version = self._version(self._turned(steps), f"trial {self._trials}")
            except InputError:
                search.tell(None)
            else:
                self._expect(runner)
                results = self._play(runner, version, 1, stage, note)
                if runner.interrupted:
                    break
                search.tell(self._measures(results) if results["turns"] else None)
            self._trials += 1

    def _expect(self, runner: BatchRunner, first: int = 0) -> None:
        times = first + self._job.trials - self._trials + _LAST_RUN
        runner.eta.expect(times * self._job.games, may_end_early=True)

    def _play(
        self, runner: BatchRunner, version: Simulation, times: int, stage: str, note: str = ""
    ) -> Data:
        tally = runner.run(version, times * self._job.games, stage, note)
        return summary(version, tally)

    def _version(self, tables: Sections, stream: str) -> Simulation:
        return self._job.simulation(
            {self.components.option: self.components.option_value(tables)}, self._own_bots, stream
        )

    def _measures(self, results: Data) -> list[Measure]:
        return [measure for aim in self._aims for measure in aim.measures(results)]

    def _turned(self, steps: Sequence[int]) -> Sections:
        tables = deepcopy(self._tables)
        for lever, step in zip(self._levers, steps, strict=True):
            if step:
                self._metrics.set_value(tables, lever.tunable, lever.value + step)
        return tables

    def _changes(self, tables: Sections) -> Iterator[Data]:
        """Every cell that differs, in the order of the sheet."""
        subjects = {
            (each.tunable.table, each.tunable.row): each.tunable.subject for each in self._levers
        }
        for (table, row), subject in sorted(subjects.items()):
            for column, value in tables[table][row].items():
                if value != (was := self._tables[table][row][column]):
                    yield {"subject": subject, "column": column, "before": was, "after": value}


def _measure(before: Measure, after: Measure | None) -> Data:
    return {
        "label": before.label,
        "unit": before.unit,
        "aim": list(before.aim),
        "before": before.figure,
        "after": after and after.figure,
        "met": after and after.is_met,
    }


def _verdict(changes: int, after: Sequence[Measure] | None, last: Data) -> str:
    version = f"With {counted(changes, 'change')}" if changes else "With no change"
    if after is None:
        if not changes:
            return "It was stopped before it found a better version."
        return f"It was stopped. The best so far has {counted(changes, 'change')}, unconfirmed."
    opening = "It was stopped while confirming. " if last["interrupted"] else ""
    opening += f"{version}, over {figures.games(last['games'])} on fresh seeds,"
    missed = [measure for measure in after if not measure.is_met]
    if not missed:
        return f"{opening} every aim is met."
    names = figures.some([measure.label for measure in missed])
    if all(measure.may_be_met for measure in missed):
        return f"{opening} these miss their aim, though their intervals reach it: {names}."
    return f"{opening} these still miss their aim: {names}."
