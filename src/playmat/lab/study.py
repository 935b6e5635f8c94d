"""A job carried out: its results as JSON data, or any one of its games as a record."""

from collections.abc import Callable

from playmat.core.errors import OptionError, PlaymatError
from playmat.core.match import Match
from playmat.core.record import Record
from playmat.lab.batches import BatchRunner, Progress
from playmat.lab.comparison import Comparison, compared
from playmat.lab.findings import findings
from playmat.lab.intervals import Data
from playmat.lab.jobs import Job
from playmat.lab.skill import skill_games, skill_matches
from playmat.lab.summary import summary
from playmat.sdk.game import Game


def simulate(
    job: Job,
    *,
    progress: Callable[[Progress], object] | None = None,
    stop: Callable[[], bool] | None = None,
    jobs: int | None = None,
    cluster: str | None = None,
    own_bots: bool = False,
) -> Data:
    """Once `stop` says so, it gives the results of the games that are done."""
    versions = job.versions(own_bots)
    main, comparison = versions.main, None
    with BatchRunner(jobs, cluster, progress, stop) as runner:
        runner.eta.expect(job.games + (skill_games(main, job.games) if job.skill else 0))
        if versions.before:
            pairs = runner.run(Comparison(versions.before, main), job.games, "Comparing")
            results = summary(main, pairs.after)
            comparison = compared(versions, pairs, results)
        else:
            results = summary(main, runner.run(main, job.games))
        skill = list(skill_matches(main, job.games, runner)) if job.skill else []
    if runner.fault and not results["games"]:
        raise PlaymatError(runner.fault)
    results |= {"skill": skill, "comparison": comparison, "asked": job.games}
    results |= {"interrupted": runner.interrupted, "fault": runner.fault}
    return {**results, "findings": findings(results)}


def replayed(job: Job, number: int, *, own_bots: bool = False) -> Match[Game]:
    """A run's game, counted from 1. In a comparison, it is the changed version's."""
    if not 1 <= number <= job.games:
        raise OptionError(f"There is no game {number}: the run has games 1 to {job.games}.")
    return job.versions(own_bots).main.match(number - 1)


def record(job: Job, number: int) -> Record:
    return replayed(job, number).record()
