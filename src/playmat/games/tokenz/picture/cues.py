"""The pace of a game, and the taps that roll the dice."""

from typing import Final

from playmat.core.events import Event
from playmat.core.picture import Cue, Scene, Tap
from playmat.games.tokenz.picture.arena import TIMES, dice_pick
from playmat.games.tokenz.picture.battle import ROLLS, latest

PRACTICE: Final = "practice"

_CUES: Final = {
    "special": Cue("good", 3.5),
    "collected": Cue("hit", 3.0),
    "tied": Cue("bad", 2.5),
    "rolled level": Cue("roll", 1.5),
    "rolled": Cue("roll", 1.0),
    "rolled for role": Cue("roll", 1.2),
    "laid": Cue("card", 0.8),
    "chose role": Cue(None, 0.8),
    "drew": Cue("card", 0.0),
}
"""A frame takes the cue of the first of these that happens in it."""


def cue(scene: Scene) -> Cue:
    kinds = {event.kind for event in scene.events}
    found = next((each for kind, each in _CUES.items() if kind in kinds), Cue())
    if roll := latest(scene.events, *ROLLS):
        return Cue("roll", found.seconds, _taps(scene, roll))
    return found


def _taps(scene: Scene, roll: Event) -> list[Tap]:
    facts = roll.facts
    seat, name = facts["seat"], scene.names[facts["seat"]]
    if roll.kind != "rolled":
        return [Tap((seat,), f"{name}: Roll to see who chooses a role.", "Roll", dice_pick(seat))]
    strength = facts["strength"]
    taps = [Tap((seat,), f"{name}: Roll, and multiply by {strength}.", "Roll", dice_pick(seat))]
    if PRACTICE in scene.switches:
        question = (
            f"{name}: You rolled {facts['roll']}. What is {strength} {TIMES} {facts['roll']}?"
        )
        taps.append(Tap((seat,), question, "Check", answer=facts["total"]))
    return taps
