"""The worker's talk with the server: pickles over its standard input and output."""

import os
import pickle
import signal
import sys
import threading
import time
from typing import Any, BinaryIO, Final, Literal

from playmat.lab.batches import Progress
from playmat.workshop.jobs import Errand, Outcome

_REPORT_SECONDS: Final = 0.2


class Line:
    """It ends the process if the server has gone."""

    def __init__(self) -> None:
        self._in, self._out = _taken_over(0, "rb"), _taken_over(1, "wb")
        self._stop = threading.Event()
        self._reported, self._stage = 0.0, ""
        self.errand: Errand = self._receive()
        threading.Thread(target=self._listen, daemon=True).start()

    def should_stop(self) -> bool:
        return self._stop.is_set()

    def report(self, progress: Progress) -> None:
        now = time.monotonic()
        if now - self._reported > _REPORT_SECONDS or progress.stage != self._stage:
            self._reported, self._stage = now, progress.stage
            self.send(progress)

    def send(self, message: Progress | Outcome) -> None:
        try:
            self._out.write(pickle.dumps(message))
            self._out.flush()
        except OSError:
            _end_all()

    def _listen(self) -> None:
        while self._receive():
            self._stop.set()

    def _receive(self) -> Any:
        try:
            return pickle.load(self._in)
        except (EOFError, pickle.UnpicklingError):
            _end_all()


def _taken_over(descriptor: int, mode: Literal["rb", "wb"]) -> BinaryIO:
    """A standard stream, which no library or helper process can then read or write."""
    own = os.fdopen(os.dup(descriptor), mode)
    os.dup2(os.open(os.devnull, os.O_RDWR), descriptor)
    return own


def _end_all() -> None:
    if sys.platform != "win32" and os.getpgrp() == os.getpid():
        os.killpg(0, signal.SIGTERM)
    os._exit(1)
