"""The ways in which a move can end if nobody plays a card, found by playing the rules on copies.

An ending holds public facts alone. No card is played from a hand, so it does not matter which are
drawn, discarded or found, and only one way of doing each is tried.
"""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Final, NamedTuple, TypeAlias

from playmat.core.events import Event
from playmat.core.state import PASS, Action
from playmat.games.ccg.rules import events
from playmat.games.ccg.rules.arithmetic import Role
from playmat.games.ccg.rules.gestalts import UPKEEP
from playmat.games.ccg.rules.position import Decision
from playmat.games.ccg.rules.state import CcgState
from playmat.games.ccg.rules.turn import begin_turn

MOST_TRIED: Final = 40
"""The most answers that are tried for one move, beyond the first to each question."""
_OF_CARDS: Final = ("draw", "discard", "salvage")
_AT_REST: Final = ("resource", "command", "battle", "block", "respond")

Tries: TypeAlias = Callable[[Decision], bool]


class Ending(NamedTuple):
    """What one way of playing out a move does. The maps go by seat, and the rest are keys."""

    winner: Role | None
    hit_points_lost: Mapping[int, int]
    hit_points_gained: Mapping[int, int]
    damage: Mapping[int, int]
    disabled: Sequence[str]
    destroyed: Sequence[str]
    fallen_apart: Sequence[str]
    """Gestalts, other than one that its owner splits."""
    broken_up: Sequence[str]
    """The commanders of units."""
    out: Sequence[int]


class Playout(NamedTuple):
    """A state that has been played on, with what has happened on the way."""

    state: CcgState
    told: Sequence[Event] = ()

    def after(self, *actions: Action) -> "Playout":
        state = self.state.copy()
        return Playout(state, [*self.told, *(it for at in actions for it in state.narrate(at))])


class Endings(NamedTuple):
    """All the ways in which a move can go or, unless it `is_whole`, a sample of them."""

    playouts: Sequence[Playout]
    each: Sequence[Ending]
    is_whole: bool


def _every(decision: Decision) -> bool:
    return True


def endings(starts: Sequence[Playout], *, whole_battle: bool, tries: Tries = _every) -> Endings:
    """Play on, using up `starts`, to the end of the turn or to where a card could be played.

    For a `whole_battle` nobody plays one in it, and only the choice of a blocker stops the play.
    A question for which `tries` is false is given its first answer alone.
    """
    found, tried, is_whole = [], 0, True
    seen: set[frozenset[object]] = set()
    waiting = [(state, [*told], frozenset[object]([at])) for at, (state, told) in enumerate(starts)]
    while waiting:
        state, told, answers = waiting.pop(0)
        while (decision := state.decision) and not events.TURN.latest(told):
            if decision.kind == "search" or (decision.kind == "respond" and whole_battle):
                told += state.narrate(PASS)
            elif decision.kind in _OF_CARDS or not (decision.kind in _AT_REST or tries(decision)):
                told += state.narrate(next(iter(decision.choices)))
            else:
                break
        if not decision or decision.kind in _AT_REST or events.TURN.latest(told):
            found.append(Playout(state, told))
            continue
        # Odd points come to the same thing in any order.
        order = None if decision.kind == "odd point" else len(answers)
        ways = {it: way for it in decision.choices if (way := answers | {(order, it)}) not in seen}
        for number, (action, way) in enumerate(ways.items()):
            if (tried := tried + bool(number)) > MOST_TRIED and number:
                is_whole = False
                break
            seen.add(way)
            twin = state if number + 1 == len(ways) else state.copy()
            waiting.append((twin, told + twin.narrate(action), way))
    return Endings(found, [ending(playout.told) for playout in found], is_whole)


def ending(told: Sequence[Event]) -> Ending:
    """What these events come to, up to the start of the next turn."""
    for at, event in enumerate(told):
        if event.kind == events.TURN.name:
            return ending(told[:at])
    lost, gained, damage = Counter[int](), Counter[int](), Counter[int]()
    for gain in events.HEALED.among(told):
        gained[gain["seat"]] += gain["amount"]
    for hurt in events.HURT.among(told):
        lost[hurt["seat"]] += hurt["amount"]
    for wound in events.DAMAGED.among(told):
        damage[wound["seat"]] += wound["amount"]
    for side in events.SHARED.among(told):
        damage[side["seat"]] += sum(share["taken"] for share in side["shares"])
    return Ending(
        _winner(told),
        lost,
        gained,
        damage,
        disabled=[it["piece"] for it in events.DISABLED.among(told)],
        destroyed=[it["piece"] for it in events.DESTROYED.among(told)],
        fallen_apart=[
            it["piece"] for it in events.CAME_APART.among(told) if it["cause"] != "choice"
        ],
        broken_up=[it["commander"] for it in events.REGROUPED.among(told)],
        out=[it["seat"] for it in events.LOST.among(told)],
    )


def _winner(told: Sequence[Event]) -> Role | None:
    """CCG-32: a side that falls before the totals has lost the battle."""
    if clash := events.CLASHED.latest(told):
        return clash["winner"]
    if events.CALLED_OFF.latest(told):
        return "blocker"
    return "attacker" if events.HIT.latest(told) else None


def unpaid_gestalts(state: CcgState, seat: int, *, with_hand: bool) -> set[str]:
    """CCG-37: those that would fall apart in the seat's next turn, unless it drew a resource.

    The other players are taken to leave it alone. `with_hand`, it plays its best resource.
    """
    player = state.players[seat]
    due = UPKEEP * sum(bool(piece.spec.parts) for piece in state.standing(seat))
    if state.outcome or due <= min(player.energon, player.capacity) + player.income:
        return set()
    return min(_unpaid(state.copy(), seat, with_hand), key=len, default=set())


def _unpaid(state: CcgState, seat: int, with_hand: bool) -> Iterator[set[str]]:
    player, specs = state.players[seat], state.setup.specs
    player.energon = min(player.energon, player.capacity)
    # It is made to draw a card that is no resource, whatever its deck holds.
    top = next(name for name in player.deck if not specs[name].is_resource)
    player.deck = {name: int(name == top) for name in player.deck}
    if not with_hand:
        player.hand = []
    told: list[Event] = []
    state.battle, state.stack, state.events = None, [], told
    state.run((begin_turn, seat))
    told = [it for it in told if it.kind != events.TURN.name]
    for drawn in endings([Playout(state, told)], whole_battle=False).playouts:
        asked = drawn.state.decision
        plays = asked.choices if asked and asked.kind == "resource" else ()
        starts = [drawn.after(play) for play in plays] or [drawn]
        yield from (set(it.fallen_apart) for it in endings(starts, whole_battle=False).each)
