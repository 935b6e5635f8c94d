"""A race between plans for the turn, each played out against the same sampled hands and draws.

In the heats every plan is played to the end of this turn. The best few go on to the final, in
which everybody also has another turn, by rule of thumb.
"""

from collections.abc import Callable, Sequence
from math import sqrt
from random import Random
from statistics import fmean
from typing import Final, NamedTuple, TypeAlias

from playmat.games.ccg.rules.state import CcgState
from playmat.games.ccg.strategy.evaluation import chances
from playmat.games.ccg.strategy.plans import Plan, Playout
from playmat.sdk.bot import seat_to_act

_HEATS: Final = 2
_FINALISTS: Final = 3
"""Besides the first plan, which is the one to beat."""
_CHALLENGERS: Final = 1
"""The same, in the shorter race."""
_OUTCLASSED: Final = 0.06
"""A plan that ends the heats this far behind does not reach the final."""
_FEWEST_DEALS: Final = 3
"""No finalist drops out on the evidence of fewer deals."""
_DOUBT: Final = 1.3
"""A finalist drops out when it trails the leader by this many standard errors."""
_HABIT: Final = 0.004
"""The first plan's head start, so that the rules of thumb settle what is too close to call."""

GoesOn: TypeAlias = Callable[["Race"], bool]


class Work(NamedTuple):
    """How far a final goes: so many actions played out or so many deals, whichever comes first."""

    steps: int
    deals: int

    def allows(self, race: "Race") -> bool:
        return race.steps < self.steps and race.deals < self.deals


class Verdict(NamedTuple):
    plan: Plan
    chance: float


def weigh(state: CcgState, plans: Sequence[Plan], rng: Random, goes_on: GoesOn) -> list[Verdict]:
    """Each plan's chance of winning, the best first. The first plan given is the one to beat."""
    heats = Race(state, plans, rng, turns=1)
    for _ in range(_HEATS):
        heats.deal()
    early, finalists = dict(heats.verdicts()), heats.finalists(_FINALISTS)
    if len(finalists) == 1:
        return heats.verdicts()
    final = Race(state, finalists, rng, turns=1 + len(state.seats_from(0)))
    final.run(goes_on)
    late = dict(final.verdicts())
    winner = next(iter(late))
    for plan in early.keys() - late.keys():
        # It is put as far behind the winner as it was in the heats, or level with its twin.
        twin = heats.repeats(plan) or plan
        late[plan] = late.get(twin, late[winner] - abs(early[winner] - early[plan]))
    order = sorted(early, key=lambda plan: (plan != winner, -late[plan]))
    return [Verdict(plan, max(late[plan], 0)) for plan in order]


def best_plan(state: CcgState, plans: Sequence[Plan], rng: Random, goes_on: GoesOn) -> Plan:
    """A shorter race, for when only the winner is wanted. The first plan wins unless challenged."""
    heats = Race(state, plans, rng, turns=1)
    heats.deal()
    if (leader := heats.verdicts()[0].plan) == plans[0]:
        return leader
    finalists = heats.finalists(_CHALLENGERS)
    if len(finalists) == 1:
        return finalists[0]
    final = Race(state, finalists, rng, turns=len(state.seats_from(0)))
    final.run(goes_on)
    return final.verdicts()[0].plan


class Race:
    def __init__(self, state: CcgState, plans: Sequence[Plan], rng: Random, turns: int) -> None:
        """A plan scores the mean of the seat's chances after each of so many turns."""
        self._state, self._seat, self._rng = state, seat_to_act(state), rng
        self._turns = range(state.turn, state.turn + turns)
        self._scores: dict[Plan, list[float]] = {plan: [] for plan in plans}
        self._usual = plans[0]
        self._running = [*self._scores]
        self.steps = self.deals = 0

    def run(self, goes_on: GoesOn) -> None:
        """Race until one plan is left, or it is time to stop."""
        self.deal()
        while len(self._running) > 1 and goes_on(self):
            self.deal()
            if self.deals >= _FEWEST_DEALS:
                leader = self._leader()
                self._running = [it for it in self._running if not self._trails(it, leader)]

    def deal(self) -> None:
        world = self._state.resample(self._seat, self._rng)
        luck = self._rng.getrandbits(32)
        for plan in self._running:
            playout = Playout(world, plan, luck)
            along = [chances(playout.through(turn))[self._seat] for turn in self._turns]
            self._scores[plan].append(fmean(along))
            self.steps += playout.steps
        self.deals += 1

    def finalists(self, most: int) -> list[Plan]:
        """The best few that differ, and the first plan too unless it is outclassed."""
        verdicts = self.verdicts()
        bar = verdicts[0].chance - _OUTCLASSED
        close = [each.plan for each in verdicts if each.chance > bar]
        best = [plan for plan in close if not self.repeats(plan)][:most]
        return [*dict.fromkeys([self._usual, *best])] if self._usual in close else best

    def repeats(self, plan: Plan) -> Plan | None:
        """An earlier plan that has always scored the same: most likely the same, reordered."""
        first = next(each for each, scores in self._scores.items() if scores == self._scores[plan])
        return None if first == plan else first

    def _head_start(self, plan: Plan) -> float:
        return _HABIT * (plan == self._usual)

    def _leader(self) -> Plan:
        return max(self._running, key=lambda it: fmean(self._scores[it]) + self._head_start(it))

    def _gaps(self, plan: Plan, leader: Plan) -> list[float]:
        """How far behind it came in each deal that both played."""
        pairs = zip(self._scores[leader], self._scores[plan], strict=False)
        return [best - own for best, own in pairs]

    def _trails(self, plan: Plan, leader: Plan) -> bool:
        gaps = self._gaps(plan, leader)
        gap = fmean(gaps)
        error = sqrt(sum((each - gap) ** 2 for each in gaps)) / (len(gaps) - 1)
        behind = gap + self._head_start(leader) - self._head_start(plan)
        return plan != leader and behind >= _DOUBT * error

    def verdicts(self) -> list[Verdict]:
        """The leader, then the rest, each measured against it on the deals that both played."""
        leader = self._leader()
        best = fmean(self._scores[leader])
        rest = [
            Verdict(plan, min(max(best - fmean(self._gaps(plan, leader)), 0), best))
            for plan in self._scores
            if plan != leader
        ]
        return [Verdict(leader, best), *sorted(rest, key=lambda each: -each.chance)]
