"""An analysis in words: the plan for the turn, what should come of it, and the odds."""

from collections.abc import Sequence
from itertools import takewhile
from random import Random
from statistics import mode
from typing import Final, NamedTuple

from playmat.core.state import PASS, Action
from playmat.core.text import listed
from playmat.games.ccg.rules.actions import piece_of
from playmat.games.ccg.rules.events import DESTROYED, DISABLED, DREW, HURT, TURN
from playmat.games.ccg.rules.state import CcgState
from playmat.games.ccg.strategy.heuristic import decision_at
from playmat.games.ccg.strategy.plans import Plan, PlanPlayout, plans
from playmat.games.ccg.strategy.search import SearchBudget, weigh
from playmat.games.ccg.wording.moves import move_name
from playmat.games.ccg.wording.names import called, points, sentences
from playmat.sdk.analyst import Analysis
from playmat.sdk.bot import seat_to_act

_BUDGET: Final = SearchBudget(steps=300, deals=4)
_DEALS: Final = 5
_LONGEST_LINE: Final = 5
_OPENING: Final = 3
"""How much is told of a line that is too long to tell whole."""
_TELLING_GAP: Final = 0.01
"""A choice that comes nearer than this is most likely the same plan in another order."""


class TurnResult(NamedTuple):
    """A seat's moves in one turn, and who won, lost hit points and fell in it."""

    line: tuple[str, ...]
    is_whole: bool
    """False if the line stops at a draw of the seat's, after which its moves cannot be told."""
    winners: tuple[int, ...]
    hit_points_lost: tuple[int, ...]
    fallen: tuple[str, ...]


def reason(state: CcgState, analysis: Analysis, names: Sequence[str]) -> str:
    """Only hands that are dealt anew are played out, so the words give nothing away."""
    seat, asked = decision_at(state)
    plan, rng = _best_plan(state, analysis.run), Random(0)
    worlds = [state.resample(seat, rng) for _ in range(_DEALS)]
    turn = mode(_played_out(world, plan, luck, names) for luck, world in enumerate(worlds))
    chance = analysis.chances[analysis.best]
    rivals = [it for it, other in analysis.chances.items() if chance - other >= _TELLING_GAP]
    odds = f"Your chance of winning is {_roughly(chance)}"
    if rivals and not analysis.played:  # A review has said what the other move cost.
        instead = move_name(names, seat, asked.kind, rivals[:1])
        odds += f", or {_roughly(analysis.chances[rivals[0]])} if you {instead}"
    return sentences(_plan_in_words(turn, seat, names), f"{odds}.")


def _plan_in_words(turn: TurnResult, seat: int, names: Sequence[str]) -> str:
    """A result is told only with every move that leads to it."""
    is_told_whole = turn.is_whole and len(turn.line) <= _LONGEST_LINE
    line = turn.line if is_told_whole else turn.line[:_OPENING]
    plan = ", then ".join(line) + ", and go on from there" * (not is_told_whole)
    result = _in_words(turn, seat, names) if is_told_whole else ""
    return sentences(f"{plan[0].upper()}{plan[1:]}.", result and f"Most likely {result}.")


def _roughly(chance: float) -> str:
    """An estimate never claims to be certain."""
    return "under 1%" if chance < 0.01 else "over 99%" if chance > 0.99 else f"about {chance:.0%}"


def _best_plan(state: CcgState, run: tuple[Action, ...]) -> Plan:
    opened = (it for it in plans(state, run[0]) if it.opening == run[: len(it.opening)])
    fitting = [*dict.fromkeys(it._replace(opening=run) for it in opened)] or [Plan(run)]
    return next(iter(weigh(state, fitting, Random(0), _BUDGET.allows)))


def _played_out(world: CcgState, plan: Plan, luck: int, names: Sequence[str]) -> TurnResult:
    seat, playout = seat_to_act(world), PlanPlayout(world, plan, luck)
    state, lost, fallen = playout.state, [0] * len(world.players), []
    line: list[str] = []
    is_whole, has_drawn = True, False
    while not playout.is_past(world.turn):
        actor, asked = state.to_act, state.decision
        run, told = playout.next_move()
        if actor == seat and asked and (run[0] != PASS or not line):
            is_whole = not has_drawn
            line += [move_name(names, seat, asked.kind, run)] * is_whole
        for event in takewhile(lambda it: not TURN.of(it), told):
            if hurt := HURT.of(event):
                lost[hurt["seat"]] += hurt["amount"]
            elif fell := DISABLED.of(event) or DESTROYED.of(event):
                fallen.append(fell["piece"])
            elif drew := DREW.of(event):
                has_drawn |= drew["seat"] == seat
    winners = state.outcome.winners if state.outcome else ()
    return TurnResult(tuple(line), is_whole, winners, tuple(lost), tuple(fallen))


def _in_words(turn: TurnResult, seat: int, names: Sequence[str]) -> str:
    if turn.winners:
        return "you win" if seat in turn.winners else f"{names[turn.winners[0]]} wins"
    clauses = []
    for each, amount in enumerate(turn.hit_points_lost):
        losses = [called(key) for key in dict.fromkeys(turn.fallen) if piece_of(key).seat == each]
        if losses := [points(amount)] * bool(amount) + losses:
            clauses.append(
                f"{'you lose' if each == seat else names[each] + ' loses'} {listed(losses)}"
            )
    return ", and ".join(clauses)
