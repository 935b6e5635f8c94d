"""The server's background work, in processes, so that no request waits on a bot."""

import asyncio
from collections.abc import Callable
from typing import Final, TypeVar

from playmat.core.errors import TooBusy
from playmat.workers.pool import ProcessPool, usable_cores

T = TypeVar("T")
BOT_BACKLOG: Final = 200
"""With this many bots waiting to think, no more work is taken on for them."""
BOT_SECONDS: Final = 60.0
"""Far above any bot's thinking time, since a first move may have to compile its search."""
_NICENESS: Final = 3
"""Enough to give way to the server. Much more, and a busy machine would starve the bots."""


class ProcessBackground:
    """A `Background` on a pool of processes. Warming up runs `preload` in the first of them."""

    def __init__(self, preload: Callable[[], object], deadline: float = BOT_SECONDS) -> None:
        self._pool = ProcessPool(min(4, max(2, usable_cores() - 1)), _NICENESS)
        self._preload, self._deadline, self._backlog = preload, deadline, 0

    async def run(self, task: Callable[[], T]) -> T:
        self._backlog += 1
        try:
            return await asyncio.wrap_future(self._pool.submit(task, self._deadline))
        finally:
            self._backlog -= 1

    def require_room(self) -> None:
        if self._backlog >= BOT_BACKLOG:
            raise TooBusy("The bots are all busy. Try again in a minute.")

    def warm_up(self) -> None:
        self._pool.submit(self._preload)

    def close(self) -> None:
        self._pool.close()
