"""Long work, each piece in a process of its own that gives way to the tables and their bots."""

import asyncio
import logging
import os
import pickle
import signal
import subprocess
import sys
from collections.abc import Awaitable, Callable, Coroutine
from contextlib import suppress
from typing import Any, Final

from playmat.core.errors import PlaymatError, TooBusy
from playmat.lab.batches import Progress
from playmat.storage.jobs import JobStore, Run
from playmat.workshop import limits
from playmat.workshop.jobs import Ending, Errand, Outcome

Finish = Callable[[Outcome], Awaitable[Outcome]]

_COMMAND: Final = (sys.executable, "-P", "-m", "playmat.workshop.worker")
_DIED: Final = Outcome(Ending("failed", "The work ended without a result."), {})
_CUT_SHORT: Final = Outcome(Ending("stopped", "It was stopped before it had a result."), {})


class Work:
    """One errand, from waiting for its turn until no process of it is left."""

    def __init__(self, errand: Errand) -> None:
        self.progress = Progress("Waiting for its turn")
        self._errand = errand
        self._stopping: asyncio.Future[None] = asyncio.Future()

    @property
    def is_stopping(self) -> bool:
        return self._stopping.done()

    def stop(self) -> None:
        """Ask for what is done, and end it by force if that takes too long."""
        if not self.is_stopping:
            self._stopping.set_result(None)

    async def do(self, lane: asyncio.Lock) -> Outcome:
        turn = asyncio.ensure_future(lane.acquire())
        try:
            await self._until_stopped(turn)
            return _CUT_SHORT if self.is_stopping else await self._in_a_process()
        finally:
            if not turn.cancel():
                lane.release()

    async def _until_stopped(self, wanted: asyncio.Future[Any]) -> None:
        await asyncio.wait([wanted, self._stopping], return_when=asyncio.FIRST_COMPLETED)

    async def _in_a_process(self) -> Outcome:
        self.progress = Progress("Starting")
        # In a group of its own, Ctrl-C passes it by, and its helpers can be ended with it.
        process = subprocess.Popen(
            _COMMAND,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            process_group=None if sys.platform == "win32" else 0,
        )
        talk = asyncio.ensure_future(asyncio.to_thread(self._converse, process))
        try:
            await self._until_stopped(talk)
            if not talk.done():
                await asyncio.to_thread(_send, process, "stop")
                await asyncio.wait([talk], timeout=limits.STOP_SECONDS)
        finally:
            _end(process)
            outcome = await talk
            await asyncio.to_thread(_clear_away, process)
        return outcome or (_CUT_SHORT if self.is_stopping else _DIED)

    def _converse(self, process: subprocess.Popen[bytes]) -> Outcome | None:
        assert process.stdout
        _send(process, self._errand)
        outcome = None
        with suppress(EOFError, pickle.UnpicklingError):
            while True:
                message = pickle.load(process.stdout)
                if isinstance(message, Outcome):
                    outcome = message
                else:
                    self.progress = message
        return outcome


class Runner:
    def __init__(self, logbook: JobStore) -> None:
        self.logbook = logbook
        self.under_way: dict[str, Work] = {}
        self._tasks: dict[asyncio.Task[Outcome], Work] = {}
        # The lab takes every core, one job at a time. A PDF or a replay does not wait for it.
        self._lanes = {is_long: asyncio.Lock() for is_long in (True, False)}

    async def start(self, errand: Errand, title: str, finish: Finish | None = None) -> Run:
        """Begin work whose outcome goes in the logbook, after `finish` has had it."""
        self._require_room()
        run = await self.logbook.begin(errand.game, errand.kind, title)
        work = self.under_way[run.id] = Work(errand)
        self._launch(work, self._logged(run, work, self._lanes[errand.is_long], finish))
        return run

    async def perform(self, errand: Errand) -> Outcome:
        self._require_room()
        work = Work(errand)
        return await asyncio.shield(self._launch(work, work.do(self._lanes[errand.is_long])))

    async def close(self) -> None:
        for work in self._tasks.values():
            work.stop()
        if self._tasks:
            await asyncio.wait(self._tasks)

    def _launch(self, work: Work, doing: Coroutine[Any, Any, Outcome]) -> asyncio.Task[Outcome]:
        task = asyncio.create_task(doing)
        self._tasks[task] = work
        task.add_done_callback(self._tasks.pop)
        return task

    async def _logged(
        self, run: Run, work: Work, lane: asyncio.Lock, finish: Finish | None
    ) -> Outcome:
        outcome = _DIED
        try:
            outcome = await work.do(lane)
            if finish:
                outcome = await finish(outcome)
            await self.logbook.end(run.id, outcome.ending.to_json(), outcome.parts)
        except (PlaymatError, OSError) as error:
            logging.getLogger(__name__).error("A result could not be kept. %s", error)
        finally:
            del self.under_way[run.id]
        return outcome

    def _require_room(self) -> None:
        if len(self._tasks) >= limits.ERRANDS:
            raise TooBusy(f"{limits.ERRANDS} jobs are under way or waiting. Let one end first.")


def _send(process: subprocess.Popen[bytes], message: object) -> None:
    assert process.stdin
    with suppress(OSError):
        process.stdin.write(pickle.dumps(message))
        process.stdin.flush()


def _end(process: subprocess.Popen[bytes]) -> None:
    if sys.platform == "win32":
        process.kill()
    else:
        with suppress(ProcessLookupError, PermissionError):
            os.killpg(process.pid, signal.SIGTERM)


def _clear_away(process: subprocess.Popen[bytes]) -> None:
    with suppress(OSError), process:
        pass
