"""The sound and pace of each frame, and the taps that set the spinners going."""

from functools import lru_cache
from typing import Final

from playmat.games.race.picture.choices import AUTOBOT_SPINNER, ENEMY_SPINNER, SPIN_BUTTON
from playmat.games.race.picture.layout import RaceScene
from playmat.games.race.rules import events
from playmat.games.race.rules.actions import SPIN
from playmat.sdk.picture import Cue, Sound, Tap

KEEP_SPINNING: Final = "» Keep spinning"

# Of a frame's events, the first that is listed here gives its sound, or its time on show.
_SOUNDS: Final[dict[str, Sound]] = {
    events.SPUN.name: "spin",
    events.BATTLE_WON.name: "good",
    events.BATTLE_LOST.name: "bad",
    events.TURNED_OVER.name: "hit",
    events.MOVED.name: "place",
    events.BOOSTED.name: "card",
    events.DREW.name: "card",
}
_SECONDS: Final = {
    events.ATTEMPT_FAILED.name: 2.5,
    events.ATTEMPT.name: 2.5,
    events.BATTLE_WON.name: 2.0,
    events.BATTLE_LOST.name: 2.0,
    events.TOTALS.name: 1.5,
    events.TURNED_OVER.name: 1.3,
    events.DREW.name: 1.3,
    events.MOVED.name: 1.2,
    events.SCORER.name: 0.8,
    events.BOOSTED.name: 0.7,
    events.SPUN.name: 0.4,
}


def cue(scene: RaceScene) -> Cue:
    sound, seconds = _sound_and_seconds(*[event.kind for event in scene.events])
    # Whoever chose to spin, rather than play a card, has tapped for it already.
    spins = [] if scene.previous_action == SPIN else events.SPUN.among(scene.events)
    return Cue(sound, seconds, [_tap(scene, spin) for spin in spins])


@lru_cache(maxsize=256)
def _sound_and_seconds(*kinds: str) -> tuple[Sound | None, float | None]:
    return (
        next((sound for kind, sound in _SOUNDS.items() if kind in kinds), None),
        next((seconds for kind, seconds in _SECONDS.items() if kind in kinds), None),
    )


def _tap(scene: RaceScene, spin: events.Spin) -> Tap:
    """RACE-1: the neighbour on the right may spin for the enemy."""
    seat, purpose = spin["seat"], spin["purpose"]
    keep_going = KEEP_SPINNING if purpose == "megatron" else None
    if spin["spinner"] == "autobot":
        aim = {"move": "to move", "battle": "to battle", "megatron": "to beat Megatron"}[purpose]
        prompt = f"{scene.names[seat]}: Spin {aim}!"
        button = f"{SPIN_BUTTON} to win" if keep_going else SPIN_BUTTON
        return Tap((seat,), prompt, button, AUTOBOT_SPINNER, keep_going)
    battle = events.TOTALS.latest(scene.events)
    enemy = battle["enemy"] if battle else "Megatron"
    button = f"{SPIN_BUTTON} for {enemy}"
    return Tap((seat, spin["by"]), f"Now spin for {enemy}!", button, ENEMY_SPINNER, keep_going)
