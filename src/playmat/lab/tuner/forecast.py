"""A forecast of any version's figures, from all the versions that have been played.

One version's games are too few to tell it from its neighbour's, so every game informs one model:
for each figure, a Gaussian process that starts from the first guesses and is nearly a plane.
"""

from collections.abc import Callable, Iterable, Sequence
from itertools import product
from typing import Final, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from playmat.lab.aims import Measure
from playmat.lab.intervals import Estimate
from playmat.lab.tuner.evidence import Lever

Steps: TypeAlias = tuple[int, ...]
"""A version, as how far it moves each lever."""
Array: TypeAlias = NDArray[np.float64]

_POINT: Final = {"rate": 0.01, "points": 0.01, "turns": 0.1}
"""All figures are reckoned in points, so that misses of different aims can be weighed together."""
_MARGIN: Final = 3.0
"""How far inside its range a figure is aimed, so that it stays there on fresh seeds."""
_PRICE_OF_A_MISS: Final = 4.0
_LEAST_ERROR: Final = 0.5
_BENDS, _SWAYS, _CARD_DOUBTS = (1.0, 3.0, 9.0), (0.15, 0.5, 1.5), (4.0, 12.0)
_BEND_STEPS: Final = 8.0


class _Fit(NamedTuple):
    level: float
    slopes: Array
    bends: Array
    """What each version that was played adds to the plane, round about it."""
    heeds: Array
    """1 for each lever that can move the figure. A card's effect heeds only its own numbers."""


class Forecast:
    def __init__(
        self, levers: Sequence[Lever], played: Sequence[tuple[Steps, Sequence[Measure]]]
    ) -> None:
        self._levers = levers
        self._prices = [{step: lever.price(step) for step in lever.steps} for lever in levers]
        self._seen = np.array([steps for steps, _ in played], dtype=float)
        histories = list(zip(*(measures for _, measures in played), strict=True))
        parts = zip(*map(self._fit, histories), strict=True)
        self._levels, self._slopes, self._bends, self._heeds = map(np.array, parts)
        self._aims = np.array([_in_points(history[0]) for history in histories]).T

    def losses(self, versions: Sequence[Steps]) -> Array:
        """How far each would miss, and how much it changes. Less is better."""
        low, high = self._aims
        margin = np.minimum((high - low) / 4, _MARGIN)
        misses = self._misses(versions, low + margin, high - margin)
        sizes = np.array([sum(map(dict.__getitem__, self._prices, steps)) for steps in versions])
        losses: Array = _PRICE_OF_A_MISS * (misses + misses**2 / (misses + 10)).sum(axis=1) + sizes
        return losses

    def meets_the_aims(self, steps: Steps) -> bool:
        return not self._misses([steps], *self._aims).any()

    def best_of(self, versions: Sequence[Steps]) -> Steps:
        return versions[int(self.losses(versions).argmin())]

    def best_from(self, steps: Steps) -> Steps:
        """Single steps come first, since a leap would load all the change on one number."""
        near = self._descent(steps, lambda lever, step: {step - 1, step + 1} & {*lever.steps})
        return self._descent(near, lambda lever, _: lever.steps)

    def pruned(self, steps: Steps) -> Steps:
        """Without the changes that do not earn their keep."""
        return self._descent(steps, lambda *_: [0])

    def _descent(self, steps: Steps, choices: Callable[[Lever, int], Iterable[int]]) -> Steps:
        """Move one lever at a time, for as long as that helps."""
        while True:
            moves = [
                (*steps[:place], step, *steps[place + 1 :])
                for place, lever in enumerate(self._levers)
                for step in choices(lever, steps[place])
            ]
            if (better := self.best_of([steps, *moves])) == steps:
                return steps
            steps = better

    def _misses(self, versions: Sequence[Steps], low: Array, high: Array) -> Array:
        points = np.array(versions, dtype=float)
        bends = (self._nearness(points, self._heeds.T) * self._bends.T).sum(axis=1)
        figures = self._levels + points @ self._slopes.T + bends
        misses: Array = np.maximum(np.maximum(low - figures, figures - high), 0)
        return misses

    def _nearness(self, versions: Array, heeds: Array) -> Array:
        """Of each version to each that was played, from 1 down towards 0."""
        gaps = np.abs(versions[:, None, :] - self._seen[None, :, :])
        nearness: Array = np.exp(-(gaps @ heeds) / _BEND_STEPS)
        return nearness

    def _fit(self, history: Sequence[Measure]) -> _Fit:
        """One figure, under the likeliest of a few scales."""
        measure, levers, seen = history[0], self._levers, self._seen
        point = _POINT[measure.unit]
        values, errors = np.array([Estimate.of(each.figure) for each in history]).T / point
        guess = np.array([lever.slope(measure) / point for lever in levers])
        heeds = np.array([measure.card in (None, each.tunable.subject) for each in levers], float)
        sway = heeds * np.array([lever.sway for lever in levers])
        start, doubts = (0.0, _CARD_DOUBTS) if measure.card else (values[0], (30.0,))
        surprise, nearness = values - start - seen @ guess, self._nearness(seen, heeds)
        noise = np.diag(np.maximum(errors, _LEAST_ERROR) ** 2)
        fits = []
        for bend, scale, doubt in product(_BENDS, _SWAYS, doubts):
            # The guesses may all be too large or too small together, and each may be wrong alone.
            slopes = 0.4 * np.outer(guess, guess) + np.diag((guess / 2) ** 2 + (scale * sway) ** 2)
            spread = doubt**2 + seen @ slopes @ seen.T + bend**2 * nearness + noise
            weights = np.linalg.solve(spread, surprise)
            misfit = surprise @ weights + np.linalg.slogdet(spread)[1]
            misfit += 2 * np.log(bend * doubt)  # The wilder story needs the better evidence.
            level, learnt = start + doubt**2 * weights.sum(), slopes @ seen.T @ weights
            fits.append((misfit, _Fit(level, guess + learnt, bend**2 * weights, heeds)))
        return min(fits, key=lambda fit: fit[0])[1]


def _in_points(measure: Measure) -> tuple[float, float]:
    """A rate cannot pass 0 or 1, so an aim that reaches one of those is open at that end."""
    low, high = measure.aim
    if measure.unit == "rate":
        low, high = low or -1, 2 if high == 1 else high
    return low / _POINT[measure.unit], high / _POINT[measure.unit]
