"""Arithmetic that the server's benchmarks share."""

import math
from collections.abc import Sequence


def percentile(values: Sequence[float], rank: float) -> float:
    """The least value that this percentage of them do not exceed. Of no values, it is infinite."""
    return sorted(values)[math.ceil(len(values) * rank / 100) - 1] if values else math.inf
