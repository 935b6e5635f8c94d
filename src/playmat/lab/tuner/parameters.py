"""Chooses the numbers that the tuner varies, and guesses from the first run what each does."""

from collections.abc import Iterable, Sequence
from itertools import chain, zip_longest
from math import exp
from typing import Final, NamedTuple

from playmat.lab.aims import Measure
from playmat.lab.intervals import Estimate
from playmat.lab.results import CardResults, VersionResults
from playmat.sdk.components import Sections
from playmat.sdk.metrics import Tunable

MOST_PARAMETERS: Final = 32
_USUAL_EFFECT: Final = 0.06
"""How far a card's effect usually lies from 0. A noisy estimate is pulled in towards that."""
_LEAST_BIAS, _MOST_BIAS = 0.1, 3.0


class Parameter(NamedTuple):
    """A number that the tuner varies, with what the first run showed of its card."""

    tunable: Tunable
    value: int
    plays: float = 1.0
    """In an average game of a deck that has it."""
    decks: Sequence[str] = ()
    effect: float = 0.0

    @property
    def steps(self) -> range:
        down, up = self.tunable.least - self.value, self.tunable.most - self.value
        return range(min(down, 0), max(up, 0) + 1)

    def slope(self, measure: Measure) -> float:
        """A first guess at what 1 more does to a figure."""
        if measure.unit == "turns":
            return self.tunable.slows * self.plays
        if measure.card is not None:
            return self.tunable.helps * (measure.card == self.tunable.subject)
        stake = sum(measure.decks.get(deck, 0) for deck in self.decks)
        return self.tunable.helps * self.plays * stake

    @property
    def influence(self) -> float:
        """How much it matters to the game at large, where a usual number has about 1."""
        return max(abs(self.tunable.helps) / 0.02, abs(self.tunable.slows) / 0.1, 0.3) * self.plays

    def cost(self, step: int) -> float:
        """How large a change seems. To weaken a strong card, or help a weak one, is cheap."""
        if not step:
            return 0.0
        towards = (self.tunable.helps * step > 0) - (self.tunable.helps * step < 0)
        bias = min(max(exp(towards * self.effect / _USUAL_EFFECT), _LEAST_BIAS), _MOST_BIAS)
        return bias * (1 + step**2 / (3 + self.value / 3))


def parameters(
    tunables: Iterable[Tunable],
    sections: Sections,
    results: VersionResults,
    measures: Sequence[Measure],
) -> list[Parameter]:
    """Each figure that misses its aim picks in turn the number that would move it most cheaply."""
    cards = {card["name"]: card for card in results["cards"]}
    # A card that no deck of the run has is not in the results, and can change nothing.
    in_play = [
        _parameter(each, sections, cards.get(each.subject))
        for each in tunables
        if each.least < each.most and (each.subject in cards or not each.helps)
    ]
    rankings = [_ranked(in_play, measure) for measure in measures if not measure.is_met]
    spares = sorted(in_play, key=lambda parameter: -parameter.influence)
    picks = filter(None, chain(*zip_longest(*rankings), spares))
    return list({parameter.tunable: parameter for parameter in picks}.values())[:MOST_PARAMETERS]


def _parameter(tunable: Tunable, sections: Sections, card: CardResults | None) -> Parameter:
    cell = sections[tunable.section][tunable.row][tunable.field]
    value = int((cell if tunable.place is None else cell[tunable.place]) or 0)
    if card is None:
        return Parameter(tunable, value)
    seen = Estimate.of(card["effect"]) if card["effect"] else Estimate(0, 1)
    effect = seen.value * _USUAL_EFFECT**2 / (_USUAL_EFFECT**2 + seen.error**2)
    return Parameter(tunable, value, card["plays"], card["entries"], effect)


def _ranked(every: Sequence[Parameter], measure: Measure) -> list[Parameter]:
    wanted = 1 if measure.figure["value"] < measure.aim[0] else -1

    def worth(parameter: Parameter) -> float:
        slope = parameter.slope(measure)
        step = wanted if slope > 0 else -wanted
        has_room = step in parameter.steps
        return has_room * abs(slope) / parameter.cost(step)

    return sorted(filter(worth, every), key=worth, reverse=True)
