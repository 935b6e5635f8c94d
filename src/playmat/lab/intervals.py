"""How far a measured rate can be trusted."""

from math import sqrt
from statistics import NormalDist

_Z = NormalDist().inv_cdf(0.975)


def wilson(hits: float, trials: int) -> tuple[float, float]:
    """The 95% Wilson score interval, which holds up for few trials and for rates near 0 or 1."""
    if not trials:
        return 0.0, 1.0
    centre = hits + _Z**2 / 2
    spread = _Z * sqrt(hits * (trials - hits) / trials + _Z**2 / 4)
    scale = trials + _Z**2
    return max(0.0, (centre - spread) / scale), min(1.0, (centre + spread) / scale)
