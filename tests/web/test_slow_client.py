"""A client that stops reading, on a real server, where buffers really fill."""

import asyncio
import json
import socket
from contextlib import closing
from random import Random

import psutil
import pytest
from websockets.client import ClientProtocol
from websockets.uri import parse_uri

from benchmarks.devices import HOST, Party
from playmat.core.files import MEGABYTE
from tests.serving import Server

REQUESTS = 20_000
"""Each is answered with a board of over 10 KB, so the answers would come to 200 MB."""


def stalled_spectator(port, table_id):
    """It asks for board after board, for as long as it is listened to, and reads none of them."""
    protocol = ClientProtocol(parse_uri(f"ws://{HOST}:{port}/ui/tables/{table_id}/frames"))
    connection = socket.create_connection((HOST, port))
    protocol.send_request(protocol.connect())
    connection.sendall(b"".join(protocol.data_to_send()))
    while not protocol.events_received():
        protocol.receive_data(connection.recv(4096))
    for _ in range(REQUESTS):
        protocol.send_text(json.dumps({"type": "watch"}).encode())
    connection.setblocking(False)
    assert connection.send(b"".join(protocol.data_to_send())) > 100_000
    return connection


async def play(party, actions):
    async with asyncio.timeout(300):
        for _ in range(actions):
            await party.get_ready()
            await party.act()


async def until_idle(process):
    spent = None
    while spent != (spent := sum(process.cpu_times()[:2])) or process.status() == "running":
        await asyncio.sleep(0.2)


@pytest.mark.slow
def test_a_client_that_stops_reading_holds_nobody_up_and_takes_little_memory(tmp_path):
    async def story(server):
        process, party = (
            psutil.Process(server.process.pid),
            Party(server.port, "checkers", Random(1)),
        )
        await play(party, 4)
        before = process.memory_info().rss
        with closing(stalled_spectator(server.port, party.table_id)):
            await until_idle(process)
            await play(party, 20)
            assert party.present.number == 24
            assert process.memory_info().rss - before < 25 * MEGABYTE
        await play(party, 1)
        party.leave()

    with Server(tmp_path, seed=1) as server:
        asyncio.run(story(server))
    assert server.errors() == ""
