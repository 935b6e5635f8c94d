"""How long the rest of a job is likely to take."""

from collections.abc import Callable
from time import monotonic
from typing import Final

from playmat.core.text import counted

_SECONDS_TO_JUDGE: Final = 5
UNDER_A_MINUTE: Final = "under a minute left"


class Eta:
    """Estimates the time left from the pace so far."""

    def __init__(self, now: Callable[[], float] = monotonic) -> None:
        self._now = now
        self._start: float | None = None
        self._played = self._ahead = 0
        self._may_end_early = False

    def expect(self, games: int, may_end_early: bool = False) -> None:
        """Set how many games are still to play, in all the stages to come."""
        self._ahead, self._may_end_early = games, may_end_early

    def played(self, games: int) -> None:
        """Count some games. The pace leaves out the first ones, which waited for imports."""
        self._ahead -= games
        if self._start is None:
            self._start = self._now()
        else:
            self._played += games

    def left(self) -> str:
        """In words, or nothing until the pace is known."""
        spent = 0 if self._start is None else self._now() - self._start
        if spent < _SECONDS_TO_JUDGE or not self._played or self._ahead <= 0:
            return ""
        minutes = self._ahead * spent / self._played / 60
        if minutes < 1:
            return UNDER_A_MINUTE
        span = (round(minutes / 60), "hour") if minutes > 90 else (round(minutes), "minute")
        return f"{'up to about' if self._may_end_early else 'about'} {counted(*span)} left"
