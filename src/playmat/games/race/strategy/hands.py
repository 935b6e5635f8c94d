"""A hand of Power cards in brief: its Energon in all, its Allsparks and its Space Bridges."""

from collections.abc import Sequence
from typing import Final, TypeAlias

import numpy as np
from numpy.typing import NDArray

from playmat.games.race.rules.board import ALLSPARK, BRIDGE, energon_in

_MOST_OF_A_KIND: Final = 3
_MOST_ENERGON_CARDS: Final = 4
_MOST_ENERGON: Final = 24

HandNumbers: TypeAlias = NDArray[np.intp]


class HandIndex:
    """Numbers every such hand, so that one array can hold a figure for each.

    A hand that holds more than is ever likely counts as the fullest one.
    """

    def __init__(self, cards: Sequence[str]) -> None:
        biggest = max(map(energon_in, cards), default=0)
        self.most_energon = min(_MOST_ENERGON_CARDS * biggest, _MOST_ENERGON)
        self._shape = (self.most_energon + 1, _MOST_OF_A_KIND + 1, _MOST_OF_A_KIND + 1)
        self._contents = np.indices(self._shape).reshape(3, -1)
        self.energon, self.allsparks, self.bridges = self._contents
        self.count = len(self.energon)

    def number(self, hand: Sequence[str]) -> int:
        return int(np.ravel_multi_index(_in_brief(hand), self._shape, mode="clip"))

    def plus(self, card: str) -> HandNumbers:
        """What each hand becomes when it gains a card."""
        return self._changed(*_in_brief([card]))

    def less(self, energon: int = 0, allsparks: int = 0, bridges: int = 0) -> HandNumbers:
        """What each hand becomes when it pays, as far as it can."""
        return self._changed(-energon, -allsparks, -bridges)

    def _changed(self, *change: int) -> HandNumbers:
        contents = self._contents + np.array(change)[:, None]
        return np.asarray(np.ravel_multi_index(tuple(contents), self._shape, mode="clip"))


def _in_brief(hand: Sequence[str]) -> tuple[int, int, int]:
    return sum(map(energon_in, hand)), hand.count(ALLSPARK), hand.count(BRIDGE)
