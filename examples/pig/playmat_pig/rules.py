"""The rules. The die is a player, `CHANCE`, so they hold no random generator."""

import copy
from typing import Any, Self, TypedDict

from playmat import CHANCE, Outcome, State
from playmat.plugin import EventKind, Game

FACES = {f"rolls {face}": face for face in range(1, 7)}


class Roll(TypedDict):
    seat: int
    face: int


class Hold(TypedDict):
    seat: int
    pot: int


ROLLED, HELD = EventKind("rolled", Roll), EventKind("held", Hold)


class PigState(State):
    def __init__(self, game: Game, goal: int) -> None:
        self.game, self.to_act, self.outcome, self.events = game, 0, None, None
        self.goal, self.scores = goal, [0] * game.players
        self.turn = self.pot = self.die = 0

    def legal_actions(self) -> list[str]:
        if self.to_act is CHANCE:
            return list(FACES)
        if self.is_over:
            return []
        return ["roll", "hold"] if self.pot else ["roll"]

    def chance_outcomes(self) -> list[tuple[str, float]]:
        return [(name, 1 / 6) for name in FACES] if self.to_act is CHANCE else []

    def apply(self, action: str) -> None:
        if action not in self.legal_actions():
            raise self.refusal(action)
        if action == "roll":
            self.to_act = CHANCE
        elif action == "hold":
            self.tell(HELD, seat=self.turn, pot=self.pot)
            self._end_turn(gain=self.pot)
        else:
            self._roll(FACES[action])

    def copy(self) -> Self:
        twin = copy.copy(self)
        twin.scores = self.scores.copy()
        return twin

    def view(self, seat: int | None) -> dict[str, Any]:
        return {"scores": self.scores.copy(), "turn": self.turn, "pot": self.pot, "die": self.die}

    def _roll(self, face: int) -> None:
        self.tell(ROLLED, seat=self.turn, face=face)
        self.die, self.pot, self.to_act = face, self.pot + face, self.turn
        if face == 1:
            self._end_turn(gain=0)
        elif self.scores[self.turn] + self.pot >= self.goal:
            winner = self.turn
            self._end_turn(gain=self.pot)
            self.to_act, self.outcome = None, Outcome((winner,), "first to the goal")

    def _end_turn(self, gain: int) -> None:
        self.scores[self.turn] += gain
        self.pot = 0
        self.to_act = self.turn = (self.turn + 1) % len(self.scores)
