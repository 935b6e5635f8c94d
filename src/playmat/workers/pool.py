"""The processes in which bots think, so that no request waits on one."""

import asyncio
import faulthandler
import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from typing import Final, TypeVar

from playmat.core.errors import TooBusy
from playmat.games.catalog import all_games

T = TypeVar("T")
BOT_BACKLOG: Final = 200
"""With this many bots waiting to think, no more work is taken on for them."""
BOT_SECONDS: Final = 60.0
"""Far above any bot's thinking time, since a first move may have to compile its search."""
_NICENESS: Final = 3
"""Enough to give way to the server. Much more, and a busy machine would starve the bots."""


class Workers:
    """Work goes to the process that was last used, so others start only if work overlaps.

    One pool would share work out evenly, and have every process load every game's search.
    """

    def __init__(self, count: int | None = None, overrun: float = BOT_SECONDS) -> None:
        self._overrun = overrun
        self._backlog = 0
        count = count or min(4, max(2, (os.cpu_count() or 2) - 1))
        self._workers = [_new_worker() for _ in range(count)]
        self._idle: asyncio.LifoQueue[int] = asyncio.LifoQueue()
        for place in range(count):
            self._idle.put_nowait(place)

    def require_room(self) -> None:
        """Call this before taking on work that can be refused."""
        if self._backlog >= BOT_BACKLOG:
            raise TooBusy("The bots are all busy. Try again in a minute.")

    async def run(self, task: Callable[[], T]) -> T:
        """Work that overruns or kills its process raises `BrokenExecutor`; other work goes on."""
        self._backlog += 1
        try:
            # A process stays busy even if whoever asked stops waiting.
            return await asyncio.shield(self._run_at(await self._idle.get(), task))
        finally:
            self._backlog -= 1

    def warm_up(self) -> None:
        """Start a process now, so that the first bot does not keep a player waiting."""
        self._workers[-1].submit(all_games)

    def close(self) -> None:
        for worker in self._workers:
            worker.shutdown(cancel_futures=True)

    async def _run_at(self, place: int, work: Callable[[], T]) -> T:
        try:
            running = self._workers[place].submit(_watched, work, self._overrun)
            return await asyncio.wrap_future(running)
        except BrokenExecutor:
            self._workers[place] = _new_worker()
            raise
        finally:
            self._idle.put_nowait(place)


def _new_worker() -> ProcessPoolExecutor:
    # Forking would copy the database's thread and its locks.
    return ProcessPoolExecutor(1, multiprocessing.get_context("spawn"), _start)


def _start() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the server's to handle.
    if sys.platform != "win32":
        os.nice(_NICENESS)
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)


def _watched(work: Callable[[], T], seconds: float) -> T:
    # This watchdog needs no interpreter lock, so it stops compiled code too, and logs where it was.
    faulthandler.dump_traceback_later(seconds, exit=True)
    try:
        return work()
    finally:
        faulthandler.cancel_dump_traceback_later()
