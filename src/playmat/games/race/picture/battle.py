"""RACE-11 to RACE-14: a battle with an enemy. The spins add up, and the totals clash."""

from typing import Final, NamedTuple

from markupsafe import Markup

from playmat.art import palette
from playmat.art.markup import classes, tag
from playmat.art.shapes import panel
from playmat.games.race.picture import stage
from playmat.games.race.picture.faces import battle_card_name, card_image
from playmat.games.race.picture.layout import RaceScene, numeral, once, piece
from playmat.games.race.picture.stage import SIDES, Fight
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
_TERM: Final = panel(36, 34, 7, fill=palette.PAPER)
_EXTRA: Final = panel(36, 34, 7, fill=palette.PINK)
_WHY_NOT: Final = "Beat the enemy's total to win this Battle card."


class _Sum(NamedTuple):
    """One side's spin, and what Energon or the Battle card adds to it."""

    spin: int | None = None
    extra: int = 0


class _BattleStanding(NamedTuple):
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
    is_new = not kinds.isdisjoint(_VERDICTS) if winner else events.TURNED_OVER.name in kinds
    wait = _STRIKES * clashes if winner and is_new else None
    ours, theirs, is_in_use = standing.ours, standing.theirs, not winner
    y = 140 if scene.narrow else 68
    return stage.stage(
        scene,
        fight,
        scene.narrow,
        None,
        once(scene, stage.fighters, fight, winner, True, wait),
        once(scene, _card, fight.enemy, standing.bonus, bool(winner), is_new),
        once(scene, stage.dial, "autobot", y, ours.spin, spinning == "autobot", is_in_use),
        once(scene, stage.dial, "enemy", y, theirs.spin, spinning == "enemy", is_in_use),
        once(scene, stage.neighbour, fight.seat, y),
        once(scene, _terms, "autobot", ours) if ours.extra else None,
        once(scene, _terms, "enemy", theirs) if theirs.extra else None,
        once(scene, _total, "autobot", ours, clashes, winner == "autobot"),
        once(scene, _total, "enemy", theirs, clashes, winner == "enemy"),
        once(scene, _allspark) if standing.by_allspark else None,
    )


def _standing(scene: RaceScene) -> _BattleStanding | None:
    """From the events too, since the view has no battle once it is settled, nor a tie."""
    view = scene.view
    is_left = not view["battle"] and view["phase"] != DRAW
    # Only with no Power card to draw does the turn pass in the frame that settles a battle.
    if is_left and not events.NO_DRAW.latest(scene.events):
        return None
    card: BattleCard | None = view["battle"]
    totals: BattleTotals | None = view["battle"] and view["battle"]["totals"]
    seat, winner, by_allspark = view["turn"], None, False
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
        elif event.kind in (events.SPUN.name, events.MOVED.name):
            break
    if not card:
        return None
    ours = _Sum(view["spin"]["value"] if view["spin"] else None)
    theirs = _Sum(None, card["bonus"])
    if totals:
        ours = _Sum(totals["spin"], totals["energon"])
        theirs = _Sum(totals["enemy_spin"], card["bonus"])
    fight = Fight("battle", seat, card["enemy"], is_left)
    return _BattleStanding(fight, card["bonus"], ours, theirs, winner, by_allspark)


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


def _terms(scene: RaceScene, side: Spinner, figures: _Sum) -> Markup:
    """The numbers that make up a total. The enemy's bonus comes from its card."""
    (spin, extra), source = figures, side == "enemy" and BATTLE_CARD
    x, y = (SIDES[side] * 140, 38) if scene.narrow else (SIDES[side] * 42, 106)
    first = _TERM, numeral("?" if spin is None else spin, 24, 32, is_dark=True)
    second = _EXTRA, numeral(f"+{extra}", 24, 32, is_dark=True)
    spun = piece(f"{side} spin {spin}", x - 19, y, *first)
    return spun + piece(f"{side} adds {extra}", x + 19, y, *second, data_from=source)


def _total(scene: RaceScene, side: Spinner, figures: _Sum, clashes: bool, wins: bool) -> Markup:
    total = None if figures.spin is None else figures.spin + figures.extra
    x, radius = (SIDES[side] * 50, 36) if scene.narrow else (SIDES[side] * 43, 32)
    plain, wait = stage.number(scene, side, total, radius, False), _ADDS_UP * bool(figures.extra)
    shown = [piece(f"{side} total {total}", x, 48, plain, data_wait=wait or None)]
    if wins and total is not None:
        starred = stage.number(scene, side, total, radius, True)
        shown.append(
            piece(f"{side} wins with {total}", x, 48, starred, data_wait=clashes and _STRIKES)
        )
    clash = {"data_effect": "charge", "data_wait": _CLASHES} if clashes else {}
    return tag("g", shown, class_=f"total {side}", **clash)


def _allspark(scene: RaceScene) -> Markup:
    return piece("allspark played", -46, 52, card_image(scene, ALLSPARK, 110), aria_hidden="true")
