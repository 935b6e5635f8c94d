"""What the live tables need of background work, wherever it runs."""

from collections.abc import Callable
from typing import Protocol, TypeVar

from playmat.core.errors import PlaymatError

T = TypeVar("T")


class WorkerLost(PlaymatError):
    """A task has no result, because whatever ran it overran its time, died or was stopped."""


class Background(Protocol):
    """Runs slow tasks, such as a bot's thinking, without holding up the event loop."""

    async def run(self, task: Callable[[], T]) -> T:
        """The task's result or its error, or else `WorkerLost`. The task must pickle."""

    def require_room(self) -> None:
        """Raise `TooBusy` if work that can be refused should be."""

    def warm_up(self) -> None:
        """Get ready now, so that the first task does not keep a player waiting."""

    def close(self) -> None:
        """Stop all tasks. This may block."""
