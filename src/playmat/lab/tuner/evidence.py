"""What the first run's cards say about which numbers to change, and what a change may do."""

from collections.abc import Iterable, Sequence
from itertools import chain, zip_longest
from math import exp
from typing import Final, NamedTuple

from playmat.lab.aims import Measure
from playmat.lab.intervals import Data, Estimate
from playmat.sdk.components import Sections
from playmat.sdk.metrics import Tunable

MOST_LEVERS: Final = 32
_USUAL_EFFECT: Final = 0.06
"""How far a card's effect usually lies from 0. A noisy estimate is pulled in towards that."""
_PRICES: Final = 0.1, 3.0


class Lever(NamedTuple):
    """A tunable, with the evidence on its card."""

    tunable: Tunable
    value: int
    plays: float = 1.0
    """In an average game of a deck that has it."""
    decks: Sequence[str] = ()
    effect: float = 0.0

    @property
    def steps(self) -> range:
        return range(
            min(self.tunable.least - self.value, 0), max(self.tunable.most - self.value, 0) + 1
        )

    def slope(self, measure: Measure) -> float:
        """A first guess at what 1 more does to a figure."""
        if measure.unit == "turns":
            return self.tunable.slows * self.plays
        if measure.card is not None:
            return self.tunable.helps * (measure.card == self.tunable.subject)
        stake = sum(measure.decks.get(deck, 0) for deck in self.decks)
        return self.tunable.helps * self.plays * stake

    @property
    def sway(self) -> float:
        """How much it matters to the game at large, where a usual number has about 1."""
        return max(abs(self.tunable.helps) / 0.02, abs(self.tunable.slows) / 0.1, 0.3) * self.plays

    def price(self, step: int) -> float:
        """How large a change seems. To weaken a strong card, or help a weak one, is cheap."""
        if not step:
            return 0.0
        towards = (self.tunable.helps * step > 0) - (self.tunable.helps * step < 0)
        bias = min(max(exp(towards * self.effect / _USUAL_EFFECT), _PRICES[0]), _PRICES[1])
        return bias * (1 + step**2 / (3 + self.value / 3))


def levers(
    tunables: Iterable[Tunable], tables: Sections, results: Data, measures: Sequence[Measure]
) -> list[Lever]:
    """Each figure that misses its aim picks in turn the number that would move it most cheaply."""
    cards = {card["name"]: card for card in results["cards"]}
    every = [
        _lever(tunable, tables, cards.get(tunable.subject))
        for tunable in tunables
        if tunable.least < tunable.most
    ]
    # A card that no deck of the run has is not in the results, and can change nothing.
    in_play = [
        lever for lever in every if lever.tunable.subject in cards or not lever.tunable.helps
    ]
    wishes = [_ranked(in_play, measure) for measure in measures if not measure.is_met]
    spares = sorted(in_play, key=lambda lever: -lever.sway)
    picks = filter(None, chain(*zip_longest(*wishes), spares))
    return list({lever.tunable: lever for lever in picks}.values())[:MOST_LEVERS]


def _lever(tunable: Tunable, tables: Sections, card: Data | None) -> Lever:
    cell = tables[tunable.table][tunable.row][tunable.field]
    value = int((cell if tunable.place is None else cell[tunable.place]) or 0)
    if card is None:
        return Lever(tunable, value)
    seen = Estimate.of(card["effect"]) if card["effect"] else Estimate(0, 1)
    effect = seen.value * _USUAL_EFFECT**2 / (_USUAL_EFFECT**2 + seen.error**2)
    return Lever(tunable, value, card["plays"], card["entries"], effect)


def _ranked(every: Sequence[Lever], measure: Measure) -> list[Lever]:
    wanted = 1 if measure.figure["value"] < measure.aim[0] else -1

    def worth(lever: Lever) -> float:
        slope = lever.slope(measure)
        step = wanted if slope > 0 else -wanted
        has_room = step in lever.steps
        return has_room * abs(slope) / lever.price(step)

    return sorted(filter(worth, every), key=worth, reverse=True)
