import pytest

from playmat.lab.eta import Eta
from playmat.lab.jobs import Job, TuningJob
from playmat.lab.study import simulate
from playmat.lab.tuner import tune
from tests.lab import sets


@pytest.mark.parametrize(
    ("games", "seconds", "left"),
    [
        (10_000, 4, ""),
        (500, 10, "under a minute left"),
        (9_101, 10, "about 15 minutes left"),
        (72_101, 10, "about 2 hours left"),
    ],
)
def test_the_time_left_follows_the_pace_after_the_first_games(games, seconds, left):
    now = 50
    eta = Eta(lambda: now)
    eta.expect(games)
    eta.played(1)
    now += seconds
    eta.played(100)
    assert eta.left() == left


@pytest.mark.parametrize(
    ("work", "job", "left"),
    [
        (simulate, Job(**sets.race(), games=40, skill=True), "about 2 hours left"),
        (tune, TuningJob(**sets.race(), games=60, aims=["seats"]), "up to about 26 hours left"),
    ],
)
def test_the_time_left_is_that_of_every_stage_to_come(monkeypatch, work, job, left):
    """Each game takes a minute."""
    heard = []
    monkeypatch.setattr("playmat.lab.batches._BATCH_SECONDS", 0)
    monkeypatch.setattr("playmat.lab.batches.Eta", lambda: Eta(lambda: 60 * len(heard)))
    work(job, jobs=1, progress=heard.append, stop=lambda: len(heard) == 2)
    assert heard[-1].left == left
