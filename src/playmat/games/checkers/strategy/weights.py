"""The evaluation's weights, which `benchmarks/checkers_tune.py` fits to games of self-play."""

import json
import math
from collections.abc import Mapping, Sequence
from functools import cache
from importlib import resources
from typing import Final

from playmat.games.checkers.strategy.evaluation import MOST_PIECES, TERMS

STAGES: Final = (2, 8, 16, MOST_PIECES)
"""A term has a weight for each of these numbers of pieces, and a blend for those in between."""
POINTS: Final = 256
"""The score that multiplies the odds of winning by e."""


def chance_of(score: float) -> float:
    return (1 + math.tanh(score / POINTS / 2)) / 2


def blend(pieces: int) -> list[float]:
    """Each stage's share in a position with so many pieces."""
    shares = [0.0] * len(STAGES)
    upper = next(at for at in range(1, len(STAGES)) if pieces <= STAGES[at])
    shares[upper] = max(0, pieces - STAGES[upper - 1]) / (STAGES[upper] - STAGES[upper - 1])
    shares[upper - 1] = 1 - shares[upper]
    return shares


def spread(weights: Mapping[str, Sequence[float]]) -> list[int]:
    """Every term's weight for every number of pieces, as `evaluate` looks them up."""
    return [
        round(sum(share * weight for share, weight in zip(shares, weights[term], strict=True)))
        for shares in map(blend, range(MOST_PIECES + 1))
        for term in TERMS
    ]


@cache
def tuned(must_capture: bool) -> list[int]:
    text = (resources.files(__package__) / "weights.json").read_text(encoding="utf-8")
    return spread(json.loads(text)["english" if must_capture else "box"])


def weights_among(pieces: int, must_capture: bool) -> list[int]:
    first = len(TERMS) * min(pieces, MOST_PIECES)
    return tuned(must_capture)[first : first + len(TERMS)]
