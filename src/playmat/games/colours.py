"""Games for two in which red plays purple, and the players choose which colour starts."""

from functools import cached_property
from typing import Final, Literal, TypeAlias

from playmat.core.options import About
from playmat.sdk.game import Game

Colour: TypeAlias = Literal["red", "purple"]
FACTIONS: Final = {"red": "autobot", "purple": "decepticon"}


def about_first_colour(label: str, description: str, rule: str) -> About:
    """The note for a `ColouredGame`'s option `first`."""
    choices = {"red": "Red Autobots", "purple": "Purple Decepticons"}
    return About(label, description, rule, choices, first_seats_side=True)


class ColouredGame(Game):
    """A game whose option `first` gives the first seat's colour."""

    @cached_property
    def colours(self) -> tuple[Colour, Colour]:
        """Each seat's."""
        return ("red", "purple") if dict(self.options)["first"] == "red" else ("purple", "red")

    def seat_names(self) -> list[str]:
        return [colour.title() for colour in self.colours]
