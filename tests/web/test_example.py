"""The client that docs/http.md points to."""

import subprocess
import sys
from pathlib import Path

import pytest

from tests.serving import Server

CLIENT = Path(__file__).parents[2] / "examples" / "socket_client.py"


@pytest.mark.slow
def test_the_example_client_plays_a_game_to_its_end(tmp_path):
    with Server(tmp_path, seed=1) as server:
        command = [sys.executable, CLIENT, server.address, "tokenz"]
        output = subprocess.run(command, capture_output=True, text=True, check=True, timeout=300)
        link, *played, ending = output.stdout.splitlines()
        match = server.match(link.rpartition("/")[2])

    assert played == [f"Played {step.action}" for step in match.steps if step.seat == 0]
    assert ending == f"Winners: {list(match.outcome.winners)} ({match.outcome.reason})"
    assert server.errors() == ""
