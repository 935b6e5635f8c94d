"""A surrogate model, which predicts any version's figures from the versions already played.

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
from playmat.lab.tuner.parameters import Parameter

Steps: TypeAlias = tuple[int, ...]
"""A version, as how far it moves each parameter."""
Array: TypeAlias = NDArray[np.float64]

_POINT: Final = {"rate": 0.01, "points": 0.01, "turns": 0.1}
"""All figures are reckoned in points, so that misses of different aims can be weighed together."""
_MARGIN: Final = 3.0
"""How far inside its range a figure is aimed, so that it stays there on fresh seeds."""
_COST_OF_A_MISS: Final = 4.0
_LEAST_ERROR: Final = 0.5
_BENDS, _INFLUENCE_SCALES, _CARD_PRIORS = (1.0, 3.0, 9.0), (0.15, 0.5, 1.5), (4.0, 12.0)
_BEND_STEPS: Final = 8.0


class _FigureModel(NamedTuple):
    level: float
    slopes: Array
    bends: Array
    """What each version that was played adds to the plane, round about it."""
    mask: Array
    """1 for each parameter that can move the figure. Only its own numbers move a card's effect."""


class Surrogate:
    def __init__(
        self, parameters: Sequence[Parameter], played: Sequence[tuple[Steps, Sequence[Measure]]]
    ) -> None:
        self._parameters = parameters
        self._costs = [
            {step: parameter.cost(step) for step in parameter.steps} for parameter in parameters
        ]
        self._seen = np.array([steps for steps, _ in played], dtype=float)
        histories = list(zip(*(measures for _, measures in played), strict=True))
        parts = zip(*map(self._fit, histories), strict=True)
        self._levels, self._slopes, self._bends, self._masks = map(np.array, parts)
        self._aims = np.array([_in_points(history[0]) for history in histories]).T

    def losses(self, versions: Sequence[Steps]) -> Array:
        """How far each would miss, and how much it changes. Less is better."""
        low, high = self._aims
        margin = np.minimum((high - low) / 4, _MARGIN)
        misses = self._misses(versions, low + margin, high - margin)
        sizes = np.array([sum(map(dict.__getitem__, self._costs, steps)) for steps in versions])
        losses: Array = _COST_OF_A_MISS * (misses + misses**2 / (misses + 10)).sum(axis=1) + sizes
        return losses

    def meets_the_aims(self, steps: Steps) -> bool:
        return not self._misses([steps], *self._aims).any()

    def best_of(self, versions: Sequence[Steps]) -> Steps:
        return versions[int(self.losses(versions).argmin())]

    def best_from(self, steps: Steps) -> Steps:
        """Single steps come first, since a leap would load all the change on one number."""
        near = self._descent(
            steps, lambda parameter, step: {step - 1, step + 1} & {*parameter.steps}
        )
        return self._descent(near, lambda parameter, _: parameter.steps)

    def pruned(self, steps: Steps) -> Steps:
        """Without the changes that cost more than they gain."""
        return self._descent(steps, lambda *_: [0])

    def _descent(self, steps: Steps, choices: Callable[[Parameter, int], Iterable[int]]) -> Steps:
        """Move one parameter at a time, for as long as that helps."""
        while True:
            moves = [
                (*steps[:place], step, *steps[place + 1 :])
                for place, parameter in enumerate(self._parameters)
                for step in choices(parameter, steps[place])
            ]
            if (better := self.best_of([steps, *moves])) == steps:
                return steps
            steps = better

    def _misses(self, versions: Sequence[Steps], low: Array, high: Array) -> Array:
        points = np.array(versions, dtype=float)
        bends = (self._similarity(points, self._masks.T) * self._bends.T).sum(axis=1)
        figures = self._levels + points @ self._slopes.T + bends
        misses: Array = np.maximum(np.maximum(low - figures, figures - high), 0)
        return misses

    def _similarity(self, versions: Array, mask: Array) -> Array:
        """Of each version to each that was played, from 1 down towards 0."""
        gaps = np.abs(versions[:, None, :] - self._seen[None, :, :])
        similarity: Array = np.exp(-(gaps @ mask) / _BEND_STEPS)
        return similarity

    def _fit(self, history: Sequence[Measure]) -> _FigureModel:
        """One figure, under the likeliest of a few scales."""
        measure, parameters, seen = history[0], self._parameters, self._seen
        point = _POINT[measure.unit]
        values, errors = np.array([Estimate.of(each.figure) for each in history]).T / point
        guess = np.array([parameter.slope(measure) / point for parameter in parameters])
        mask = np.array(
            [measure.card in (None, each.tunable.subject) for each in parameters], float
        )
        influence = mask * np.array([parameter.influence for parameter in parameters])
        start, priors = (0.0, _CARD_PRIORS) if measure.card else (values[0], (30.0,))
        residuals, similarity = values - start - seen @ guess, self._similarity(seen, mask)
        noise = np.diag(np.maximum(errors, _LEAST_ERROR) ** 2)
        fits = []
        for bend, scale, prior in product(_BENDS, _INFLUENCE_SCALES, priors):
            # The guesses may all be too large or too small together, and each may be wrong alone.
            slopes = 0.4 * np.outer(guess, guess) + np.diag(
                (guess / 2) ** 2 + (scale * influence) ** 2
            )
            covariance = prior**2 + seen @ slopes @ seen.T + bend**2 * similarity + noise
            weights = np.linalg.solve(covariance, residuals)
            misfit = residuals @ weights + np.linalg.slogdet(covariance)[1]
            misfit += 2 * np.log(bend * prior)  # A prior against the larger scales.
            level, learnt = start + prior**2 * weights.sum(), slopes @ seen.T @ weights
            fits.append((misfit, _FigureModel(level, guess + learnt, bend**2 * weights, mask)))
        return min(fits, key=lambda fit: fit[0])[1]


def _in_points(measure: Measure) -> tuple[float, float]:
    """A rate cannot pass 0 or 1, so an aim that reaches one of those is open at that end."""
    low, high = measure.aim
    if measure.unit == "rate":
        low, high = low or -1, 2 if high == 1 else high
    return low / _POINT[measure.unit], high / _POINT[measure.unit]
