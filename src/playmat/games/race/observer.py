"""The race as numbers."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from playmat.core.state import View
from playmat.games.race.rules import actions
from playmat.games.race.rules.board import CARDS_AT_A_LOCATION, energon_in
from playmat.sdk.observer import Observer, Parts, marked, one_hot, share

if TYPE_CHECKING:
    from playmat.games.race.game import Race

_CHOOSING: Final = (
    actions.BEFORE_MOVE,
    actions.AFTER_MOVE_SPIN,
    actions.BEFORE_BATTLE,
    actions.AFTER_BATTLE_SPINS,
)


class RaceObserver(Observer):
    def __init__(self, game: Race) -> None:
        super().__init__(game)
        self._board = board = game.setup.board
        self._actions = game.all_actions()
        self._bonus = max((max(place.bonuses) for place in board.locations), default=0)
        energon = max((energon_in(card) for card, _ in board.power_cards), default=0)
        self._total = max(
            max(board.autobot_spinner) + 3 * energon, max(board.enemy_spinner) + self._bonus
        )
        """One scale for spins and totals, so that they can be compared."""

    def observe(self, view: View, seat: int) -> Parts:
        board, order = self._board, self.seats_from(seat)
        spin, battle, scorer = view["spin"] or {}, view["battle"] or {}, view["megatron"]["scorer"]
        totals, landings = battle.get("totals") or {}, view["landings"]
        parts = {
            "turn": one_hot(view["turn"], order),
            "phase": one_hot(view["phase"], _CHOOSING),
            "spin": [share(spin.get(key, 0), self._total) for key in ("value", "energon")],
            "battle": [
                float(bool(battle)),
                share(battle.get("bonus", 0), self._total),
                *(share(totals.get(key, 0), self._total) for key in ("total", "enemy_total")),
            ],
            "megatron": [float(scorer is not None), share(scorer or 0, board.mark)],
            "landings": [
                share(landings[action]["to"], board.tower) if action in landings else 0.0
                for action in self._actions
            ],
            "locations": [number for each in view["locations"] for number in self._location(each)],
            "discards": [share(view["discards"][card], count) for card, count in board.power_cards],
        }
        for place, each in enumerate(order):
            parts |= self._pawn(f"rival_{place}" if place else "own", view["seats"][each], order)
        return parts

    def _pawn(self, side: str, pawn: View, order: list[int]) -> Parts:
        board, hand = self._board, pawn["power_cards"]
        beaten = [card["enemy"] for card in pawn["battle_cards"]]
        return {
            f"{side}_progress": [share(pawn["space"], board.tower)],
            f"{side}_space": one_hot(pawn["space"], range(board.tower + 1)),
            f"{side}_power_cards": [share(hand.count(card), n) for card, n in board.power_cards],
            f"{side}_battle_cards": marked(beaten, [place.name for place in board.locations]),
            f"{side}_waiting_for": marked(pawn["waiting_for"], order),
        }

    def _location(self, location: View) -> list[float]:
        """How many cards lie there, how many of them are known, and the mean bonuses."""
        known, unseen = location["known"], location["unseen"]
        return [
            share(location["pile"], CARDS_AT_A_LOCATION),
            share(len(known), CARDS_AT_A_LOCATION),
            share(sum(known), len(known) * self._bonus),
            share(sum(unseen), len(unseen) * self._bonus),
        ]
