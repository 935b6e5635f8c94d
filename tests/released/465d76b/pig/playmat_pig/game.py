"""What Playmat is told of the game. Its words and its boards are optional."""

from collections.abc import Sequence
from typing import Annotated, Any, Literal

from playmat.plugin import About, Event, Game, Options, Wording
from playmat_pig.picture import PigPicture
from playmat_pig.rules import FACES, PigState


class PigOptions(Options):
    goal: Annotated[Literal[20, 50, 100], About("Goal", "The score that wins.")] = 50


class PigWording(Wording):
    def event(self, event: Event) -> str:
        name = self.names[event.facts["seat"]]
        match event.kind, event.facts:
            case "rolled", {"face": 1}:
                return f"{name} rolls a 1, and loses the pot."
            case "rolled", {"face": face}:
                return f"{name} rolls a {face}."
            case "held", {"pot": pot}:
                return f"{name} holds, and scores {pot}."
        return super().event(event)


class Pig(Game):
    id = "pig"
    title = "Pig"
    summary = "Roll as often as you dare, but a 1 loses the pot."
    options_type = PigOptions
    options: PigOptions

    def new_state(self) -> PigState:
        return PigState(self)

    def all_actions(self) -> Sequence[str]:
        return ("roll", "hold")

    def all_chance_outcomes(self) -> Sequence[str]:
        return tuple(FACES)

    def wording(self, names: Sequence[str]) -> PigWording:
        return PigWording(names)

    def terminal_board(self, view: dict[str, Any], names: Sequence[str]) -> str:
        scores = (f"{name}: {score}" for name, score in zip(names, view["scores"], strict=True))
        return "\n".join([*scores, f"In the pot: {view['pot']}. The goal is {self.options.goal}."])

    def picture(self) -> PigPicture:
        return PigPicture(self.options.goal)
