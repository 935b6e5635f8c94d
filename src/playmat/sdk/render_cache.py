"""Drawing a board in keyed parts, so that only those that change are drawn and sent."""

import re
from collections import defaultdict, deque
from collections.abc import Callable, Hashable, Mapping
from functools import partial
from typing import Final, TypeAlias

from cachetools import LRUCache
from markupsafe import Markup

Parts: TypeAlias = dict[int, str]
"""Markup by number, in which `<!--part N-->` stands for another part."""

ROOT: Final = 0
_PLACEHOLDER: Final = re.compile(r"<!--part ([1-9]\d*)-->")
_VERSIONS: Final = 6
"""Of each part. Screens are drawn one after another, and an action can take several frames."""
_AUDIENCES: Final = 8

_Versions: TypeAlias = defaultdict[Hashable, deque[tuple[object, Parts]]]


def assembled(parts: Mapping[int, str], number: int = ROOT) -> str:
    """The whole board, as the page puts it together."""
    return _PLACEHOLDER.sub(lambda found: assembled(parts, int(found[1])), parts[number])


class RenderCache:
    """The parts that were lately drawn at one table, each with the facts that it was drawn from."""

    def __init__(self) -> None:
        self._numbers: dict[Hashable, tuple[int, Markup]] = {}
        self._audiences: LRUCache[Hashable, _Versions] = LRUCache(_AUDIENCES)
        self._versions: _Versions
        self._parts: Parts = {}

    def begin(self, audience: Hashable) -> Parts:
        """Start a frame, and give what `part` fills. Only frames for one audience share parts."""
        if audience not in self._audiences:
            self._audiences[audience] = defaultdict(partial(deque, maxlen=_VERSIONS))
        self._versions, self._parts = self._audiences[audience], {}
        return self._parts

    def part(self, key: Hashable, facts: object, draw: Callable[[], Markup]) -> Markup:
        """`Scene.part`: the placeholder of a part, which is drawn only if its facts are new."""
        if key not in self._numbers:
            number = len(self._numbers) + 1
            self._numbers[key] = number, Markup(f"<!--part {number}-->")
        (number, placeholder), versions, outer = (
            self._numbers[key],
            self._versions[key],
            self._parts,
        )
        for known, parts in versions:
            if known == facts:
                outer.update(parts)
                return placeholder
        self._parts = parts = {}
        parts[number] = draw()
        self._parts = outer
        versions.appendleft((facts, parts))
        outer.update(parts)
        return placeholder
