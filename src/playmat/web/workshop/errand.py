"""What the server and a working process tell each other. As a program, it is that process."""

import json
import os
import pickle
import signal
import sys
import threading
import time
from typing import Any, BinaryIO, Final, Literal, NamedTuple, Self

from playmat.core.errors import PlaymatError

_NICENESS: Final = 10
_REPORT_SECONDS: Final = 0.2


class Errand(NamedTuple):
    kind: Literal["simulate", "tune", "print", "replay"]
    game: str
    order: dict[str, Any]

    @property
    def is_long(self) -> bool:
        return self.kind in ("simulate", "tune")


class Progress(NamedTuple):
    stage: str
    done: int = 0
    total: int = 0
    note: str = ""


class Ending(NamedTuple):
    state: Literal["done", "stopped", "failed"]
    headline: str
    notes: tuple[str, ...] = ()
    parts: tuple[str, ...] = ()
    """The names of what was kept."""
    games: int = 0
    """How many can be replayed."""
    set_id: str | None = None
    """The set that tuning made."""

    def to_json(self) -> str:
        return json.dumps(self._asdict())

    @classmethod
    def from_json(cls, text: str) -> Self:
        return cls(**json.loads(text))


class Outcome(NamedTuple):
    ending: Ending
    parts: dict[str, bytes]


class Line:
    """The working process's end of the talk. It ends the process if the server has gone."""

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


def main() -> None:
    if sys.platform != "win32":
        os.nice(_NICENESS)
    line = Line()
    from playmat.web.workshop.errands import carry_out  # Slow to import, so after the nice.

    try:
        ending, parts = carry_out(line)
    except PlaymatError as error:
        ending, parts = Ending("failed", str(error)), {}
    line.send(Outcome(ending._replace(parts=tuple(parts)), parts))


def _taken_over(descriptor: int, mode: Literal["rb", "wb"]) -> BinaryIO:
    """A standard stream, which no library or helper process can then read or write."""
    own = os.fdopen(os.dup(descriptor), mode)
    os.dup2(os.open(os.devnull, os.O_RDWR), descriptor)
    return own


def _end_all() -> None:
    if sys.platform != "win32" and os.getpgrp() == os.getpid():
        os.killpg(0, signal.SIGTERM)
    os._exit(1)


if __name__ == "__main__":
    # Under its full name, so that its classes are those that the server has pickled.
    from playmat.web.workshop import errand

    errand.main()
