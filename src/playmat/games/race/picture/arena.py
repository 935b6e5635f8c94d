"""The two spinners, and between them what the spins are for."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Final

from markupsafe import Markup

from playmat.art import palette
from playmat.art.lettering import label
from playmat.art.markup import fragment, stock_tag, tag
from playmat.art.pieces import emblem
from playmat.art.shapes import at, panel
from playmat.art.spinner import angle
from playmat.core.events import Event
from playmat.games.race.picture.choices import AUTOBOT_SPINNER, ENEMY_SPINNER
from playmat.games.race.picture.faces import POWER_BACK, battle_card_name, card_image, pawn_image
from playmat.games.race.picture.layout import Box, image, layer, piece, placed
from playmat.games.race.picture.scenery import star
from playmat.games.race.picture.track import pile_key
from playmat.games.race.rules.board import BRIDGE
from playmat.sdk.picture import Scene

_WIDTH, _HEIGHT = 260, 160
_SCORER = 240
_HALO: Final = tag("circle", r=51, class_="halo")
_BADGE: Final = tag("circle", r=13, class_="mat")
_MOST_NUMBERED_STEPS = 12
_PURPOSES: Final = {
    "moved": "move",
    "turned_over": "battle",
    "totals": "battle",
    "attempt": "megatron",
    "drew": "draw",
}
_SPINNERS: Final = {
    "autobot": (AUTOBOT_SPINNER, "The red spinner glows when it is your turn to spin."),
    "enemy": (ENEMY_SPINNER, "The purple spinner is the enemy's. It glows in a battle."),
}


def spinner(scene: Scene, owner: str, box: Box) -> Markup:
    values, (pick, why) = scene.view["spinners"][owner], _SPINNERS[owner]
    last = _last_spin(scene.recent, owner)
    effect = None if _last_spin(scene.events, owner) is None else "spin"
    needle = stock_tag("g", image(scene.art("needle"), 100, 100), data_effect=effect)
    face = stock_tag(
        "g",
        _HALO,
        image(scene.art(f"{owner} dial"), 100, 100),
        placed(0, 0, needle, turn=180 / len(values) if last is None else angle(values, last)),
        data_pick=pick,
        aria_label=pick.capitalize() + ("" if last is None else f", showing {last}"),
        data_why=why,
        class_="spinner",
    )
    return layer(*box.middle, box.width / 106, face, _spinners_hand(scene, owner))


def arena(scene: Scene, box: Box) -> Markup:
    purposes = (
        each.facts.get("purpose") or _PURPOSES.get(each.kind) for each in scene.recent[::-1]
    )
    purpose = next(filter(None, purposes), "draw")
    parts = {"move": _move, "battle": _battle, "megatron": _megatron, "draw": _draw}[purpose](scene)
    mat = panel(_WIDTH, _HEIGHT, 14, class_="mat")
    return layer(*box.middle, box.width / _WIDTH, mat, parts, aria_hidden="true")


def _last_spin(events: Sequence[Event], owner: str) -> int | None:
    spins = (event.facts for event in reversed(events) if event.kind == "spun")
    return next((spin["value"] for spin in spins if spin["spinner"] == owner), None)


def _spinners_hand(scene: Scene, owner: str) -> Markup | None:
    """RACE-1: the pawn of whoever works this spinner now."""
    view, seat = scene.view, scene.view["turn"]
    if owner == "enemy":
        if not view["battle"] and view["megatron"]["scorer"] is None:
            return None
        seat = (seat - 1) % len(view["seats"])
    badge = _BADGE, pawn_image(scene, seat, 24)
    return piece(f"{owner} spun by {seat}", 40, 40, *badge, aria_hidden="true")


def _latest(scene: Scene, *kinds: str) -> Event | None:
    return next((event for event in reversed(scene.recent) if event.kind in kinds), None)


def _draw(scene: Scene) -> Iterator[Markup]:
    drawn, left = _latest(scene, "drew"), scene.view["power_pile"]
    pile = [at(-2 * n, -2 * n, card_image(scene, POWER_BACK, 92)) for n in range(min(left, 3))]
    yield piece("power pile", -86, -10, *pile, at(-2, 62, label(left, 20, palette.SILVER)))
    seat = drawn.facts["seat"] if drawn else scene.view["turn"]
    yield piece(
        f"drawer {seat}", 94 if drawn else 30, 0, pawn_image(scene, seat, 70 if drawn else 120)
    )
    if drawn:
        card = card_image(scene, drawn.facts["card"], 140)
        flip = "flip" if drawn in scene.events else None
        yield piece("drawn", 8, 0, tag("g", card, data_effect=flip), data_from="power pile")


def _move(scene: Scene) -> Iterator[Markup]:
    event = _latest(scene, "spun", "energon", "moved")
    assert event is not None
    facts = event.facts
    yield piece(f"mover {facts['seat']}", -78, 0, pawn_image(scene, facts["seat"], 104))
    if facts.get("by") == "bridge":
        yield piece("bridge", 40, 0, card_image(scene, BRIDGE, 140))
        return
    steps = facts.get("steps") or facts.get("total") or facts["value"]
    arrow = stock_tag("path", d="M-68,-38H14V-62L76,0 14,62V38H-68Z", fill=palette.GOLD)
    yield piece(
        f"steps {steps}", 42, 0, arrow, placed(-6, 0, label(steps, 68, palette.INK, width=100))
    )


@dataclass
class _Side:
    """One side's total in a battle."""

    spin: int | None = None
    extra: int = 0
    has_won: bool = False


