"""Carries out a `Job`: all its games for their results, or any one of them for its record."""

from collections.abc import Iterable
from typing import Unpack

from playmat.core.errors import OptionError, PlaymatError
from playmat.core.match import Match
from playmat.core.record import Record
from playmat.lab.batches import BatchRunner, RunOptions
from playmat.lab.comparison import Comparison, compared
from playmat.lab.findings import findings
from playmat.lab.jobs import Job
from playmat.lab.results import ComparisonResults, Results, SkillRate, VersionResults
from playmat.lab.skill import skill_games, skill_matches
from playmat.lab.summary import summary
from playmat.sdk.game import Game


def simulate(job: Job, *, own_bots: bool = False, **running: Unpack[RunOptions]) -> Results:
    """Play a job's games. Once `stop` says so, give the results of those that are done."""
    versions = job.versions(own_bots)
    main, comparison = versions.main, None
    with BatchRunner(**running) as runner:
        runner.eta.expect(job.games + (skill_games(main, job.games) if job.skill else 0))
        if versions.before:
            pairs = runner.run(Comparison(versions.before, main), job.games, "Comparing")
            measured = summary(main, pairs.after)
            comparison = compared(versions, pairs, measured)
        else:
            measured = summary(main, runner.run(main, job.games))
        skill = list(skill_matches(main, job.games, runner)) if job.skill else []
    if runner.fault and not measured["games"]:
        raise PlaymatError(runner.fault)
    return with_findings(measured, runner, job.games, skill, comparison)


def with_findings(
    measured: VersionResults,
    runner: BatchRunner,
    asked: int,
    skill: Iterable[SkillRate] = (),
    comparison: ComparisonResults | None = None,
) -> Results:
    results: Results = {
        **measured,
        "skill": list(skill),
        "comparison": comparison,
        "asked": asked,
        "interrupted": runner.interrupted,
        "fault": runner.fault,
        "findings": [],
    }
    return {**results, "findings": findings(results)}


def replayed(job: Job, number: int, *, own_bots: bool = False) -> Match[Game]:
    """A run's game, counted from 1. In a comparison, it is the changed version's."""
    if not 1 <= number <= job.games:
        raise OptionError(f"There is no game {number}: the run has games 1 to {job.games}.")
    return job.versions(own_bots).main.match(number - 1)


def record(job: Job, number: int) -> Record:
    return replayed(job, number).record()
