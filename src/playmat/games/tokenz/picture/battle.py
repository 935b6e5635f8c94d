"""The battle that is on show. The rules clear a decided one at once, so events bring it back."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import dropwhile, islice, takewhile
from typing import NamedTuple, TypeAlias

from markupsafe import Markup

from playmat.art.markup import written_attributes
from playmat.core.events import Event
from playmat.games.tokenz.rules import events
from playmat.games.tokenz.rules.cards import ATTACK, DEFENSE, Role, RoleStats, TokenZCard
from playmat.games.tokenz.rules.phases import LAY, OVER, ROLL
from playmat.games.tokenz.rules.view import TokenZView
from playmat.sdk.picture import Scene

TokenZScene: TypeAlias = Scene[TokenZView]


@dataclass
class ShownFighter:
    """One seat's cards, roll and total in the battle."""

    seat: int
    role: Role | None
    laid: Sequence[TokenZCard]
    side: RoleStats | None
    """Of the top card. None while that is only left over from a tie."""
    after: Markup
    """The attribute that holds an element back, if the roll is made in this very frame."""
    effect: Markup
    """The attribute that then rolls the dice. Both are parts, so what bears them is not resent."""
    roll: int | None = None
    total: int | None = None
    special: events.Special | None = None

    @property
    def strength(self) -> int:
        return self.side.strength if self.side else 0


class ShownBattle(NamedTuple):
    fighters: Sequence[ShownFighter]
    spoils: events.Spoils | None
    tie: events.TiedBattle | None

    @property
    def winner(self) -> int | None:
        return self.spoils["seat"] if self.spoils else None


def latest_roll(seen: Sequence[Event]) -> events.DiceRoll | None:
    return events.ROLLED.latest(seen) or events.ROLLED_FOR_ROLE.latest(seen)


def battle_on_show(scene: TokenZScene, cards: Mapping[str, TokenZCard]) -> ShownBattle:
    view, tie = scene.view, events.TIED.latest(scene.events)
    spoils = events.COLLECTED.latest(scene.recent if view["phase"] == OVER else scene.events)
    fight = _fight(scene.recent, spoils or tie)
    rolls = events.ROLLED.among(fight)
    attacker = rolls[-1]["seat"] if rolls else view["attacker"]
    fighters, roll = [], latest_roll(scene.events)
    for seat, names in enumerate(_laid(view, spoils)):
        laid = [cards[name] for name in names]
        role: Role | None = None if attacker is None else ATTACK if seat == attacker else DEFENSE
        has_laid = view["phase"] == LAY and seat == attacker != view["turn"]
        fights = spoils or tie or view["phase"] == ROLL or has_laid
        side = laid[-1].side(role) if role and fights else None
        rolls_now = roll is not None and roll["seat"] == seat
        after = _attribute(scene, seat, "data_after", rolls_now and "roll")
        effect = _attribute(scene, seat, "data_effect", rolls_now and "roll")
        fighters.append(ShownFighter(seat, role, laid, side, after, effect))
    for event in reversed(fight):
        if rolled := events.ROLLED.of(event):
            fighter = fighters[rolled["seat"]]
            fighter.roll, fighter.total = rolled["roll"], rolled["total"]
        elif special := events.SPECIAL.of(event):
            fighter = fighters[special["seat"]]
            fighter.special, fighter.total = special, special["new_total"]
    if attacker is None:
        level = events.ROLLED_LEVEL.latest(scene.events)
        for fighter, player in zip(fighters, view["players"], strict=True):
            fighter.roll = level["roll"] if level else player["roll"]
    return ShownBattle(fighters, spoils, tie)


def _attribute(scene: TokenZScene, seat: int, name: str, value: object) -> Markup:
    return scene.part((name, seat), value, lambda: written_attributes(**{name: value}))


def _fight(recent: Sequence[Event], result: object) -> list[Event]:
    """The rolls and specials that led to a result, or else that have none yet, the latest first."""
    backwards, kinds = reversed(recent), (events.ROLLED.name, events.SPECIAL.name)
    before = islice(dropwhile(lambda event: event.facts is not result, backwards), 1, None)
    return list(takewhile(lambda event: event.kind in kinds, before if result else backwards))


def _laid(view: TokenZView, spoils: events.Spoils | None) -> list[list[str]]:
    if spoils:
        half = len(spoils["cards"]) // 2
        return [spoils["cards"][:half], spoils["cards"][half:]]
    return [[card["name"] for card in player["laid"]] for player in view["players"]]
