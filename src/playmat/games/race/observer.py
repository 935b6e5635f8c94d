"""Turns a view of the race into numbers, for learning agents."""

from playmat.games.race.game import Race
from playmat.games.race.rules.board import CARDS_AT_A_LOCATION, energon_in
from playmat.games.race.rules.phases import CHOOSING
from playmat.games.race.rules.view import LocationView, PawnView, RaceView
from playmat.sdk.observer import Observer, Parts, marked, one_hot, share


class RaceObserver(Observer[RaceView]):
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

    def observe(self, view: RaceView, seat: int) -> Parts:
        board, order = self._board, self.seats_from(seat)
        spin, battle, scorer = view["spin"], view["battle"], view["megatron"]["scorer"]
        totals, landings = battle["totals"] if battle else None, view["landings"]
        spun = (spin["value"], spin["energon"]) if spin else (0, 0)
        sums = (totals["total"], totals["enemy_total"]) if totals else (0, 0)
        fought = (battle["bonus"] if battle else 0, *sums)
        parts = {
            "turn": one_hot(view["turn"], order),
            "phase": one_hot(view["phase"], CHOOSING),
            "spin": [share(number, self._total) for number in spun],
            "battle": [float(bool(battle)), *(share(number, self._total) for number in fought)],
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

    def _pawn(self, side: str, pawn: PawnView, order: list[int]) -> Parts:
        board, hand = self._board, pawn["power_cards"]
        beaten = [card["enemy"] for card in pawn["battle_cards"]]
        return {
            f"{side}_progress": [share(pawn["space"], board.tower)],
            f"{side}_space": one_hot(pawn["space"], range(board.tower + 1)),
            f"{side}_power_cards": [share(hand.count(card), n) for card, n in board.power_cards],
            f"{side}_battle_cards": marked(beaten, [place.name for place in board.locations]),
            f"{side}_waiting_for": marked(pawn["waiting_for"], order),
        }

    def _location(self, location: LocationView) -> list[float]:
        """How many cards lie there, how many of them are known, and the mean bonuses."""
        known, unseen = location["known"], location["unseen"]
        return [
            share(location["pile"], CARDS_AT_A_LOCATION),
            share(len(known), CARDS_AT_A_LOCATION),
            share(sum(known), len(known) * self._bonus),
            share(sum(unseen), len(unseen) * self._bonus),
        ]
