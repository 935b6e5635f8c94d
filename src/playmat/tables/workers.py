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

from playmat.games import all_games
from playmat.tables import limits
from playmat.tables.errors import TooBusy

T = TypeVar("T")
_NICENESS: Final = 3
"""Enough to give way to the server. Much more, and a busy machine would starve the bots."""


class Workers:
    def __init__(self, count: int | None = None, overrun: float = limits.BOT_SECONDS) -> None:
        self._count = count or min(4, max(2, (os.cpu_count() or 2) - 1))
        self._overrun = overrun
        self._pool = self._new_pool()
        self._backlog = 0

    def require_room(self) -> None:
        """Call this before taking on work that can be refused."""
        if self._backlog >= limits.BOT_BACKLOG:
            raise TooBusy("The bots are all busy. Try again in a minute.")

    async def run(self, work: Callable[[], T]) -> T:
        """Work that overruns or kills its process raises `BrokenExecutor`; later work goes on."""
        pool = self._pool
        self._backlog += 1
        try:
            return await asyncio.wrap_future(pool.submit(_watched, work, self._overrun))
        except BrokenExecutor:
            if self._pool is pool:
                self._pool = self._new_pool()
            raise
        finally:
            self._backlog -= 1

    def warm_up(self) -> None:
        """Start a process now, so that the first bot does not keep a player waiting."""
        self._pool.submit(all_games)

    def close(self) -> None:
        self._pool.shutdown(cancel_futures=True)

    def _new_pool(self) -> ProcessPoolExecutor:
        # Forking would copy the database's thread and its locks.
        return ProcessPoolExecutor(self._count, multiprocessing.get_context("spawn"), _start)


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
