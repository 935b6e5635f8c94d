"""Work spread over processes that never outlive the one that started them."""

import multiprocessing
import os
import signal
import threading
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Executor, Future, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import contextmanager
from multiprocessing.connection import Connection
from typing import Any, TypeVar

from playmat.core.errors import PlaymatError

Batch = TypeVar("Batch")
Result = TypeVar("Result")

_WAITING_A_JOB = 4

_work: Callable[[Any], Any]
"""In a worker, what it does with a batch. It may hold whole card sets, so it is sent only once."""


@contextmanager
def spread(
    work: Callable[[Batch], Result], batches: Iterable[Batch], jobs: int
) -> Iterator[Iterator[Result]]:
    """Each batch's result, in order. Leaving the block stops the workers at once."""
    if jobs <= 1:
        yield map(work, batches)
        return
    context = multiprocessing.get_context("spawn")
    lifeline, held_end = context.Pipe(duplex=False)
    with lifeline, held_end, ProcessPoolExecutor(jobs, context, _begin, (work, lifeline)) as pool:
        try:
            yield _results(pool, batches, jobs)
        except BaseException:
            held_end.close()
            raise


def _results(pool: Executor, batches: Iterable[Batch], jobs: int) -> Iterator[Any]:
    """Only a few batches wait at a time, which keeps memory flat."""
    waiting: deque[Future[Any]] = deque()
    try:
        for batch in batches:
            with _ctrl_c_blocked():
                waiting.append(pool.submit(_do, batch))
            if len(waiting) >= jobs * _WAITING_A_JOB:
                yield waiting.popleft().result()
        while waiting:
            yield waiting.popleft().result()
    except BrokenProcessPool:
        raise PlaymatError("A worker process was stopped from outside.") from None


@contextmanager
def _ctrl_c_blocked() -> Iterator[None]:
    """A worker that starts in here inherits the block, so Ctrl-C cannot break into its imports."""
    if not hasattr(signal, "pthread_sigmask"):
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _begin(work: Callable[[Any], Any], lifeline: Connection) -> None:
    global _work
    _work = work
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_exit_when_cut, args=(lifeline,), daemon=True).start()


def _exit_when_cut(lifeline: Connection) -> None:
    """Nothing is ever sent: the wait ends when the parent closes its end, or dies."""
    try:
        lifeline.poll(None)
    finally:
        os._exit(1)


def _do(batch: object) -> object:
    return _work(batch)
