"""Checkers as numbers. The board is not turned for the second seat, as moves' names are not."""

from playmat.core.state import View
from playmat.games.checkers.rules.state import QUIET_MOVES_EACH, REPETITIONS
from playmat.sdk.observer import Observer, Parts, one_hot, share


class CheckersObserver(Observer):
    def observe(self, view: View, seat: int) -> Parts:
        squares, draw = view["board"].values(), view["draw"] or {}
        return {
            "own_men": one_hot({"seat": seat, "king": False}, squares),
            "own_kings": one_hot({"seat": seat, "king": True}, squares),
            "enemy_men": one_hot({"seat": 1 - seat, "king": False}, squares),
            "enemy_kings": one_hot({"seat": 1 - seat, "king": True}, squares),
            "seat": one_hot(seat, (0, 1)),
            "own_turn": [float(view["turn"] == seat)],
            "draw": [
                share(draw.get("occurrences", 0), REPETITIONS),
                share(draw.get("quiet_moves_each", 0), QUIET_MOVES_EACH),
            ],
        }
