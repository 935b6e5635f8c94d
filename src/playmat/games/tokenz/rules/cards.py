"""What a TokenZ card is (TZ-1), and the instructions that its specials can give (TZ-7)."""

from typing import Any, Final, NamedTuple

ATTACK: Final = "attack"
DEFENSE: Final = "defense"

REROLL: Final = "reroll"
OPPONENT_REROLLS: Final = "opponent rerolls"
ADD: Final = "add"
DOUBLE: Final = "double"
WIN: Final = "win"


class Effect(NamedTuple):
    verb: str
    """Empty if the side has no instruction."""
    amount: int = 0

    def __str__(self) -> str:
        return f"{ADD} {self.amount}" if self.verb == ADD else self.verb


class RoleStats(NamedTuple):
    """What a card does in one role."""

    strength: int
    specials: tuple[int, ...]
    effect: Effect


class TokenZCard(NamedTuple):
    name: str
    attack: RoleStats
    defense: RoleStats
    treasures: int
    copies: int
    flavour: str = ""
    picture: str = ""
    """The user's own, as a `data:` address."""

    def side(self, role: str) -> RoleStats:
        return self.attack if role == ATTACK else self.defense

    def face(self) -> dict[str, Any]:
        """All that counts in play, as JSON data under the names of a sheet's columns."""
        return {
            "name": self.name,
            "attack": self.attack.strength,
            "defense": self.defense.strength,
            "treasures": self.treasures,
            "attack_specials": list(self.attack.specials),
            "attack_effect": str(self.attack.effect),
            "defense_specials": list(self.defense.specials),
            "defense_effect": str(self.defense.effect),
        }

    def row(self) -> dict[str, Any]:
        extras = {"flavour": self.flavour, "picture": self.picture}
        given = {column: value for column, value in extras.items() if value}
        return {**self.face(), "count": self.copies, **given}
