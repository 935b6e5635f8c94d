"""SQLite behind one thread, which commits all the work that is waiting together."""

import asyncio
import queue
import sqlite3
import threading
from collections.abc import Callable, Sequence
from concurrent.futures import Future
from contextlib import ExitStack
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

from playmat.tables.errors import StorageError

T = TypeVar("T")


class _Job(NamedTuple):
    work: Callable[[sqlite3.Connection], Any]
    done: Future[Any]


class Database:
    def __init__(self, path: Path, migrations: Sequence[str]) -> None:
        """`migrations[n]` is the script that takes the schema from version n to n + 1."""
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            self._connection = sqlite3.connect(path, isolation_level=None, check_same_thread=False)
            with ExitStack() as on_failure:
                on_failure.callback(self._connection.close)
                self._prepare(path, migrations)
                on_failure.pop_all()
        except (OSError, sqlite3.Error) as error:
            raise StorageError(f"{path} cannot be opened: {error}.") from None
        self._jobs: queue.SimpleQueue[_Job | None] = queue.SimpleQueue()
        self._thread = threading.Thread(target=self._serve, name="database", daemon=True)
        self._thread.start()

    async def run(self, work: Callable[[sqlite3.Connection], T]) -> T:
        """Do some work whole or not at all. When this returns, it is on the disk."""
        done: Future[T] = Future()
        done.set_running_or_notify_cancel()
        self._jobs.put(_Job(work, done))
        return await asyncio.wrap_future(done)

    def close(self) -> None:
        self._jobs.put(None)
        self._thread.join()
        self._connection.close()

    def _prepare(self, path: Path, migrations: Sequence[str]) -> None:
        (version,) = self._connection.execute("PRAGMA user_version").fetchone()
        if version > len(migrations):
            raise StorageError(f"{path} is from a newer Playmat. It has been left as it is.")
        for setting in ("journal_mode = WAL", "synchronous = FULL", "foreign_keys = ON"):
            self._connection.execute(f"PRAGMA {setting}")
        for reached, script in enumerate(migrations[version:], start=version + 1):
            self._connection.executescript(
                f"BEGIN IMMEDIATE; {script}; PRAGMA user_version = {reached}; COMMIT"
            )

    def _serve(self) -> None:
        while True:
            waiting = [self._jobs.get()]
            while not self._jobs.empty():
                waiting.append(self._jobs.get())
            self._commit([job for job in waiting if job])
            if None in waiting:
                return

    def _commit(self, jobs: Sequence[_Job]) -> None:
        try:
            with self._connection:
                self._connection.execute("BEGIN IMMEDIATE")
                results = [job.work(self._connection) for job in jobs]
        except Exception as error:
            if len(jobs) != 1:
                for job in jobs:  # One at a time, so that only the one at fault fails.
                    self._commit([job])
            elif isinstance(error, sqlite3.Error):
                jobs[0].done.set_exception(
                    StorageError(f"Nothing was changed, because the database failed: {error}.")
                )
            else:
                jobs[0].done.set_exception(error)
        else:
            for job, result in zip(jobs, results, strict=True):
                job.done.set_result(result)
