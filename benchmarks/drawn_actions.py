"""What an action costs a real server, from the socket to the disk to both players' frames.

    python -m benchmarks.drawn_actions --against 465d76b

Both servers have the same seed and are sent the same random choices, so they play the same games,
in turns. Only the actions are counted, not making the tables. Bytes are before compression.
"""

import argparse
import asyncio
import tempfile
from pathlib import Path
from random import Random

import psutil

from benchmarks.devices import Party
from benchmarks.release import THIS_TREE, environment, unpacked
from tests.serving import Server

GAMES = ("race", "checkers", "tictactoe", "tokenz", "ccg")
TABLES = 10
MOST_ACTIONS = 100
"""At one table."""


class Meter:
    """Plays rounds of one game on one server, and adds up what they cost it."""

    def __init__(self, server: Server, game: str) -> None:
        self.actions, self.seconds, self.sent = 0, 0.0, 0
        self._server, self._game, self._rng = server, game, Random(game)

    async def play_round(self) -> None:
        parties = [Party(self._server.port, self._game, self._rng) for _ in range(TABLES)]
        for party in parties:
            await party.get_ready()
        devices = [device for party in parties for device in party.devices]
        self.sent -= sum(device.received for device in devices)
        self.seconds -= self._cpu_seconds()
        for party in parties * MOST_ACTIONS:
            if not party.present.is_over:
                await party.act()
                self.actions += 1
        self.seconds += self._cpu_seconds()
        self.sent += sum(device.received for device in devices)
        for party in parties:
            party.leave()

    def _cpu_seconds(self) -> float:
        return sum(psutil.Process(self._server.process.pid).cpu_times()[:2])


async def compare(servers: list[Server], games: list[str], actions: int) -> None:
    print("| game | CPU then | now | share | bytes then | now | share |\n" + "| --- " * 7 + "|")
    rows = []
    for game in games:
        for server in servers:
            await Meter(server, game).play_round()  # Fills the caches that outlast a table.
        meters = [Meter(server, game) for server in servers]
        while meters[0].actions < actions:
            for meter in meters:
                await meter.play_round()
        assert meters[0].actions == meters[1].actions, "The servers played different games."
        cpu = [1000 * meter.seconds / meter.actions for meter in meters]
        rows.append([*cpu, *(meter.sent / meter.actions / 1000 for meter in meters)])
        print_row(game, *rows[-1])
    print_row("mean", *(sum(column) / len(rows) for column in zip(*rows, strict=True)))


def print_row(name: str, cpu_then: float, cpu: float, sent_then: float, sent: float) -> None:
    print(
        f"| {name} | {cpu_then:.2f} ms | {cpu:.2f} ms | {cpu / cpu_then:.0%} "
        f"| {sent_then:.1f} KB | {sent:.1f} KB | {sent / sent_then:.0%} |",
        flush=True,
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("games", nargs="*", default=GAMES)
    parser.add_argument("--against", default="465d76b", help="A git revision.")
    parser.add_argument("--actions", type=int, default=2000, help="At least, for each game.")
    given = parser.parse_args()
    with (
        unpacked(given.against) as release,
        tempfile.TemporaryDirectory() as folder,
        Server(Path(folder, "then"), seed=1, env=environment(release)) as then,
        Server(Path(folder, "now"), seed=1, env=environment(THIS_TREE)) as now,
    ):
        asyncio.run(compare([then, now], given.games, given.actions))


if __name__ == "__main__":
    main()
