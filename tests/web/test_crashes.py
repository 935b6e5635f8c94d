"""A few rounds of benchmarks/crashes.py, which kills a real server under load."""

import pytest

from benchmarks.crashes import crash


@pytest.mark.slow
def test_a_killed_server_loses_no_acknowledged_action_and_leaves_no_worker(tmp_path):
    tally = crash(tmp_path, kills=3, seed=0)

    assert tally.faults == []
    assert tally.acknowledged >= 3
    assert tally.workers_ended >= 3
