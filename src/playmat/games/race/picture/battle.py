"""RACE-11 to RACE-14: a battle with an enemy. The spins add up, and the totals clash."""

from collections.abc import Iterator
from typing import Final, NamedTuple

from markupsafe import Markup

from playmat.art import palette
from playmat.art.lettering import label
from playmat.art.markup import classes, fragment, tag
from playmat.art.shapes import panel
from playmat.games.race.picture import stage
from playmat.games.race.picture.faces import battle_card_name, card_image
from playmat.games.race.picture.layout import RaceScene, once, piece
from playmat.games.race.picture.stage import SIDES, Deed, Fight
from playmat.games.race.rules import events
from playmat.games.race.rules.board import ALLSPARK
from playmat.games.race.rules.phases import DRAW
from playmat.games.race.rules.view import BattleCard, BattleTotals, Spinner

BATTLE_CARD: Final = "battle card"

# The milliseconds after the needle has stopped at which each thing happens.
_ADDS_UP: Final = 250
_CLASHES: Final = 550
_STRIKES: Final = 850
CARD_FLIES: Final = 1400

_VERDICTS: Final[dict[str, Spinner]] = {
    events.BATTLE_WON.name: "autobot",
    events.BATTLE_LOST.name: "enemy",
}
_BEFORE_A_BATTLE: Final = {events.MOVED.name, events.DREW.name, events.ATTEMPT.name}
_WHY_NOT: Final = "Beat the enemy's total to win this Battle card."


class _Sum(NamedTuple):
    """One side's spin, and what Energon or the Battle card adds to it."""

    spin: int | None = None
    extra: int = 0


class _Standing(NamedTuple):
    """How the battle stands."""

    fight: Fight
    bonus: int
    ours: _Sum
    theirs: _Sum
    winner: Spinner | None
    by_allspark: bool


def battle(scene: RaceScene) -> Markup | None:
    """The battle that is going on, or has just been settled."""
    if not (standing := _standing(scene)):
        return None
    fight, winner, kinds = standing.fight, standing.winner, {event.kind for event in scene.events}
    spun = events.SPUN.latest(scene.events)
    spinning, clashes = spun and spun["spinner"], events.TOTALS.name in kinds
    wait = _STRIKES if clashes else 0
    is_new = not kinds.isdisjoint(_VERDICTS) if winner else events.TURNED_OVER.name in kinds
    spark = once(scene, _allspark) if standing.by_allspark else None
    return stage.stage(
        scene,
        fight,
        scene.narrow,
        once(scene, _fighters, fight, winner, is_new, wait),
        once(scene, _card, fight.enemy, standing.bonus, bool(winner), is_new),
        once(scene, _dial, fight, "autobot", standing.ours.spin, spinning == "autobot"),
        once(scene, _dial, fight, "enemy", standing.theirs.spin, spinning == "enemy"),
        once(scene, _sum, fight.seat, "autobot", standing.ours, clashes, winner == "autobot"),
        once(scene, _sum, fight.seat, "enemy", standing.theirs, clashes, winner == "enemy"),
        spark,
    )


def _standing(scene: RaceScene) -> _Standing | None:
    """From the events too, since the view has no battle once it is settled, nor a tie."""
    view = scene.view
    is_left = not view["battle"] and view["phase"] != DRAW
    card: BattleCard | None = view["battle"]
    totals: BattleTotals | None = view["battle"] and view["battle"]["totals"]
    seat, winner, by_allspark = view["turn"], None, False
    if is_left and not any(event.kind in _VERDICTS for event in scene.events):
        return None
    for event in reversed(scene.recent):
        if event.kind in _VERDICTS:
            seat, winner = event.facts["seat"], _VERDICTS[event.kind]
            by_allspark = bool((won := events.BATTLE_WON.of(event)) and won["allspark"])
        elif both := events.TOTALS.of(event):
            card, totals = {"enemy": both["enemy"], "bonus": both["bonus"]}, both
            break
        elif turned := events.TURNED_OVER.of(event):
            card = turned
            break
        elif event.kind == events.SPUN.name or (event.kind in _BEFORE_A_BATTLE and not is_left):
            break
    if not card:
        return None
    ours = _Sum(view["spin"]["value"] if view["spin"] else None)
    theirs = _Sum(None, card["bonus"])
    if totals:
        ours = _Sum(totals["spin"], totals["energon"])
        theirs = _Sum(totals["enemy_spin"], card["bonus"])
    fight = Fight("battle", seat, card["enemy"], is_left)
    return _Standing(fight, card["bonus"], ours, theirs, winner, by_allspark)


