"""The coach's view of the card game: the same race between plans that `hard` runs."""

from collections.abc import Sequence
from random import Random
from statistics import fmean
from typing import Final, cast

from playmat.core.state import Action, State
from playmat.games.ccg.rules.state import CcgState
from playmat.games.ccg.strategy import evaluation, reasons
from playmat.games.ccg.strategy.plans import USUAL, Playout, plans
from playmat.games.ccg.strategy.search import Work, weigh
from playmat.sdk.analyst import Analysis, Analyst
from playmat.sdk.wording import Wording

_HINT: Final = Work(steps=7000, deals=40)
_REVIEW: Final = Work(steps=400, deals=8)
_GLANCES: Final = 6
"""How many ways the rest of a turn is played out, to put a figure on a position within it."""


class CcgAnalyst(Analyst):
    def analyse(self, state: State, rng: Random, played: Action | None = None) -> Analysis:
        position = cast(CcgState, state)
        work = _HINT if played is None else _REVIEW
        chances: dict[Action, float] = {}
        for plan, chance in weigh(position, plans(position, played), rng, work.allows):
            chances.setdefault(plan.opening[0], chance)
        return Analysis(chances)

    def reason(self, state: State, analysis: Analysis, wording: Wording) -> str:
        return reasons.reason(cast(CcgState, state), analysis, wording.names)

    def chances(self, state: State) -> Sequence[float]:
        position = cast(CcgState, state)
        # The luck is the same for every state, so that a change in the figures is the state's own.
        ends = [Playout(position, USUAL, luck).through(position.turn) for luck in range(_GLANCES)]
        return [*map(fmean, zip(*map(evaluation.chances, ends), strict=True))]
