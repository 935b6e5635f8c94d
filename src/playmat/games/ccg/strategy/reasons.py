"""An analysis in words: the plan for the turn, what should come of it, and the odds."""

from collections.abc import Sequence
from random import Random
from statistics import mode
from typing import Final, NamedTuple

from playmat.core.state import PASS, Action
from playmat.core.text import listed, quoted
from playmat.games.ccg.rules.actions import meaning, piece_of
from playmat.games.ccg.rules.events import DESTROYED, DISABLED, HURT
from playmat.games.ccg.rules.state import CcgState
from playmat.games.ccg.strategy.heuristic import decision_at
from playmat.games.ccg.strategy.plans import Plan, PlanPlayout, plans
from playmat.games.ccg.strategy.search import SearchBudget, weigh
from playmat.games.ccg.wording.names import called, points, sentences
from playmat.sdk.analyst import Analysis
from playmat.sdk.bot import seat_to_act

_BUDGET: Final = SearchBudget(steps=300, deals=4)
_DEALS: Final = 5
_LONGEST_LINE: Final = 5
_TELLING_GAP: Final = 0.01
"""A choice that comes nearer than this is most likely the same plan in another order."""
_PHRASES: Final = {
    "play": "play {}",
    "form": "form {}",
    "split": "split {}",
    "repair": "repair {}",
    "use": "use {}",
    "transform": "transform {}",
    "switch": "switch {} to its other mode",
    "move": "move {}",
    "assign": "put {}",
    "attack": "attack with {}",
    "block": "block with {}",
    "take": "take {}",
    "discard": "discard {}",
}
_DETAILS: Final = {"under": " under {}", "alone": " on its own", "onto": " onto {}"}
_PASSES: Final = {
    "resource": "play no resource",
    "search": "take no card",
    "command": "go on to the Battle phase",
    "battle": "end your turn",
    "block": "let the attack through",
    "respond": "play nothing for now",
}


class TurnResult(NamedTuple):
    """Who won, lost hit points and fell in one turn."""

    winners: tuple[int, ...]
    hit_points_lost: tuple[int, ...]
    fallen: tuple[str, ...]


def reason(state: CcgState, analysis: Analysis, names: Sequence[str]) -> str:
    """Only hands that are dealt anew are played out, so the words give nothing away."""
    seat, best, rng = seat_to_act(state), analysis.best, Random(0)
    plan = _best_plan(state, best, rng)
    turn = _likely_result(state, plan)
    line = _line(state.resample(seat, rng), plan)
    told = [f"The plan is to {listed(line, 'and then')}." if line else ""]
    if result := _in_words(turn, seat, names):
        told.append(f"This turn, most likely, {result}.")
    chance = analysis.chances[best]
    rivals = [it for it, other in analysis.chances.items() if chance - other >= _TELLING_GAP]
    odds = f"Your chance of winning is {_roughly(chance)}"
    if not rivals:
        return sentences(*told, f"{odds}, and no other choice changes it much.")
    odds += f", against {_roughly(analysis.chances[rivals[0]])} after {quoted(rivals[0])}"
    instead = _likely_result(state, _best_plan(state, rivals[0], rng))
    if instead != turn:
        odds += f", when {_in_words(instead, seat, names) or 'nobody is hurt'}"
    return sentences(*told, f"{odds}.")


def _roughly(chance: float) -> str:
    """An estimate never claims to be certain."""
    return "under 1%" if chance < 0.01 else "over 99%" if chance > 0.99 else f"about {chance:.0%}"


def _best_plan(state: CcgState, action: Action, rng: Random) -> Plan:
    opened = [plan for plan in plans(state, action) if plan.opening[0] == action]
    return next(iter(weigh(state, opened, rng, _BUDGET.allows)))


def _line(world: CcgState, plan: Plan) -> list[str]:
    """The seat's next few phrases, as far as it can tell them: up to a draw or another's choice."""
    seat, playout = seat_to_act(world), PlanPlayout(world, plan, 0)
    state, phrases = playout.state, []
    while state.to_act == seat and not playout.is_past(world.turn):
        kind, action = decision_at(state)[1].kind, playout.next_action()
        meant = meaning(action, seat)
        thing = called(meant.piece) if meant.piece else meant.card
        if meant.verb in _PHRASES:
            phrases.append(_PHRASES[meant.verb].format(thing))
        elif meant.verb in _DETAILS and phrases:
            phrases[-1] += _DETAILS[meant.verb].format(thing)
        elif not phrases:
            phrases.append(_PASSES[kind] if action == PASS else f"choose {quoted(action)}")
        state.apply(action)
    # The attack is the point of a long line, so it is the middle that goes.
    return (
        phrases if len(phrases) <= _LONGEST_LINE else [*phrases[: _LONGEST_LINE - 1], phrases[-1]]
    )


def _likely_result(state: CcgState, plan: Plan) -> TurnResult:
    """The commonest end to the turn, in a few deals."""
    seat = seat_to_act(state)
    worlds = [state.resample(seat, Random(deal)) for deal in range(_DEALS)]
    return mode(_played_out(world, plan, luck) for luck, world in enumerate(worlds))


def _played_out(world: CcgState, plan: Plan, luck: int) -> TurnResult:
    playout = PlanPlayout(world, plan, luck)
    state, lost, fallen = playout.state, [0] * len(world.players), []
    while not playout.is_past(world.turn):
        for event in state.narrate(playout.next_action()):
            if hurt := HURT.of(event):
                lost[hurt["seat"]] += hurt["amount"]
            elif fell := DISABLED.of(event) or DESTROYED.of(event):
                fallen.append(fell["piece"])
    return TurnResult(state.outcome.winners if state.outcome else (), tuple(lost), tuple(fallen))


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
