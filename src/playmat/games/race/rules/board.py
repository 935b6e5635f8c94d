"""RACE-5: everything that is printed on the board, the cards and the spinners."""

from collections import Counter
from dataclasses import dataclass
from typing import Any, Final, NamedTuple

CARDS_AT_A_LOCATION: Final = 3

# A Power card goes by the action that plays it.
BRIDGE: Final = "bridge"
RATCHET: Final = "ratchet"
ALLSPARK: Final = "allspark"
ENERGON: Final = "energon +"
TITLES: Final = {BRIDGE: "Space Bridge", RATCHET: "Ratchet Helps", ALLSPARK: "Allspark"}


def title(card: str) -> str:
    """What is printed on a Power card."""
    return TITLES.get(card) or card.capitalize()


def energon_in(card: str) -> int:
    """What a Power card adds to a spin."""
    return int(card.removeprefix(ENERGON)) if card.startswith(ENERGON) else 0


class Location(NamedTuple):
    """An enemy's Battle Zone, beside one space of the path."""

    name: str
    space: int
    bonuses: tuple[int, ...]
    """What each of its Battle cards adds to the enemy's spin."""


@dataclass(frozen=True)
class RaceBoard:
    autobot_spinner: tuple[int, ...]
    enemy_spinner: tuple[int, ...]
    power_cards: tuple[tuple[str, int], ...]
    """Each kind and its count, Energon first."""
    locations: tuple[Location, ...]
    tower: int
    """Megatron's space."""
    mark: int
    """Megatron's place on the sliding scorer."""

    def duel(self, bonus: int = 0) -> tuple[float, float]:
        """The chances that one pair of spins is won, and that it is lost."""
        leads = Counter(
            ours - theirs - bonus for ours in self.autobot_spinner for theirs in self.enemy_spinner
        )
        won = sum(count for lead, count in leads.items() if lead > 0)
        return won / leads.total(), (leads.total() - won - leads[0]) / leads.total()

    def as_data(self) -> dict[str, Any]:
        """The board as JSON data, in the shape of its file."""
        return {
            "spinners": {"autobot": list(self.autobot_spinner), "enemy": list(self.enemy_spinner)},
            "power_cards": {title(card): count for card, count in self.power_cards},
            "location": [
                {"name": name, "space": space, "battle_cards": list(bonuses)}
                for name, space, bonuses in self.locations
            ],
            "megatron": {"space": self.tower, "mark": self.mark},
        }
