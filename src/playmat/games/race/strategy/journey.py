"""One pawn's best way to the tower, worked backwards from it over every space and hand.

The pawn is alone on the path, draws from a full pile, and can split its Energon as it likes.
It weighs Battle cards against turns, and the work is done at once for several degrees of haste.
"""

from collections import Counter
from functools import lru_cache
from typing import Final, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from playmat.games.race.rules.board import RATCHET, RaceBoard
from playmat.games.race.strategy.hands import HandIndex

_HASTES: Final = (0.3, 0.03, 1.0)
"""How many Battle cards a turn is worth. The first is the usual rate."""
_MOST_TRIES: Final = 12
_SETTLED: Final = 0.005
_CACHE_SIZE: Final = 512

Prospects: TypeAlias = NDArray[np.float64]
"""The cards still to win, the turns still to begin and their square, by haste and hand."""
Ahead: TypeAlias = tuple[int, ...]
"""The locations ahead of the pawn that still have cards."""
Bonuses: TypeAlias = tuple[tuple[int, float], ...]
"""What a location's top card may add, with the odds."""

_HASTE: Final = np.array(_HASTES)[:, None]
_A_CARD: Final = np.array([1.0, 0, 0])[:, None, None]


class Course(NamedTuple):
    """All that a journey depends on."""

    board: RaceBoard
    battle_energon: bool
    bridge_draw: bool
    may_always_battle_again: bool


class SpaceProspects(NamedTuple):
    """The prospects on one space, at each point of a turn."""

    turn: Prospects
    spin: Prospects
    draw: Prospects


class ZoneProspects(NamedTuple):
    """The prospects in a Battle Zone, for a pawn that has no card from it yet."""

    stage: SpaceProspects
    battle: Prospects
    against: dict[int, Prospects]
    """Once a card with this bonus is turned over."""


class Journey:
    """A lone pawn's prospects on any space, each worked out when it is first asked for."""

    def __init__(self, course: Course) -> None:
        self.course, self.board = course, course.board
        cards = dict(self.board.power_cards)
        self.hands = hands = HandIndex(list(cards))
        size = sum(cards.values())
        self._ratchet = cards.pop(RATCHET, 0) / size if size else 0.0
        self._draws = [(hands.plus(card), count / size) for card, count in cards.items()]
        self._paying = [hands.less(energon) for energon in range(hands.most_energon + 2)]
        self._sparking, self._bridging = hands.less(allsparks=1), hands.less(bridges=1)
        self._arrived: Prospects = np.zeros((3, len(_HASTES), hands.count))
        self._leg = lru_cache(_CACHE_SIZE)(self._new_leg)
        self.zone = lru_cache(_CACHE_SIZE)(self._zone_prospects)

    def stage(self, space: int, ahead: Ahead) -> SpaceProspects:
        """For a pawn with no battle to fight where it stands."""
        return self._leg(ahead).stage(space)

    def _new_leg(self, ahead: Ahead) -> "_Leg":
        if not ahead:
            return _Leg(self, self.board.tower, self._arrived)
        location = self.board.locations[ahead[0]]
        bonuses = tuple((bonus, 1 / len(location.bonuses)) for bonus in location.bonuses)
        return _Leg(self, location.space, self.zone(location.space, bonuses, ahead[1:]).battle)

    def draw(self, next_turn: Prospects, extra_turn: Prospects) -> Prospects:
        """RACE-15, RACE-16: a card for the next turn, or Ratchet Helps and another turn now."""
        if not (self._draws or self._ratchet):
            return _a_turn_later(next_turn)
        later, drawn = _a_turn_later(next_turn), self._ratchet * extra_turn
        for hands, odds in self._draws:
            drawn += odds * later[..., hands]
        return drawn

    def or_energon(self, staying: Prospects, energon: int, bought: Prospects) -> Prospects:
        if energon > self.hands.most_energon:
            return staying
        return _better(staying, bought[..., self._paying[energon]], self.hands.energon >= energon)

    def or_bridge(self, walking: Prospects, bridged: Prospects) -> Prospects:
        return _better(walking, bridged[..., self._bridging], self.hands.bridges > 0)

    def _zone_prospects(self, space: int, bonuses: Bonuses, ahead: Ahead) -> ZoneProspects:
        """RACE-16, RACE-17: a loser may get another try, so each pass allows for one more."""
        onward = self.stage(space, ahead)
        won, stage = onward.draw + _A_CARD, onward
        for _ in range(_MOST_TRIES):
            against = {bonus: self._fight(bonus, won, stage.draw) for bonus, _ in bonuses}
            battle = np.sum([odds * against[bonus] for bonus, odds in bonuses], axis=0)
            again = _better(onward.turn, battle)
            turn = again if self.course.may_always_battle_again else onward.turn
            before, stage = stage, SpaceProspects(turn, onward.spin, self.draw(turn, again))
            if np.max(_worth(stage.draw) - _worth(before.draw)) < _SETTLED:
                break
        return ZoneProspects(stage, battle, against)

    def _fight(self, bonus: int, won: Prospects, lost: Prospects) -> Prospects:
        """RACE-11 to RACE-13, with Power cards kept until the spins are seen."""
        leads = Counter(
            min(ours - theirs - bonus, 1)
            for ours in self.board.autobot_spinner
            for theirs in self.board.enemy_spinner
        )
        spins, ties = leads.total(), leads.pop(0, 0)
        decided = leads.pop(1, 0) * won
        for lead, count in leads.items():
            decided += count * self._or_power_cards(lost, lead, won)
        decided /= spins - ties
        return decided + ties / spins * (self._or_power_cards(decided, 0, won) - decided)

    def _or_power_cards(self, accepted: Prospects, lead: int, won: Prospects) -> Prospects:
        best = _better(accepted, won[..., self._sparking], self.hands.allsparks > 0)
        return self.or_energon(best, 1 - lead, won) if self.course.battle_energon else best


