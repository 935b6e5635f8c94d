"""Turns a checkers view into numbers. Like moves' names, they are not turned for seat 1."""

from playmat.games.checkers.rules.state import QUIET_MOVES_EACH, REPETITIONS
from playmat.games.checkers.rules.view import CheckersView
from playmat.sdk.observer import Observer, Parts, one_hot, share


class CheckersObserver(Observer[CheckersView]):
    def observe(self, view: CheckersView, seat: int) -> Parts:
        squares, draw = view["board"].values(), view["draw"]
        return {
            "own_men": one_hot({"seat": seat, "king": False}, squares),
            "own_kings": one_hot({"seat": seat, "king": True}, squares),
            "enemy_men": one_hot({"seat": 1 - seat, "king": False}, squares),
            "enemy_kings": one_hot({"seat": 1 - seat, "king": True}, squares),
            "seat": one_hot(seat, (0, 1)),
            "own_turn": [float(view["turn"] == seat)],
            "draw": [
                share(draw["occurrences"] if draw else 0, REPETITIONS),
                share(draw["quiet_moves_each"] if draw else 0, QUIET_MOVES_EACH),
            ],
        }
