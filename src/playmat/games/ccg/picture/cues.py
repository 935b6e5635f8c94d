"""Each frame's sound, and how long it stays: bookkeeping is quick, and a result can be read."""

from typing import Final

from playmat.games.ccg.rules import events
from playmat.games.ccg.rules.view import CcgView
from playmat.sdk.picture import Cue, Scene

_CUES: Final = {
    events.LOST.name: Cue("bad", 2.5),
    events.CLASHED.name: Cue("hit", 3.5),
    events.FORMED.name: Cue("good", 2.0),
    events.HURT.name: Cue("hit", 1.6),
    events.DESTROYED.name: Cue("hit", 1.6),
    events.DAMAGED.name: Cue("hit", 1.6),
    events.PLAYED.name: Cue("card", 1.2),
    events.SHOWED.name: Cue("card", 1.1),
    events.ATTACKED.name: Cue("place", 1.1),
    events.BLOCKED.name: Cue("place", 1.1),
    events.TRANSFORMED.name: Cue("spin", 0.9),
    events.REPAIRED.name: Cue("good", 0.9),
    events.USED.name: Cue("place", 1.1),
    events.FOUND.name: Cue("card", 1.0),
    events.DISCARDED.name: Cue("card", 0.9),
    events.ASSIGNED.name: Cue("place", 0.7),
    events.ATTACHED.name: Cue("place", 0.7),
    events.TURN.name: Cue(None, 0.5),
    events.DREW.name: Cue("card", 0.4),
    events.PHASE.name: Cue(None, 0.2),
}
"""The first that fits a frame is its cue."""
_DEALT: Final = Cue("card", 0.0)


def cue(scene: Scene[CcgView]) -> Cue:
    kinds = {event.kind for event in scene.events}
    if kinds == {events.DREW.name} and not scene.view["turn"]:
        return _DEALT
    return next((cue for kind, cue in _CUES.items() if kind in kinds), Cue())
