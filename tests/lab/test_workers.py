import multiprocessing
import os
import time
from itertools import count, islice

import pytest

from playmat.core.errors import PlaymatError
from playmat.lab.workers import spread


def test_results_come_in_order_and_batches_are_taken_only_as_needed():
    batches = count()
    with spread(str, batches, jobs=2) as results:
        assert list(islice(results, 20)) == [str(number) for number in range(20)]
    assert next(batches) < 40


def test_an_interruption_stops_busy_workers():
    def interrupted():
        with spread(time.sleep, [0, 3600, 3600], jobs=2) as results:
            next(results)
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        interrupted()
    assert multiprocessing.active_children() == []


def test_a_worker_that_dies_is_reported():
    with pytest.raises(PlaymatError, match="worker"), spread(os._exit, [1], jobs=2) as results:
        list(results)
