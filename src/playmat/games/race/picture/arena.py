"""The two spinners, and between them what the spins are for."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from typing import Final, NamedTuple, TypeVarTuple

from markupsafe import Markup

from playmat.art import palette
from playmat.art.lettering import label
from playmat.art.markup import fragment, tag
from playmat.art.pieces import emblem
from playmat.art.shapes import at, panel
from playmat.art.spinner import angle
from playmat.core.events import Event
from playmat.games.race.picture.choices import AUTOBOT_SPINNER, ENEMY_SPINNER
from playmat.games.race.picture.faces import POWER_BACK, battle_card_name, card_image, pawn_image
from playmat.games.race.picture.layout import BoardLayout, RaceScene, image, layer, piece
from playmat.games.race.picture.scenery import star
from playmat.games.race.picture.track import pile_key
from playmat.games.race.rules import events
from playmat.games.race.rules.board import BRIDGE
from playmat.games.race.rules.view import Spinner

Ts = TypeVarTuple("Ts")

_WIDTH, _HEIGHT = 260, 160
_SCORER = 240
_HALO: Final = tag("circle", r=51, class_="halo")
_BADGE: Final = tag("circle", r=13, class_="mat")
_ARROW: Final = tag("path", d="M-68,-38H14V-62L76,0 14,62V38H-68Z", fill=palette.GOLD)
_ENEMY: Final = piece("enemy", 91, -50, emblem("decepticon", 46, palette.PINK))
_MOST_NUMBERED_STEPS = 12
_SPINNERS: Final[dict[Spinner, tuple[str, str]]] = {
    "autobot": (AUTOBOT_SPINNER, "The red spinner glows when it is your turn to spin."),
    "enemy": (ENEMY_SPINNER, "The purple spinner is the enemy's. It glows in a battle."),
}


class _BattleTotal(NamedTuple):
    """One side's figures in the battle that is on show."""

    has_won: bool
    spin: int | None = None
    extra: int = 0


def contents(scene: RaceScene) -> tuple[Markup, Markup, Markup]:
    """The parts that change with every spin: the two spinners, and what lies between them."""
    pieces = [*_pieces(scene)]
    between = scene.part("arena", pieces, partial(fragment, pieces))
    return _spinner(scene, "autobot"), _spinner(scene, "enemy"), between


def arena(layout: BoardLayout, autobot: Markup, enemy: Markup, between: Markup) -> Iterator[Markup]:
    """The `contents` in their places."""
    for area, spinner in (layout.autobot_spinner, autobot), (layout.enemy_spinner, enemy):
        yield layer(*area.middle, area.width / 106, spinner)
    ground, area = panel(_WIDTH, _HEIGHT, 14, class_="mat"), layout.arena
    yield layer(*area.middle, area.width / _WIDTH, ground, between, aria_hidden="true")


def _once(scene: RaceScene, draw: Callable[[RaceScene, *Ts], Markup], *facts: *Ts) -> Markup:
    """A part that is keyed by its facts, for a look that keeps coming back. It is sent once."""
    return scene.part((draw, facts), None, lambda: draw(scene, *facts))


def _spinner(scene: RaceScene, owner: Spinner) -> Markup:
    """RACE-1: a spinner, with the pawn of whoever works it now."""

    def draw() -> Markup:
        dial = _once(scene, _dial, owner, last, spins)
        return fragment(dial, _once(scene, _badge, owner, seat)) if is_worked else dial

    view, last, spins = scene.view, None, False
    for age, event in enumerate(reversed(scene.recent)):
        if (spin := events.SPUN.of(event)) and spin["spinner"] == owner:
            last, spins = spin["value"], age < len(scene.events)
            break
    seat = (view["turn"] - (owner == "enemy")) % len(view["seats"])
    is_worked = owner == "autobot" or bool(view["battle"]) or view["megatron"]["scorer"] is not None
    return scene.part(owner, (last, spins, seat, is_worked), draw)


def _dial(scene: RaceScene, owner: Spinner, last: int | None, spins: bool) -> Markup:
    values, (pick, why) = scene.view["spinners"][owner], _SPINNERS[owner]
    needle = tag("g", image(scene.art("needle"), 100, 100), data_effect=spins and "spin")
    return tag(
        "g",
        scene.part(pick, None, lambda: _HALO + image(scene.art(f"{owner} dial"), 100, 100)),
        at(0, 0, needle, turn=180 / len(values) if last is None else angle(values, last)),
        data_pick=pick,
        aria_label=pick.capitalize() + ("" if last is None else f", showing {last}"),
        data_why=why,
        class_="spinner",
    )


def _badge(scene: RaceScene, owner: Spinner, seat: int) -> Markup:
    pawn = pawn_image(scene, seat, 24)
    return piece(f"{owner} spun by {seat}", 40, 40, _BADGE, pawn, aria_hidden="true")


def _pieces(scene: RaceScene) -> Iterable[Markup]:
    """The latest move, battle, attempt at Megatron or draw."""
    for event in reversed(scene.recent):
        if spin := events.SPUN.of(event):
            if spin["purpose"] == "move":
                return _move(scene, spin["seat"], spin["value"])
        elif attempt := events.SCORER.of(event) or events.ATTEMPT.of(event):
            mark, score = scene.view["megatron"]["mark"], attempt["scorer"]
            slider = _once(scene, _slider, mark, attempt["seat"], score)
            return _once(scene, _megatron, mark, score == mark), slider
        elif (boost := events.BOOSTED.of(event)) and boost["purpose"] == "move":
            return _move(scene, boost["seat"], boost["total"])
        elif move := events.MOVED.of(event):
            return _move(scene, move["seat"], move["steps"])
        elif card := events.TURNED_OVER.of(event) or events.TOTALS.of(event):
            return _battle(scene, card)
        elif drawn := events.DREW.of(event):
            return _draw(scene, drawn)
    return _draw(scene, None)


