"""The ways to leave a game early, and a guard for the moments when leaving must wait."""

import signal
from collections.abc import Iterator
from contextlib import contextmanager

_NAMES = ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK")
_SIGNALS = [getattr(signal, name) for name in _NAMES if hasattr(signal, name)]


class Leave(BaseException):
    """The person quit, the input ended, or a signal came. No `except Exception` swallows it."""

    def __init__(self, exit_code: int = 0) -> None:
        self.exit_code = exit_code


class Signals:
    """Turns the first signal into `Leave`. Later ones are dropped, so that the save can finish."""

    def __init__(self) -> None:
        self._holds = 0
        self._caught: Leave | None = None

    @contextmanager
    def installed(self) -> Iterator[None]:
        before = {number: signal.signal(number, self._catch) for number in _SIGNALS}
        try:
            yield
        finally:
            for number, handler in before.items():
                signal.signal(number, handler)

    @contextmanager
    def held(self) -> Iterator[None]:
        """A signal waits for the end of the block, so a match is never saved half changed."""
        already_leaving = self._caught is not None
        self._holds += 1
        try:
            yield
        finally:
            self._holds -= 1
        if self._caught and not already_leaving and not self._holds:
            raise self._caught

    def _catch(self, number: int, _frame: object) -> None:
        if self._caught is None:
            self._caught = Leave(128 + number)
            if not self._holds:
                raise self._caught
