"""What the coach asks of a game: how good each choice is, and why."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from random import Random
from typing import Generic, NamedTuple

from playmat.core.state import Action
from playmat.sdk.bot import S
from playmat.sdk.wording import Wording


class Analysis(NamedTuple):
    chances: Mapping[Action, float]
    """The seat's chance of winning after each action that was weighed, the best first."""
    exact: bool = False
    """The figures are worked out in full for best play, and are not estimates."""
    sequel: tuple[Action, ...] = ()
    """The actions that follow the best one, where a player makes them all as one move."""
    played: Action | None = None
    """In a review, the action with which the best one is to be compared."""

    @property
    def run(self) -> tuple[Action, ...]:
        return (self.best, *self.sequel)

    @property
    def best(self) -> Action:
        return next(iter(self.chances))


class Analyst(ABC, Generic[S]):
    """In every chance of winning, a draw counts as an equal share of a win."""

    def prepare(self) -> None:
        """Do now any slow work that the first analysis would do, such as compiling a search."""

    @abstractmethod
    def analyse(self, state: S, rng: Random, played: Action | None = None) -> Analysis:
        """Weigh the choices of the seat to act, from what it can see, in about a second.

        A review asks about every decision of a game, and names the action that was `played`. That
        one is then among those weighed, and the answer takes some hundredths of a second.
        """

    def completes(self, state: S, previous: Action, action: Action) -> bool:
        """Whether an action is made as one move with the same seat's action just before it."""
        return False

    @abstractmethod
    def reason(self, state: S, analysis: Analysis, wording: Wording) -> str:
        """Why the best action is best, in a sentence or two that the seat to act may be told."""

    @abstractmethod
    def chances(self, state: S) -> Sequence[float]:
        """Each seat's chance with every hand face up, quickly, whoever is to act. They sum to 1.

        A review draws these, and puts down to luck what a spin, a roll or a draw does to them.
        """