def _fighters(
    scene: RaceScene, fight: Fight, winner: Spinner | None, is_new: bool, wait: int
) -> Markup:
    if not winner:
        return stage.fighters(scene, fight, "stands", "stands", wait)
    deeds: tuple[Deed, Deed] = ("strikes", "falls") if is_new else ("stands", "has fallen")
    ours, theirs = deeds if winner == "autobot" else deeds[::-1]
    blow = stage.blow("battle", "enemy" if winner == "autobot" else "autobot", wait)
    return stage.fighters(scene, fight, ours, theirs, wait) + blow


def _card(scene: RaceScene, enemy: str, bonus: int, is_gone: bool, is_new: bool) -> Markup:
    """Once it is won or lost, it stays only until the winner has been seen."""
    face = tag(
        "g",
        card_image(scene, battle_card_name(enemy, bonus), 104),
        class_=classes("prize", is_left=is_gone),
        data_effect=is_new and ("linger" if is_gone else "flip"),
        data_wait=is_gone and CARD_FLIES,
    )
    return piece(BATTLE_CARD, -34, -112, face, data_why=_WHY_NOT, aria_hidden="true")


def _dial(scene: RaceScene, fight: Fight, side: Spinner, spin: int | None, spins: bool) -> Markup:
    return stage.dial(scene, fight, side, 140 if scene.narrow else 68, spin, spins)


def _sum(
    scene: RaceScene, seat: int, side: Spinner, figures: _Sum, clashes: bool, has_won: bool
) -> Markup:
    """The total, and the numbers that make it up."""

    def terms() -> Iterator[Markup]:
        x, y = (SIDES[side] * 146, 42) if scene.narrow else (SIDES[side] * 42, 106)
        colour = palette.PINK if side == "autobot" else palette.SILVER
        first = _term("?" if spin is None else spin, palette.PAPER)
        yield piece(f"{side} spin {spin}", x - 19, y, first)
        yield piece(
            f"{side} adds {extra}",
            x + 19,
            y,
            _term(f"+{extra}", colour),
            data_from=BATTLE_CARD if side == "enemy" else None,
        )

    spin, extra = figures
    total = None if spin is None else spin + extra
    x, radius = (SIDES[side] * 50, 36) if scene.narrow else (SIDES[side] * 43, 32)
    wait = _ADDS_UP if extra else None
    shown = [
        piece(f"{side} total {total}", x, 48, stage.figure(side, total, radius), data_wait=wait)
    ]
    if has_won and total is not None:
        starred = stage.winning_figure(total, radius)
        shown.append(piece(f"{side} wins", x, 48, starred, data_wait=clashes and _STRIKES))
    clash = tag(
        "g", shown, class_=f"total {side}", data_effect=clashes and "charge", data_wait=_CLASHES
    )
    return tag("g", terms() if extra else None, clash, aria_hidden="true")


def _term(text: str | int, colour: str) -> Markup:
    return fragment(panel(36, 34, 7, fill=colour), label(text, 24, palette.INK, width=32))


def _allspark(scene: RaceScene) -> Markup:
    return piece("allspark played", -46, 52, card_image(scene, ALLSPARK, 110), aria_hidden="true")
