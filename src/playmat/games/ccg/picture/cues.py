"""Each frame's sound, and how long it stays: bookkeeping is quick, and a result can be read."""

from typing import Final

from playmat.sdk.picture import Cue, Scene

_CUES: Final = {
    "lost": Cue("bad", 2.5),
    "clashed": Cue("hit", 3.5),
    "formed": Cue("good", 2.0),
    "hurt": Cue("hit", 1.6),
    "destroyed": Cue("hit", 1.6),
    "damaged": Cue("hit", 1.6),
    "played": Cue("card", 1.2),
    "showed": Cue("card", 1.1),
    "attacked": Cue("place", 1.1),
    "blocked": Cue("place", 1.1),
    "transformed": Cue("spin", 0.9),
    "repaired": Cue("good", 0.9),
    "used": Cue("place", 1.1),
    "found": Cue("card", 1.0),
    "discarded": Cue("card", 0.9),
    "assigned": Cue("place", 0.7),
    "attached": Cue("place", 0.7),
    "turn": Cue(None, 0.5),
    "drew": Cue("card", 0.4),
    "phase": Cue(None, 0.2),
}
"""The first that fits a frame is its cue."""
_DEALT: Final = Cue("card", 0.0)


def cue(scene: Scene) -> Cue:
    kinds = {event.kind for event in scene.events}
    if kinds == {"drew"} and not scene.view["turn"]:
        return _DEALT
    return next((cue for kind, cue in _CUES.items() if kind in kinds), Cue())
