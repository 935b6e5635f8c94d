"""The pace of a game, and the taps that roll the dice."""

from typing import Final

from playmat.core.events import Event
from playmat.games.tokenz.picture.arena import TIMES, dice_pick, unanswered
from playmat.games.tokenz.picture.battle import ROLLS, latest
from playmat.sdk.picture import Cue, Scene, Tap

PRACTICE: Final = "practice"

_SECONDS: Final = {
    "special": 4.0,
    "collected": 3.0,
    "tied": 2.5,
    "rolled level": 1.5,
    "rolled for role": 1.2,
    "rolled": 1.0,
    "laid": 0.8,
    "chose role": 0.8,
}
"""A frame stays for the longest of those that happen in it. Dealing and drawing do not wait."""


def cue(scene: Scene) -> Cue:
    seconds = max((_SECONDS.get(event.kind, 0.0) for event in scene.events), default=0.0)
    if roll := latest(scene.events, *ROLLS):
        return Cue("roll", seconds, _taps(scene, roll))
    return Cue("card" if latest(scene.events, "drew", "laid") else None, seconds)


def _taps(scene: Scene, roll: Event) -> list[Tap]:
    facts = roll.facts
    seat, name = facts["seat"], scene.names[facts["seat"]]
    if roll.kind != "rolled":
        return [
            Tap(
                (seat,),
                f"{name}: Roll! The higher number picks attack or defense.",
                "Roll",
                dice_pick(seat),
            )
        ]
    strength = facts["strength"]
    taps = [Tap((seat,), f"{name}: Roll, and multiply by {strength}.", "Roll", dice_pick(seat))]
    if PRACTICE in scene.switches:
        question = (
            f"{name}: You rolled {facts['roll']}. What is {strength} {TIMES} {facts['roll']}?"
        )
        shows = unanswered(scene, seat, strength, facts["roll"])
        taps.append(Tap((seat,), question, "Check", answer=facts["total"], shows=shows))
    return taps