def _pawn(scene: RaceScene, role: str, seat: int, x: int, y: int, size: int) -> Markup:
    return piece(f"{role} {seat}", x, y, pawn_image(scene, seat, size))


def _card(
    scene: RaceScene, key: str, name: str, x: int, height: int, source: str, flips: bool
) -> Markup:
    face = tag("g", card_image(scene, name, height), data_effect=flips and "flip")
    return piece(key, x, 0, face, data_from=source)


def _draw(scene: RaceScene, drawn: events.PowerDraw | None) -> Iterator[Markup]:
    def pile() -> Markup:
        backs = (at(-2 * n, -2 * n, card_image(scene, POWER_BACK, 92)) for n in range(min(left, 3)))
        heap = scene.part("power backs", min(left, 3), lambda: fragment(backs))
        return piece("power pile", -86, -10, heap, at(-2, 62, label(left, 20, palette.SILVER)))

    left = scene.view["power_pile"]
    yield scene.part("power pile", left, pile)
    if drawn:
        flips = bool(events.DREW.latest(scene.events))
        yield _once(scene, _pawn, "drawer", drawn["seat"], 94, 0, 70)
        yield _once(scene, _card, "drawn", drawn["card"], 8, 140, "power pile", flips)
    else:
        yield _once(scene, _pawn, "drawer", scene.view["turn"], 30, 0, 120)


def _move(scene: RaceScene, seat: int, steps: int | None) -> list[Markup]:
    return [_once(scene, _pawn, "mover", seat, -78, 0, 104), _once(scene, _steps, steps)]


def _steps(scene: RaceScene, steps: int | None) -> Markup:
    if steps is None:
        return piece("bridge", 40, 0, card_image(scene, BRIDGE, 140))
    number = at(-6, 0, label(steps, 68, palette.INK, width=100))
    return piece(f"steps {steps}", 42, 0, _ARROW, number)


def _battle(scene: RaceScene, card: events.TurnOver | events.BattleSpins) -> Iterator[Markup]:
    name, source = battle_card_name(card["enemy"], card["bonus"]), pile_key(card["enemy"], 0)
    flips = card == events.TURNED_OVER.latest(scene.events)
    ours, theirs = _totals(scene.recent)
    yield _once(scene, _card, "battle card", name, 0, 146, source, flips)
    yield _once(scene, _pawn, "battler", card["seat"], -91, -50, 54)
    yield scene.part("emblem", None, lambda: _ENEMY)
    yield scene.part(("ours", ours), None, lambda: _total(ours, -91, palette.RED))
    yield scene.part(("theirs", theirs), None, lambda: _total(theirs, 91, palette.PURPLE))


def _totals(recent: Sequence[Event]) -> tuple[_BattleTotal, _BattleTotal]:
    """Both sides' figures, from the events, since the view has no battle once it is settled."""
    won = lost = False
    for event in reversed(recent):
        won |= event.kind == events.BATTLE_WON.name
        lost |= event.kind == events.BATTLE_LOST.name
        if both := events.TOTALS.of(event):
            ours = _BattleTotal(won, both["spin"], both["energon"])
            return ours, _BattleTotal(lost, both["enemy_spin"], both["bonus"])
        if spin := events.SPUN.of(event):
            return _BattleTotal(won, spin["value"]), _BattleTotal(lost)
        if events.TURNED_OVER.of(event):
            break
    return _BattleTotal(won), _BattleTotal(lost)


def _total(side: _BattleTotal, x: float, colour: str) -> Markup:
    total = ("★" if side.has_won else "?") if side.spin is None else side.spin + side.extra
    ground = star(42, palette.GOLD) if side.has_won else tag("circle", r=31, fill=colour)
    number = label(total, 42, palette.INK if side.has_won else palette.WHITE, width=48)
    working = at(0, 51, label(f"{side.spin} + {side.extra}", 21, width=70)) if side.extra else None
    key = f"total {x} {side.spin} {side.extra} {side.has_won}"
    return piece(key, x, 14, ground, number, working)


def _megatron(scene: RaceScene, mark: int, is_defeated: bool) -> Markup:
    """Megatron, above the scorer."""
    megatron = image(scene.art("megatron"), 130, 130)
    scorer = piece("scorer", 0, 52, *_marks(mark, _SCORER / (mark + 1)))
    if not is_defeated:
        return piece("megatron", 62, -26, megatron) + scorer
    fallen = star(54, palette.GOLD), at(0, 0, megatron, turn=-20)
    return piece("defeated", 40, -24, *fallen) + scorer


def _slider(scene: RaceScene, mark: int, seat: int, score: int) -> Markup:
    """RACE-19, RACE-20: the pawn rides the scorer towards Megatron."""
    step = _SCORER / (mark + 1)
    words = piece(
        f"score {score}", -74, -56, label(f"{score} of {mark}", 30, palette.GOLD, width=96)
    )
    slider = panel(step + 4, 46, 7, class_="slider") + at(0, -52, pawn_image(scene, seat, 62))
    return words + piece(f"slider {seat}", (score - mark / 2) * step, 52, slider)


def scorer_colour(number: int, mark: int) -> str:
    return palette.GOLD if number == mark else palette.mix(palette.NAVY, palette.RED, number / mark)


def _marks(mark: int, step: float) -> Iterator[Markup]:
    for number in range(mark + 1):
        fill = scorer_colour(number, mark)
        numeral = label(number, 24, palette.text_on(fill), width=step - 5)
        shown = numeral if mark <= _MOST_NUMBERED_STEPS else None
        yield at((number - mark / 2) * step, 0, panel(step - 2, 38, 4, fill=fill), shown)
