"""The battle that is on show. The rules clear a decided one at once, so events bring it back."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import takewhile
from typing import Final

from playmat.core.events import Event, Facts
from playmat.games.tokenz.rules.cards import ATTACK, DEFENSE, Role, RoleStats, TokenZCard
from playmat.games.tokenz.rules.phases import LAY, OVER, ROLL
from playmat.sdk.picture import Scene

ROLLS: Final = ("rolled", "rolled for role")


@dataclass
class Fighter:
    seat: int
    role: Role | None
    laid: Sequence[TokenZCard]
    side: RoleStats | None
    """Of the top card. None while that is only left over from a tie."""
    roll: int | None = None
    total: int | None = None
    special: Facts | None = None
    is_news: bool = False
    """The roll is made in this very frame."""

    @property
    def product(self) -> int | None:
        return self.side.strength * self.roll if self.side and self.roll else None


@dataclass
class Battle:
    fighters: Sequence[Fighter]
    result: Event | None
    """How it was `collected` or `tied`, once it has been."""

    @property
    def winner(self) -> int | None:
        is_won = self.result and self.result.kind == "collected"
        return self.result.facts["seat"] if self.result and is_won else None


def latest(events: Sequence[Event], *kinds: str) -> Event | None:
    return next((event for event in reversed(events) if event.kind in kinds), None)


def battle_on_show(scene: Scene, cards: Mapping[str, TokenZCard]) -> Battle:
    view = scene.view
    result = latest(scene.recent if view["phase"] == OVER else scene.events, "collected", "tied")
    fight = _fight(scene.recent, result)
    attacker = fight[0].facts["seat"] if fight else view["attacker"]
    fighters = []
    for seat, names in enumerate(_laid(scene, result)):
        laid = [cards[name] for name in names]
        role: Role | None = None if attacker is None else ATTACK if seat == attacker else DEFENSE
        has_laid = view["phase"] == LAY and seat == attacker != view["turn"]
        fights = result or view["phase"] == ROLL or has_laid
        fighters.append(Fighter(seat, role, laid, laid[-1].side(role) if role and fights else None))
    for event in fight:
        _follow(fighters[event.facts["seat"]], event)
    if attacker is None:
        level = latest(scene.events, "rolled level")
        for fighter, player in zip(fighters, view["players"], strict=True):
            fighter.roll = level.facts["roll"] if level else player["roll"]
    if roll := latest(scene.events, *ROLLS):
        fighters[roll.facts["seat"]].is_news = True
    return Battle(fighters, result)


def _fight(recent: Sequence[Event], result: Event | None) -> list[Event]:
    """The rolls and specials that led to a result, or else those that have none yet."""
    end = next((place for place, event in enumerate(recent) if event is result), len(recent))
    backwards = takewhile(lambda event: event.kind in ("rolled", "special"), reversed(recent[:end]))
    return list(backwards)[::-1]


def _laid(scene: Scene, result: Event | None) -> list[list[str]]:
    if result and result.kind == "collected":
        spoils = result.facts["cards"]
        return [spoils[: len(spoils) // 2], spoils[len(spoils) // 2 :]]
    return [[card["name"] for card in player["laid"]] for player in scene.view["players"]]


def _follow(fighter: Fighter, event: Event) -> None:
    if event.kind == "rolled":
        fighter.roll, fighter.total = event.facts["roll"], event.facts["total"]
    else:
        fighter.special, fighter.total = event.facts, event.facts["new_total"]
