"""The sound and pace of each frame, and the taps that set the spinners going."""

from typing import Final

from playmat.core.events import Facts
from playmat.games.race.picture.choices import AUTOBOT_SPINNER, ENEMY_SPINNER, SPIN_BUTTON
from playmat.games.race.rules.actions import SPIN
from playmat.sdk.picture import Cue, Scene, Sound, Tap

KEEP_SPINNING: Final = "» Keep spinning"

# Of a frame's events, the first that is listed here gives its sound, or its time on show.
_SOUNDS: Final[dict[str, Sound]] = {
    "spun": "spin",
    "battle_won": "good",
    "battle_lost": "bad",
    "turned_over": "hit",
    "moved": "place",
    "energon": "card",
    "drew": "card",
}
_SECONDS: Final = {
    "attempt_failed": 2.5,
    "attempt": 2.5,
    "battle_won": 2.0,
    "battle_lost": 2.0,
    "totals": 1.5,
    "turned_over": 1.3,
    "drew": 1.3,
    "moved": 1.2,
    "scorer": 0.8,
    "energon": 0.7,
    "spun": 0.4,
}


def cue(scene: Scene) -> Cue:
    kinds = {event.kind for event in scene.events}
    # Whoever chose to spin, rather than play a card, has tapped for it already.
    spins = [event.facts for event in scene.events if event.kind == "spun"]
    return Cue(
        next((sound for kind, sound in _SOUNDS.items() if kind in kinds), None),
        next((seconds for kind, seconds in _SECONDS.items() if kind in kinds), None),
        [] if scene.previous_action == SPIN else [_tap(scene, spin) for spin in spins],
    )


def _tap(scene: Scene, spin: Facts) -> Tap:
    """RACE-1: the neighbour on the right may spin for the enemy."""
    seat, purpose = spin["seat"], spin["purpose"]
    keep_going = KEEP_SPINNING if purpose == "megatron" else None
    if spin["spinner"] == "autobot":
        aim = {"move": "to move", "battle": "to battle", "megatron": "to beat Megatron"}[purpose]
        prompt = f"{scene.names[seat]}: Spin {aim}!"
        button = f"{SPIN_BUTTON} to win" if keep_going else SPIN_BUTTON
        return Tap((seat,), prompt, button, AUTOBOT_SPINNER, keep_going)
    named = (event.facts["enemy"] for event in scene.events if event.kind == "totals")
    enemy = next(named, "Megatron")
    button = f"{SPIN_BUTTON} for {enemy}"
    return Tap((seat, spin["by"]), f"Now spin for {enemy}!", button, ENEMY_SPINNER, keep_going)
