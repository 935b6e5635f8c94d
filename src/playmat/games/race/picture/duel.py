"""RACE-19, RACE-20: the duel with Megatron, in which each pair of spins pushes the scorer."""

from collections.abc import Iterator
from typing import Final

from markupsafe import Markup

from playmat.art import palette
from playmat.art.markup import fragment, tag
from playmat.art.shapes import at, panel, window
from playmat.games.race.picture import stage
from playmat.games.race.picture.faces import MEGATRON, pawn_image
from playmat.games.race.picture.layout import RaceScene, numeral, once, piece
from playmat.games.race.picture.scenery import star
from playmat.games.race.picture.stage import SIDES, Fight
from playmat.games.race.rules import events
from playmat.games.race.rules.view import Spinner

_LENGTH, _SCORER_Y, _SPINS_Y = 376, 40, 141
_MOST_NUMBERED_STEPS = 12
_STRIKES: Final = 50
"""The milliseconds in which the two spins are compared."""
_ARRIVES: Final = 1700
"""The milliseconds in which the pawn reaches the tower, or the last player's card is drawn."""
_GROOVE: Final = panel(_LENGTH + 12, 62, 12, class_="groove")
_BEAM: Final = panel(_LENGTH, 50, class_="beam")
_SIGN: Final = panel(92, 30, 8)
_WHY_NOT: Final = "Spin higher than Megatron to push the scorer up to the star."


def duels(scene: RaceScene) -> list[Markup]:
    """The attempt that is going on, and in front of it one that has just failed."""
    view, shown = scene.view, []
    if (score := view["megatron"]["scorer"]) is not None:
        spins: tuple[int | None, int | None] = None, None
        if spin := view["spin"]:
            spins = spin["value"], None
        elif slide := scene.recent and events.SCORER.of(scene.recent[-1]):
            spins = slide["spin"], slide["enemy_spin"]
        shown.append(_duel(scene, Fight("duel", view["turn"], MEGATRON), score, *spins))
    if events.ATTEMPT_FAILED.latest(scene.events) and (last := events.SCORER.latest(scene.events)):
        fight = Fight("duel", last["seat"], MEGATRON, is_left=True)
        shown.append(_duel(scene, fight, 0, last["spin"], last["enemy_spin"]))
    return shown


def _duel(
    scene: RaceScene, fight: Fight, score: int, ours: int | None, theirs: int | None
) -> Markup:
    is_new, seat, is_in_use = bool(scene.events), fight.seat, not fight.is_left
    winner: Spinner | None = None
    if ours is not None and theirs is not None and ours != theirs:
        winner = "autobot" if ours > theirs else "enemy"
    is_final = fight.is_left or score == scene.view["megatron"]["mark"]
    waits = ours is None and (events.MOVED.latest(scene.events) or events.DREW.latest(scene.events))
    ours_spins, theirs_spins = ours is not None and theirs is None, theirs is not None
    return stage.stage(
        scene,
        fight,
        True,
        _ARRIVES if waits else None,
        once(scene, stage.fighters, fight, winner, is_final, _STRIKES if is_new else None),
        once(scene, _scorer, seat, score),
        once(scene, stage.dial, "autobot", _SPINS_Y, ours, is_new and ours_spins, is_in_use),
        once(scene, stage.dial, "enemy", _SPINS_Y, theirs, is_new and theirs_spins, is_in_use),
        once(scene, _spin, seat, "autobot", ours, winner == "autobot"),
        once(scene, _spin, seat, "enemy", theirs, winner == "enemy"),
        once(scene, stage.neighbour, seat, _SPINS_Y),
    )


def _spin(scene: RaceScene, seat: int, side: Spinner, spin: int | None, wins: bool) -> Markup:
    shown = stage.number(scene, side, spin, 26, wins)
    return piece(f"{seat} {side} {spin}{' wins' * wins}", SIDES[side] * 32, _SPINS_Y, shown)


def _scorer(scene: RaceScene, seat: int, score: int) -> Markup:
    """The pawn rides it, and draws a beam of light towards Megatron."""
    mark, wait = scene.view["megatron"]["mark"], _STRIKES + 100
    step = _LENGTH / (mark + 1)
    x = (score - mark / 2) * step
    beam = piece(f"beam {seat}", x + (step - _LENGTH) / 2, 0, _BEAM, data_wait=wait)
    scorer = at(
        0,
        _SCORER_Y,
        _GROOVE,
        window(_LENGTH, 50, beam),
        once(scene, _marks, mark),
        piece(f"slider {seat}", x, 0, once(scene, _slider, seat, step), data_wait=wait),
    )
    words = _SIGN, numeral(f"{score} of {mark}", 22, 84)
    counter = piece(f"score {seat} {score}", -20, -170, *words, data_counter=True)
    return tag("g", scorer, counter, data_why=_WHY_NOT, aria_hidden="true")


def _slider(scene: RaceScene, seat: int, step: float) -> Markup:
    return panel(step + 6, 68, 10, class_="slider") + at(0, -46, pawn_image(scene, seat, 40))


def _marks(scene: RaceScene, mark: int) -> Markup:
    def marks() -> Iterator[Markup]:
        if mark <= _MOST_NUMBERED_STEPS:
            for number in range(mark):
                disc = tag("circle", r=min(step * 0.38, 18), fill=scorer_colour(number, mark))
                yield at(
                    (number - mark / 2) * step, 0, disc, numeral(number, min(step / 2, 24), step)
                )
        yield at(mark / 2 * step, 0, star(27, palette.GOLD), numeral(mark, 24, 30, is_dark=True))

    step = _LENGTH / (mark + 1)
    return fragment(marks())


def scorer_colour(number: int, mark: int) -> str:
    return palette.GOLD if number == mark else palette.mix(palette.NAVY, palette.RED, number / mark)
