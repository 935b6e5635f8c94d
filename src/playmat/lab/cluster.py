"""A dask.distributed cluster as a pool. Its scheduler gives a lost worker's games to another."""

import logging
from collections.abc import Callable, Iterator
from concurrent.futures import CancelledError, Future
from contextlib import contextmanager
from time import monotonic
from typing import Any, Final, TypeVar

from playmat.core.errors import InputError
from playmat.core.extras import needs_extra
from playmat.core.text import quoted, tidy
from playmat.workers.background import WorkerLost

with needs_extra("cluster"):
    import distributed

T = TypeVar("T")
CONNECT_SECONDS: Final = 5
DESERTED_SECONDS: Final = 60
"""How long a run waits on a cluster that has no workers."""
_RECOUNT_SECONDS: Final = 2
_GONE: Final = "The cluster's scheduler has gone."


class Cluster:
    """A connection to a Dask scheduler, which takes tasks as a `ProcessPool` does."""

    def __init__(self, address: str) -> None:
        for name in ("distributed", "distributed.client"):  # They log tracebacks.
            logging.getLogger(name).setLevel(logging.CRITICAL)
        advice = "Start one with `dask scheduler`, and give the address that it prints."
        if not address.strip():
            raise InputError(f"A cluster needs its scheduler's address. {advice}")
        try:
            client: Any = distributed.Client(address, timeout=CONNECT_SECONDS, set_as_default=False)  # type: ignore[no-untyped-call]
        except (OSError, ValueError, TypeError, RuntimeError):
            raise InputError(f"No Dask scheduler answers at {quoted(address)}. {advice}") from None
        self._client, self._executor = client, client.get_executor(pure=False)
        self._workers, self._last_seen = 0, monotonic()
        self._counted = -float("inf")

    @property
    def size(self) -> int:
        if monotonic() - self._counted > _RECOUNT_SECONDS:
            with self._faults_explained():
                self._workers, self._counted = len(self._client.nthreads()), monotonic()
            if self._workers:
                self._last_seen = self._counted
            elif self._counted - self._last_seen > DESERTED_SECONDS:
                raise WorkerLost(f"The cluster has had no workers for {DESERTED_SECONDS} seconds.")
        return max(self._workers, 1)

    def submit(self, task: Callable[[], T]) -> Future[T]:
        explained: Future[T] = Future()

        def settle(done: Future[T]) -> None:
            try:
                with self._faults_explained():
                    explained.set_result(done.result())
            except Exception as error:
                explained.set_exception(error)

        with self._faults_explained():
            self._executor.submit(task).add_done_callback(settle)
        return explained

    def close(self) -> None:
        self._client.close()

    @contextmanager
    def _faults_explained(self) -> Iterator[None]:
        try:
            yield
        except distributed.KilledWorker:
            raise WorkerLost("Every worker that took one batch of games has died.") from None
        except ImportError as error:
            raise WorkerLost(
                f"The cluster needs the same Playmat as this machine: {tidy(str(error))}."
            ) from None
        except (CancelledError, OSError):
            raise WorkerLost(_GONE) from None
        except Exception:
            if self._client.status == "running":
                raise
            raise WorkerLost(_GONE) from None
