"""Processes that never outlive the one that started them."""

import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import Executor, Future, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import contextmanager
from typing import Any, Final, Protocol

from playmat.core.errors import PlaymatError

MOST_JOBS: Final = 61
"""Windows can wait on no more processes than this."""

_DIED: Final = "A worker process was stopped from outside."


class WorkersLost(PlaymatError):
    """No more games can be played, but those that were are sound."""


class Pool(Protocol):
    def size(self) -> int: ...

    def submit(self, task: Callable[..., Any], *arguments: object) -> Future[Any]: ...

    def result(self, future: Future[Any]) -> Any: ...


class _Lifeline(Protocol):
    def poll(self, timeout: float | None) -> bool: ...


def cores() -> int:
    """How many this process may use."""
    usable = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return min(usable or 1, MOST_JOBS)


@contextmanager
def processes(jobs: int) -> Iterator[Pool]:
    """Leaving the block stops them at once, busy or not."""
    context = multiprocessing.get_context("spawn")
    lifeline, held_end = context.Pipe(duplex=False)
    with lifeline, ProcessPoolExecutor(jobs, context, _begin, (lifeline,)) as executor, held_end:
        yield _Processes(executor, jobs)


class _Processes:
    def __init__(self, executor: Executor, jobs: int) -> None:
        self._executor, self._jobs = executor, jobs

    def size(self) -> int:
        return self._jobs

    def submit(self, task: Callable[..., Any], *arguments: object) -> Future[Any]:
        try:
            with _ctrl_c_blocked():
                return self._executor.submit(task, *arguments)
        except BrokenProcessPool:
            raise WorkersLost(_DIED) from None

    def result(self, future: Future[Any]) -> Any:
        try:
            return future.result()
        except BrokenProcessPool:
            raise WorkersLost(_DIED) from None


@contextmanager
def _ctrl_c_blocked() -> Iterator[None]:
    """A worker that starts in here inherits the block, so Ctrl-C cannot break into its imports."""
    if sys.platform == "win32":
        yield
    else:
        before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
        try:
            yield
        finally:
            signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _begin(lifeline: _Lifeline) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_exit_when_cut, args=(lifeline,), daemon=True).start()


def _exit_when_cut(lifeline: _Lifeline) -> None:
    """Nothing is ever sent: the wait ends when the parent closes its end, or dies."""
    try:
        lifeline.poll(None)
    finally:
        os._exit(1)
