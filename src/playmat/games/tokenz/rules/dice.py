"""The dice (TZ-2), and the times table that goes with them (TZ-14)."""

from collections import Counter
from collections.abc import Iterable
from itertools import product
from typing import Final, Literal, TypeAlias

DiceName: TypeAlias = Literal["d12", "2d6"]


class Dice:
    """Some dice that are rolled together, with the odds of each sum."""

    def __init__(self, name: DiceName, number: int, sides: int) -> None:
        ways = Counter(map(sum, product(range(1, sides + 1), repeat=number)))
        self.name = name
        self.odds = {roll: ways[roll] / ways.total() for roll in sorted(ways)}
        self.rolls = {f"roll {roll}": roll for roll in self.odds}
        """Each roll, by its name as a chance outcome."""
        self.outcomes = tuple(zip(self.rolls, self.odds.values(), strict=True))

    def times_table(self, strengths: Iterable[int]) -> dict[int, dict[int, int]]:
        """TZ-14: for each strength, the total that each roll makes."""
        return {strength: {roll: strength * roll for roll in self.odds} for strength in strengths}


DICE: Final[dict[DiceName, Dice]] = {"d12": Dice("d12", 1, 12), "2d6": Dice("2d6", 2, 6)}
