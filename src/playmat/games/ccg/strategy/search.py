"""A race between plans for the turn, each played out against the same sampled hands and draws."""

from collections.abc import Callable, Sequence
from math import sqrt
from random import Random
from statistics import fmean
from typing import Final, NamedTuple

from playmat.core.bot import seat_to_act
from playmat.games.ccg.rules.state import CcgState
from playmat.games.ccg.strategy.evaluation import chances
from playmat.games.ccg.strategy.plans import Plan, Playout

_FEWEST_DEALS: Final = 3
"""No plan drops out on the evidence of fewer deals."""
_DOUBT: Final = 1.5
"""A plan drops out when it trails the leader by this many standard errors."""
_HABIT: Final = 0.006
"""The first plan's head start, so that the rules of thumb settle what is too close to call."""


class Work(NamedTuple):
    """How far a race goes: so many actions played out, or so many deals, whichever comes first."""

    steps: int
    deals: int

    def allows(self, race: "Race") -> bool:
        return race.steps < self.steps and race.deals < self.deals


class Verdict(NamedTuple):
    plan: Plan
    chance: float


class Race:
    def __init__(self, state: CcgState, plans: Sequence[Plan], rng: Random) -> None:
        self._state, self._seat, self._rng = state, seat_to_act(state), rng
        self._results: dict[Plan, list[float]] = {plan: [] for plan in plans}
        self._usual = plans[0]
        self._running = [*self._results]
        self.steps = self.deals = 0

    def run(self, has_time: Callable[["Race"], bool]) -> list[Verdict]:
        """Race until one plan is left or time is up. The winner comes first."""
        self._deal()
        while len(self._running) > 1 and has_time(self):
            self._deal()
            if self.deals >= _FEWEST_DEALS:
                leader = self._leader()
                self._running = [it for it in self._running if not self._trails(it, leader)]
        return self._verdicts()

    def _deal(self) -> None:
        world = self._state.resample(self._seat, self._rng)
        luck = self._rng.getrandbits(32)
        for plan in self._running:
            playout = Playout(world, plan, luck)
            self._results[plan].append(chances(playout.through(world.turn))[self._seat])
            self.steps += playout.steps
        self.deals += 1

    def _leader(self) -> Plan:
        return max(
            self._running, key=lambda it: fmean(self._results[it]) + _HABIT * (it is self._usual)
        )

    def _gaps(self, plan: Plan, leader: Plan) -> list[float]:
        """How far behind it came in each deal that both played."""
        pairs = zip(self._results[leader], self._results[plan], strict=False)
        return [best - own for best, own in pairs]

    def _trails(self, plan: Plan, leader: Plan) -> bool:
        """It is clearly behind, or it only does in another order what an earlier plan does."""
        if plan is leader:
            return False
        earlier = self._running[: self._running.index(plan)]
        if any(self._results[plan] == self._results[each] for each in earlier):
            return True
        gaps = self._gaps(plan, leader)
        gap = fmean(gaps)
        error = sqrt(sum((each - gap) ** 2 for each in gaps)) / (len(gaps) - 1)
        return gap + _HABIT * ((leader is self._usual) - (plan is self._usual)) >= _DOUBT * error

    def _verdicts(self) -> list[Verdict]:
        """A plan that dropped out is measured against the winner, on the deals that it played."""
        leader = self._leader()
        best = fmean(self._results[leader])
        rest = [
            Verdict(plan, min(max(best - fmean(self._gaps(plan, leader)), 0), best))
            for plan in self._results
            if plan is not leader
        ]
        return [Verdict(leader, best), *sorted(rest, key=lambda each: -each.chance)]
