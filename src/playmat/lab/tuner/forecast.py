"""A forecast of any version's figures, from all the versions that have been played.

One version's games are too few to tell it from its neighbour's, so every game informs one model:
for each figure, a Gaussian process that starts from the first guesses and is nearly a plane.
"""

from collections.abc import Sequence
from itertools import product
from typing import Final, TypeAlias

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
_BENDS, _SWAYS = (1.0, 3.0, 9.0), (0.3, 1.0, 3.0)
_BEND_STEPS: Final = 8.0


class Forecast:
    def __init__(
        self, levers: Sequence[Lever], played: Sequence[tuple[Steps, Sequence[Measure]]]
    ) -> None:
        self._levers = levers
        self._seen = np.array([steps for steps, _ in played], dtype=float)
        self._nearness = _nearness(self._seen, self._seen)
        histories = list(zip(*(measures for _, measures in played), strict=True))
        fits = [self._fit(history) for history in histories]
        self._levels, self._slopes, self._bends = (
            np.array(part) for part in zip(*fits, strict=True)
        )
        self._aims = np.array([_in_points(history[0]) for history in histories]).T
        self._prices = [
            {
                step: lever.price(step)
                for step in range(lever.dial.least - lever.value, lever.dial.most - lever.value + 1)
            }
            | {0: 0.0}
            for lever in levers
        ]

    def losses(self, versions: Sequence[Steps]) -> Array:
        """How far each would miss, and how much it changes. Less is better."""
        low, high = self._aims
        margin = np.minimum((high - low) / 4, _MARGIN)
        misses = self._misses(versions, low + margin, high - margin)
        sizes = [sum(map(dict.__getitem__, self._prices, steps)) for steps in versions]
        losses: Array = _PRICE_OF_A_MISS * (misses + misses**2 / 10).sum(axis=1) + np.array(sizes)
        return losses

    def meets_the_aims(self, steps: Steps) -> bool:
        return not self._misses([steps], *self._aims).any()

    def best_of(self, versions: Sequence[Steps]) -> Steps:
        return versions[int(self.losses(versions).argmin())]

    def best_from(self, steps: Steps) -> Steps:
        """Move one lever at a time, for as long as that helps."""
        while True:
            moves = [
                (*steps[:place], step, *steps[place + 1 :])
                for place, prices in enumerate(self._prices)
                for step in prices
            ]
            if (better := self.best_of([steps, *moves])) == steps:
                return steps
            steps = better

    def _misses(self, versions: Sequence[Steps], low: Array, high: Array) -> Array:
        points = np.array(versions, dtype=float)
        figures = (
            self._levels + points @ self._slopes.T + _nearness(points, self._seen) @ self._bends.T
        )
        misses: Array = np.maximum(np.maximum(low - figures, figures - high), 0)
        return misses

    def _fit(self, history: Sequence[Measure]) -> tuple[float, Array, Array]:
        """A figure's level, its slopes and its bends, under the likeliest of a few scales."""
        point, seen = _POINT[history[0].unit], self._seen
        values, errors = np.array([Estimate.of(each.figure) for each in history]).T / point
        guess = np.array([lever.slope(history[0]) / point for lever in self._levers])
        sway = np.array([lever.sway for lever in self._levers])
        is_local = history[0].card is not None
        start, doubt = (0.0, 12.0) if is_local else (values[0], 30.0)
        surprise = values - start - seen @ guess
        noise = np.diag(np.maximum(errors, _LEAST_ERROR) ** 2)
        fits = []
        for bend, scale in product(_BENDS, _SWAYS):
            # The guesses may all be too large or too small together, and each may be wrong alone.
            alone = (0.6 * guess) ** 2 + (scale * sway * (0.1 if is_local else 0.5)) ** 2
            slopes = 0.4 * np.outer(guess, guess) + np.diag(alone)
            spread = doubt**2 + seen @ slopes @ seen.T + bend**2 * self._nearness + noise
            weights = np.linalg.solve(spread, surprise)
            misfit = surprise @ weights + np.linalg.slogdet(spread)[1]
            level = start + doubt**2 * weights.sum()
            fits.append((misfit, (level, guess + slopes @ seen.T @ weights, bend**2 * weights)))
        return min(fits, key=lambda fit: fit[0])[1]


def _nearness(versions: Array, others: Array) -> Array:
    distances = np.abs(versions[:, None, :] - others[None, :, :]).sum(axis=2)
    nearness: Array = np.exp(-distances / _BEND_STEPS)
    return nearness


def _in_points(measure: Measure) -> tuple[float, float]:
    """A rate cannot pass 0 or 1, so an aim that reaches one of those is open at that end."""
    low, high = measure.aim
    if measure.unit == "rate":
        low, high = low or -1, 2 if high == 1 else high
    return low / _POINT[measure.unit], high / _POINT[measure.unit]