class _Leg:
    """The spaces that lead to one stop, worked out backwards as far as they are asked for."""

    def __init__(self, journey: Journey, stop: int, arrival: Prospects) -> None:
        self.journey, self.stop, self.arrival = journey, stop, arrival
        self._stages: dict[int, SpaceProspects] = {}
        self._reached = {stop: arrival}
        """For a spin that reaches a space, when Energon may still take the pawn further."""

    def stage(self, space: int) -> SpaceProspects:
        while space not in self._stages:
            self._work_out(self.stop - 1 - len(self._stages))
        return self._stages[space]

    def _work_out(self, space: int) -> None:
        """RACE-6, RACE-7, RACE-10: spin, and then think about Energon or a Space Bridge."""
        journey, bridged = self.journey, self._bridged(space)
        spinner = journey.board.autobot_spinner
        landings = Counter(min(space + spin, self.stop) for spin in spinner)
        moves = [
            count * journey.or_bridge(self._reached[landing], bridged)
            for landing, count in landings.items()
        ]
        turn = np.sum(moves, axis=0) / len(spinner)
        draw = journey.draw(turn, turn)
        self._reached[space] = journey.or_energon(draw, 1, self._reached[space + 1])
        self._stages[space] = SpaceProspects(turn, turn, draw)

    def _bridged(self, start: int) -> Prospects:
        spaces = (location.space for location in self.journey.board.locations)
        landing = next((space for space in spaces if space > start), self.stop)
        if landing == self.stop:
            return self.arrival
        empty = self._stages[landing]
        return empty.draw if self.journey.course.bridge_draw else _a_turn_later(empty.turn)


def _worth(prospects: Prospects) -> NDArray[np.float64]:
    cards, turns, _ = prospects
    return np.asarray(cards - _HASTE * turns)


def _better(
    usual: Prospects, other: Prospects, allowed: NDArray[np.bool_] | bool = True
) -> Prospects:
    return np.where(allowed & (_worth(other) > _worth(usual)), other, usual)


def _a_turn_later(prospects: Prospects) -> Prospects:
    cards, turns, squared = prospects
    return np.array([cards, turns + 1, squared + 2 * turns + 1])


@lru_cache(maxsize=4)
def journey_over(course: Course) -> Journey:
    return Journey(course)
