"""Drawing a board in keyed parts, so that only those that change are drawn and sent."""

import re
from collections import deque
from collections.abc import Callable, Hashable, Mapping
from typing import Final, NamedTuple, TypeAlias

from cachetools import LRUCache
from markupsafe import Markup

Parts: TypeAlias = dict[int, str]
"""Markup by number, in which `<!--part N-->` stands for another part."""

ROOT: Final = 0
_PLACEHOLDER: Final = re.compile(r"<!--part ([1-9]\d*)-->")
_VERSIONS: Final = 6
"""Of each part. Screens are drawn one after another, and an action can take several frames."""
_AUDIENCES: Final = 8


class _Slot(NamedTuple):
    number: int
    placeholder: Markup
    versions: deque[tuple[object, Parts]]
    """The facts, and the part with all those within it. The latest comes first."""


class RenderCache:
    """The parts that were lately drawn at one table, each with the facts that it was drawn from."""

    def __init__(self) -> None:
        self._audiences: LRUCache[Hashable, dict[Hashable, _Slot]] = LRUCache(_AUDIENCES)
        self._slots: dict[Hashable, _Slot] = {}
        self._parts: Parts = {}

    def begin(self, audience: Hashable) -> Parts:
        """Start a frame, and give what `part` fills.

        Audiences share nothing, not even the parts' numbers, which would tell of a rival's hand.
        """
        self._slots, self._parts = self._audiences.setdefault(audience, {}), {}
        return self._parts

    def part(self, key: Hashable, facts: object, draw: Callable[[], Markup]) -> Markup:
        """`Scene.part`: the placeholder of a part, which is drawn only if its facts are new."""
        slots, outer = self._slots, self._parts
        if (slot := slots.get(key)) is None:
            number = len(slots) + 1
            slot = slots[key] = _Slot(
                number, Markup(f"<!--part {number}-->"), deque(maxlen=_VERSIONS)
            )
        for known, parts in slot.versions:  # noqa: B007 - the parts are used after the loop
            if known == facts:
                break
        else:
            self._parts = parts = {}
            parts[slot.number] = draw()
            self._parts = outer
            slot.versions.appendleft((facts, parts))
        outer.update(parts)
        return slot.placeholder


def assembled(parts: Mapping[int, str], number: int = ROOT) -> str:
    """The whole board, as the page puts it together."""
    return _PLACEHOLDER.sub(lambda found: assembled(parts, int(found[1])), parts[number])
