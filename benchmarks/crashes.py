"""Kills a busy server at random moments, and checks that no acknowledged action is ever lost.

    python -m benchmarks.crashes [--kills 100] [--seed 0]

Every game is played flat out at two tables: by two people, and by a person and a bot. After each
restart every table must open, a bot that was to act must do so, and the killed server's worker
processes must have ended.
"""

import argparse
import asyncio
import sys
import tempfile
import time
from collections import defaultdict
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from random import Random

import psutil

from benchmarks.devices import FAULTS, Party, Refused
from playmat.games.catalog import all_games
from tests.serving import Server

MOST_ACTIONS_IN_A_LIFE = 60
PATIENCE_SECONDS = 300


@dataclass
class Tally:
    acknowledged: int = 0
    bots_resumed: int = 0
    workers_ended: int = 0
    faults: list[str] = field(default_factory=list)


class Trial:
    def __init__(self, server: Server, seed: int) -> None:
        self.tally, self._server, self._rng = Tally(), server, Random(seed)
        self._parties = [
            Party(server.port, game.id, self._rng, bot)
            for game in all_games()
            for bot in (None, "easy")
        ]
        self._acknowledged: defaultdict[str, dict[int, str]] = defaultdict(dict)
        """For each table, the action that must be at each of some steps."""

    async def run(self, kills: int) -> Tally:
        await self._resume()
        for _ in range(kills):
            playing = [asyncio.create_task(self._play(party)) for party in self._parties]
            await self._some_moment(playing)
            workers = self._kill()
            played = set().union(*await asyncio.gather(*playing))
            self._server.start()
            self._check_actions(played)
            await self._resume()
            self._check_ended(workers)
        self._check_actions(self._acknowledged)
        for party in self._parties:
            party.leave()
        return self.tally

    async def _play(self, party: Party) -> set[str]:
        """Until the server dies. Gives the tables at which it acknowledged anything."""
        tables = set()
        try:
            while True:
                await party.get_ready()
                before = party.present
                action, *_ = await party.send_action()
                assert before.step is not None
                self._acknowledged[party.table_id][before.step] = action
                self.tally.acknowledged += 1
                tables.add(party.table_id)
                await party.hear_past(before.number)
        except Refused as refusal:
            self.tally.faults.append(f"A table of {party.game} was refused: {refusal}")
        except FAULTS:
            pass
        party.leave()
        return tables

    async def _some_moment(self, playing: list[asyncio.Task[set[str]]]) -> None:
        """Counted in actions, so that a slow machine is tried as hard as a quick one."""
        enough = self.tally.acknowledged + self._rng.randint(1, MOST_ACTIONS_IN_A_LIFE)
        while self.tally.acknowledged < enough and not all(task.done() for task in playing):
            await asyncio.sleep(self._rng.uniform(0, 0.02))

    def _kill(self) -> list[psutil.Process]:
        process = psutil.Process(self._server.process.pid)
        process.suspend()  # So that it starts no worker after they have been listed.
        workers = process.children(recursive=True)
        self._server.stop(kill=True)
        return workers

    async def _resume(self) -> None:
        """A table is ready once a person can act, so any bot that was to act has done so."""
        waiting = sum(map(self._waits_for_bot, self._parties))
        async with asyncio.timeout(PATIENCE_SECONDS):
            await asyncio.gather(*(party.get_ready() for party in self._parties))
        self.tally.bots_resumed += waiting

    def _waits_for_bot(self, party: Party) -> bool:
        if not party.bot or not party.table_id:
            return False
        match = self._server.match(party.table_id)
        return match.outcome is None and match.state.to_act not in match.people

    def _check_actions(self, tables: Iterable[str]) -> None:
        for table_id in tables:
            stored = dict(enumerate(step.action for step in self._server.match(table_id).steps))
            for step, action in self._acknowledged[table_id].items():
                if stored.get(step) != action:
                    self.tally.faults.append(f"Table {table_id} lost {action!r} at step {step}.")

    def _check_ended(self, workers: list[psutil.Process]) -> None:
        deadline = time.monotonic() + PATIENCE_SECONDS
        for worker in workers:
            while _is_alive(worker) and time.monotonic() < deadline:
                time.sleep(0.05)
            if _is_alive(worker):
                self.tally.faults.append(f"Process {worker.pid} outlived its server.")
                worker.kill()
            else:
                self.tally.workers_ended += 1


def _is_alive(process: psutil.Process) -> bool:
    with suppress(psutil.NoSuchProcess):
        return process.is_running() and process.status() != psutil.STATUS_ZOMBIE
    return False


def crash(folder: Path, kills: int, seed: int) -> Tally:
    with Server(folder) as server:
        return asyncio.run(Trial(server, seed).run(kills))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--kills", type=int, default=100)
    parser.add_argument("--seed", type=int, default=0)
    settings = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        tally = crash(Path(folder), settings.kills, settings.seed)
    print(
        f"{settings.kills} kills: {tally.acknowledged:,} actions acknowledged, "
        f"{tally.bots_resumed} bots resumed, {tally.workers_ended} child processes ended, "
        f"{len(tally.faults)} faults",
        *tally.faults,
        sep="\n",
    )
    sys.exit(bool(tally.faults))


if __name__ == "__main__":
    main()
