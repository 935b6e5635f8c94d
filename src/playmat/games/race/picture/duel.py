"""RACE-19, RACE-20: the duel with Megatron, in which each pair of spins pushes the scorer."""

from collections.abc import Iterator
from typing import Final

from markupsafe import Markup

from playmat.art import palette
from playmat.art.lettering import label
from playmat.art.markup import fragment, tag
from playmat.art.shapes import at, panel
from playmat.games.race.picture import stage
from playmat.games.race.picture.faces import MEGATRON, pawn_image
from playmat.games.race.picture.layout import RaceScene, once, piece
from playmat.games.race.picture.scenery import star
from playmat.games.race.picture.stage import SIDES, Deed, Fight
from playmat.games.race.rules import events
from playmat.games.race.rules.view import Spinner

_LENGTH, _SCORER_Y, _SPINS_Y = 376, 40, 141
_MOST_NUMBERED_STEPS = 12
_STRIKES: Final = 200
"""The milliseconds in which the two spins are compared."""
_ARRIVES: Final = 1700
"""The milliseconds in which the pawn reaches the tower, or the last player's card is drawn."""
_WHY_NOT: Final = "Spin higher than Megatron to push the scorer up to the star."


def duels(scene: RaceScene) -> list[Markup]:
    """The attempt that is going on, and in front of it one that has just failed."""
    view, shown = scene.view, []
    if (score := view["megatron"]["scorer"]) is not None:
        waits = events.MOVED.latest(scene.events) or events.DREW.latest(scene.events)
        fight = Fight("duel", view["turn"], MEGATRON, wait=_ARRIVES if waits else None)
        if spin := view["spin"]:
            shown.append(_duel(scene, fight, score, spin["value"], None))
        elif slide := scene.recent and events.SCORER.of(scene.recent[-1]):
            shown.append(_duel(scene, fight, score, slide["spin"], slide["enemy_spin"]))
        else:
            shown.append(_duel(scene, fight, score, None, None))
    if events.ATTEMPT_FAILED.latest(scene.events) and (last := events.SCORER.latest(scene.events)):
        fight = Fight("duel", last["seat"], MEGATRON, is_left=True)
        shown.append(_duel(scene, fight, 0, last["spin"], last["enemy_spin"]))
    return shown


def _duel(
    scene: RaceScene, fight: Fight, score: int, ours: int | None, theirs: int | None
) -> Markup:
    is_new = bool(scene.events)
    lead = 0 if ours is None or theirs is None else (ours > theirs) - (ours < theirs)
    is_won = score == scene.view["megatron"]["mark"]
    ours_spins = is_new and ours is not None and theirs is None
    return stage.stage(
        scene,
        fight,
        True,
        once(scene, _fighters, fight, lead, is_won, is_new),
        once(scene, _scorer, fight.seat, score),
        once(scene, _side, fight, "autobot", ours, ours_spins, lead > 0),
        once(scene, _side, fight, "enemy", theirs, is_new and theirs is not None, lead < 0),
    )


def _fighters(scene: RaceScene, fight: Fight, lead: int, is_won: bool, is_new: bool) -> Markup:
    winner: Deed = "strikes" if is_new else "stands"
    loser: Deed = "is hit" if is_new else "stands"
    if is_won or fight.is_left:
        loser = "falls" if is_new else "has fallen"
    if not lead:
        return stage.fighters(scene, fight, "stands", "stands", _STRIKES)
    ours, theirs = (winner, loser) if lead > 0 else (loser, winner)
    blow = stage.blow(f"duel {fight.seat}", "enemy" if lead > 0 else "autobot", _STRIKES)
    return stage.fighters(scene, fight, ours, theirs, _STRIKES) + blow


def _side(
    scene: RaceScene, fight: Fight, side: Spinner, spin: int | None, spins: bool, leads: bool
) -> Markup:
    """A spinner, and beside it what it shows."""
    shown = stage.winning_figure(spin, 26) if spin and leads else stage.figure(side, spin, 26)
    key = f"duel {fight.seat} {side} {spin} {leads}"
    number = piece(key, SIDES[side] * 32, _SPINS_Y, shown, aria_hidden="true")
    return fragment(stage.dial(scene, fight, side, _SPINS_Y, spin, spins), number)


def _scorer(scene: RaceScene, seat: int, score: int) -> Markup:
    """It is lit as far as the pawn has pushed it."""
    mark, wait = scene.view["megatron"]["mark"], _STRIKES + 100
    step = _LENGTH / (mark + 1)
    glow = panel(step * 0.9, 50, 6, fill=palette.CYAN)
    lit = (
        piece(f"lit {seat} {number}", (number - mark / 2) * step, 0, glow, data_wait=wait)
        for number in range(score + 1)
    )
    knob = panel(step + 6, 68, 10, class_="slider"), at(0, -44, pawn_image(scene, seat, 40))
    words = panel(92, 30, 8, fill=palette.INK), label(f"{score} of {mark}", 22, width=84)
    scorer = at(
        0,
        _SCORER_Y,
        panel(_LENGTH + 12, 62, 12, class_="groove"),
        lit,
        once(scene, _marks, mark),
        piece(f"slider {seat}", (score - mark / 2) * step, 0, *knob, data_wait=wait),
    )
    counter = piece(f"score {seat} {score}", -20, -170, *words, data_counter=True)
    return tag("g", scorer, counter, data_why=_WHY_NOT, aria_hidden="true")


def _marks(scene: RaceScene, mark: int) -> Markup:
    def marks() -> Iterator[Markup]:
        if mark <= _MOST_NUMBERED_STEPS:
            for number in range(mark):
                disc = tag("circle", r=min(step * 0.38, 18), fill=scorer_colour(number, mark))
                yield at((number - mark / 2) * step, 0, disc, label(number, min(step / 2, 24)))
        yield at(mark / 2 * step, 0, star(27, palette.GOLD), label(mark, 24, palette.INK, width=30))

    step = _LENGTH / (mark + 1)
    return fragment(marks())


def scorer_colour(number: int, mark: int) -> str:
    return palette.GOLD if number == mark else palette.mix(palette.NAVY, palette.RED, number / mark)
