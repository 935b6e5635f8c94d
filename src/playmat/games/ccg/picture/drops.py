"""What a card in hand acts on without asking, and why it cannot be put on anything else."""

from collections.abc import Collection
from typing import Final

from playmat.core.state import Action
from playmat.games.ccg.rules import equipment, events
from playmat.games.ccg.rules.actions import meaning
from playmat.games.ccg.rules.state import CcgState
from playmat.sdk.picture import ANY_OTHER

_AIMED: Final = (events.DAMAGED, events.DISABLED, events.DESTROYED, events.RECOVERED)


def only_target(state: CcgState, play: Action) -> str | None:
    """The one card in play that equipment or an event would go to, with no question asked."""
    spec = state.setup.specs.get(play.removeprefix("play "))
    if spec is None or not (spec.is_equipment or spec.is_event):
        return None
    told = state.copy().narrate(play)
    if hosts := [each["host"] for each in events.ATTACHED.among(told)]:
        return hosts[0]
    keys = {event.facts["piece"] for event in told for kind in _AIMED if kind.of(event)}
    keys.update(key for given in events.GIVEN.among(told) for key in given["pieces"])
    return keys.pop() if len(keys) == 1 and keys <= state.pieces.keys() else None


def refusals(state: CcgState, seat: int, action: Action, fit: Collection[str]) -> dict[str, str]:
    """By pick, why what an action moves cannot be dropped there. It can go on those that `fit`."""
    meant = meaning(action, seat)
    assert meant.card
    spec, unfit = (
        state.setup.specs[meant.card],
        [p for p in state.standing(seat) if p.key not in fit],
    )
    if meant.verb == "assign":
        (after := state.copy()).apply(action)
        reasons = {
            p.key: str(after.refusal(f"under {p.label}")) for p in unfit if p.key != meant.piece
        }
        return {**reasons, ANY_OTHER: "It can join only a character of your own."}
    if spec.is_event:
        return {ANY_OTHER: f"{spec.name} cannot act on that. Its targets glow."}
    if spec.is_equipment or meant.verb == "move":
        reasons = {p.key: why for p in unfit if (why := equipment.why_not_host(spec, p))}
        return {**reasons, ANY_OTHER: f"{spec.name} goes to one of the characters that glow."}
    return {}
