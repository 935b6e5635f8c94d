"""Parts of a board that stay as they are from one frame to the next."""

from collections.abc import Callable, Hashable
from typing import Any, TypeVar

T = TypeVar("T")


class Stills:
    """What was last drawn in each place, and what from."""

    def __init__(self) -> None:
        self._drawn: dict[Hashable, tuple[object, Any]] = {}

    def of(self, place: Hashable, facts: object, draw: Callable[[], T]) -> T:
        """`facts` must hold all that `draw` depends on. They are compared, and need no hash."""
        last = self._drawn.get(place)
        if last is None or last[0] != facts:
            last = self._drawn[place] = facts, draw()
        drawing: T = last[1]
        return drawing