def _sides(scene: Scene) -> tuple[_Side, _Side]:
    """From the events, since the view has no battle once it is settled."""
    ours, theirs = _Side(), _Side()
    for event in scene.recent:
        facts = event.facts
        if event.kind == "turned_over":
            ours, theirs = _Side(), _Side()
        elif event.kind == "spun":
            ours, theirs = _Side(facts["value"]), _Side()
        elif event.kind == "totals":
            ours = _Side(facts["spin"], facts["energon"])
            theirs = _Side(facts["enemy_spin"], facts["bonus"])
        ours.has_won |= event.kind == "battle_won"
        theirs.has_won |= event.kind == "battle_lost"
    return ours, theirs


def _battle(scene: Scene) -> Iterator[Markup]:
    event = _latest(scene, "turned_over", "totals")
    assert event is not None
    seat, enemy, bonus = (event.facts[fact] for fact in ("seat", "enemy", "bonus"))
    flip = "flip" if event.kind == "turned_over" and event in scene.events else None
    card = stock_tag("g", card_image(scene, battle_card_name(enemy, bonus), 146), data_effect=flip)
    ours, theirs = _sides(scene)
    yield piece("battle card", 0, 0, card, data_from=pile_key(enemy, 0))
    yield piece(f"battler {seat}", -91, -50, pawn_image(scene, seat, 54))
    yield piece("enemy", 91, -50, emblem("decepticon", 46, palette.PINK))
    yield _total(ours, -91, palette.RED)
    yield _total(theirs, 91, palette.PURPLE)


def _total(side: _Side, x: float, colour: str) -> Markup:
    total = ("★" if side.has_won else "?") if side.spin is None else side.spin + side.extra
    ground = star(42, palette.GOLD) if side.has_won else stock_tag("circle", r=31, fill=colour)
    number = label(total, 42, palette.INK if side.has_won else palette.WHITE, width=48)
    working = at(0, 51, label(f"{side.spin} + {side.extra}", 21, width=70)) if side.extra else None
    key = f"total {x} {side.spin} {side.extra} {side.has_won}"
    return piece(key, x, 14, ground, number, working)


def _megatron(scene: Scene) -> Iterator[Markup]:
    """RACE-19, RACE-20: the pawn rides the scorer towards Megatron."""
    event = _latest(scene, "attempt", "scorer")
    assert event is not None
    facts = event.facts
    score, mark = facts["scorer"], scene.view["megatron"]["mark"]
    step = _SCORER / (mark + 1)
    megatron = image(scene.art("megatron"), 130, 130)
    if score == mark:
        yield piece("defeated", 40, -24, star(54, palette.GOLD), at(0, 0, megatron, turn=-20))
    else:
        yield piece("megatron", 62, -26, megatron)
    yield piece("scorer", 0, 52, _scale(mark, step))
    yield piece(f"score {score}", -74, -56, label(f"{score} of {mark}", 30, palette.GOLD, width=96))
    slider = [
        panel(step + 4, 46, 7, class_="slider"),
        placed(0, -52, pawn_image(scene, facts["seat"], 62)),
    ]
    yield piece(f"slider {facts['seat']}", (score - mark / 2) * step, 52, *slider)


@lru_cache(maxsize=16)
def _scale(mark: int, step: float) -> Markup:
    return fragment(_marks(mark, step))


def scorer_colour(number: int, mark: int) -> str:
    return palette.GOLD if number == mark else palette.mix(palette.NAVY, palette.RED, number / mark)


def _marks(mark: int, step: float) -> Iterator[Markup]:
    for number in range(mark + 1):
        fill = scorer_colour(number, mark)
        numeral = label(number, 24, palette.text_on(fill), width=step - 5)
        shown = numeral if mark <= _MOST_NUMBERED_STEPS else None
        yield at((number - mark / 2) * step, 0, panel(step - 2, 38, 4, fill=fill), shown)
