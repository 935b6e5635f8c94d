"""Where the outcomes of spins, rolls and draws come from."""

from collections.abc import Callable
from random import Random
from typing import TypeAlias

from playmat.core.state import Action, State, draw_outcome

ChanceSource: TypeAlias = Callable[[State, int], Action]
"""Gives chance's outcome in a state, which so many steps have led to."""


def drawn_with(rng: Random) -> ChanceSource:
    return lambda state, step: draw_outcome(state, rng)


def fixed_by(seed: int) -> ChanceSource:
    """The same outcomes for the same seed, even if the match is saved and resumed."""
    return lambda state, step: draw_outcome(state, step_rng(seed, step))


def step_rng(seed: int, step: int) -> Random:
    return Random(f"{seed} step {step}")
