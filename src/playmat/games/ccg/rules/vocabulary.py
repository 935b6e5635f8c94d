"""CCG-42: all that a card can say. Each word's docstring shows its controlled English.

A card's text is a series of abilities, which are built from targets, conditions and effects.
"You" and "friendly" mean the card's owner, and "enemy" means every other player.
"""

from __future__ import annotations

from dataclasses import dataclass
from enum import StrEnum
from typing import TypeAlias


class CardType(StrEnum):
    """CCG-1."""

    CHARACTER = "Character"
    EQUIPMENT = "Equipment"
    EVENT = "Event"
    LOCATION = "Location"
    RESOURCE = "Resource"


class Faction(StrEnum):
    AUTOBOT = "Autobot"
    DECEPTICON = "Decepticon"
    OTHER = "Other"


# Targets


class Own(StrEnum):
    """Characters that a card names by their tie to it, so that nothing is chosen."""

    SELF = "this character"
    """On a character, or a Minicon in robot mode."""
    BEARER = "its bearer"
    """On standard equipment, or in a Minicon's alternate mode."""
    OPERATOR = "its operator"
    """On Standalone equipment."""
    UNIT = "each character in this unit"
    """The whole unit of the character itself, or of the bearer or operator."""


class Side(StrEnum):
    FRIENDLY = "friendly"
    ENEMY = "enemy"


class Status(StrEnum):
    ROBOT = "robot-mode"
    TRANSFORMED = "transformed"
    BATTLING = "battling"
    """In either unit of the battle that is being fought."""
    DISABLED = "disabled"
    """In a disable pile. Only `Repair` and `Destroy` take it, and no other filter reaches there."""


@dataclass(frozen=True, slots=True)
class Characters:
    """`an enemy character`, which is chosen, or `each transformed friendly Autobot character`."""

    each: bool = False
    side: Side | None = None
    faction: Faction | None = None
    status: Status | None = None


Target: TypeAlias = Own | Characters


class Players(StrEnum):
    YOU = "you"
    OPPONENT = "an opponent"
    """Chosen, if there is more than one."""
    EACH_OPPONENT = "each opponent"
    EACH_PLAYER = "each player"


# Conditions


@dataclass(frozen=True, slots=True)
class Controls:
    """`you have 3 or more transformed Autobot characters`. Disabled ones count only if named."""

    count: int
    faction: Faction | None = None
    status: Status | None = None


@dataclass(frozen=True, slots=True)
class HitPointsAtMost:
    """`you have 20 or fewer hit points`."""

    amount: int


@dataclass(frozen=True, slots=True)
class EnergonAtLeast:
    """`you have 8 or more energon`, after any cost is paid."""

    amount: int


@dataclass(frozen=True, slots=True)
class HoldsLocation:
    """`the location is yours`."""


@dataclass(frozen=True, slots=True)
class ResourcesMatched:
    """`an opponent has at least as many resources`. One that has just been played counts."""


Condition: TypeAlias = (
    Controls | HitPointsAtMost | EnergonAtLeast | HoldsLocation | ResourcesMatched
)


# What a character can have, or be given


@dataclass(frozen=True, slots=True)
class Stats:
    """`+2 Strength and -1 Endurance`. No stat goes below 0, nor Leadership above 10."""

    strength: int = 0
    endurance: int = 0
    intelligence: int = 0
    leadership: int = 0


@dataclass(frozen=True, slots=True)
class Leadership:
    """`Leadership` (CCG-18)."""


@dataclass(frozen=True, slots=True)
class SneakAttack:
    """`Sneak Attack 3` (CCG-32). Several on one character add up to one strike."""

    damage: int


@dataclass(frozen=True, slots=True)
class GiantKiller:
    """`Giant Killer`: its unit's battle damage to gestalts is not halved (CCG-36)."""


Keyword: TypeAlias = Leadership | SneakAttack | GiantKiller
Bonus: TypeAlias = Stats | Keyword


# Effects


@dataclass(frozen=True, slots=True)
class Damage:
    """`deal 3 damage to an enemy character`. A chosen target may be one part of a gestalt."""

    amount: int
    target: Target


@dataclass(frozen=True, slots=True)
class Disable:
    """`disable a transformed enemy character`."""

    target: Target


@dataclass(frozen=True, slots=True)
class Destroy:
    """`destroy a disabled enemy character`."""

    target: Target


@dataclass(frozen=True, slots=True)
class Repair:
    """`repair a disabled friendly character`: free, and at once, but it heals as in CCG-28."""

    target: Characters


@dataclass(frozen=True, slots=True)
class Transform:
    """`transform an enemy character`: its whole unit changes mode, free, if all of it can."""

    target: Target


@dataclass(frozen=True, slots=True)
class Give:
    """`give a friendly character +2 Strength until end of turn`, or a keyword."""

    target: Target
    bonus: Bonus


@dataclass(frozen=True, slots=True)
class Draw:
    """`draw 2 cards`, `each player draws a card`."""

    count: int
    who: Players = Players.YOU


@dataclass(frozen=True, slots=True)
class Discard:
    """`discard a card`, `an opponent discards 2 cards`. Whoever discards chooses."""

    count: int
    who: Players = Players.YOU


@dataclass(frozen=True, slots=True)
class Named:
    """`"Optimus Prime"`."""

    name: str


@dataclass(frozen=True, slots=True)
class PartOf:
    """`a part of Devastator`."""

    gestalt: str


Wanted: TypeAlias = Named | PartOf | CardType
"""A type reads `an Equipment card`."""


@dataclass(frozen=True, slots=True)
class Search:
    """`search your deck for a part of Devastator`. The card is shown, and goes to the hand."""

    wanted: Wanted


@dataclass(frozen=True, slots=True)
class Salvage:
    """`return an Equipment card from your discard pile to your hand`. Never an event."""

    wanted: Wanted


@dataclass(frozen=True, slots=True)
class GainEnergon:
    """`gain 3 energon`, `each player gains 2 energon`."""

    amount: int
    who: Players = Players.YOU


@dataclass(frozen=True, slots=True)
class DrainEnergon:
    """`drain 2 energon from an opponent`: you gain as much as they lose."""

    amount: int
    who: Players = Players.OPPONENT


@dataclass(frozen=True, slots=True)
class GainHitPoints:
    """`gain 4 hit points`. There is no upper limit."""

    amount: int
    who: Players = Players.YOU


@dataclass(frozen=True, slots=True)
class LoseHitPoints:
    """`lose 2 hit points`, `each opponent loses 3 hit points`."""

    amount: int
    who: Players = Players.YOU


@dataclass(frozen=True, slots=True)
class RemoveLocation:
    """`remove the location`. A Base returns to robot mode (CCG-34)."""


@dataclass(frozen=True, slots=True)
class DestroyEquipment:
    """`destroy a piece of enemy equipment`: standard, Standalone, or an attached Minicon."""

    side: Side | None = None


CharacterEffect: TypeAlias = Damage | Disable | Destroy | Repair | Transform | Give
PlayerEffect: TypeAlias = (
    Draw | Discard | GainEnergon | DrainEnergon | GainHitPoints | LoseHitPoints
)
Effect: TypeAlias = (
    CharacterEffect | PlayerEffect | Search | Salvage | RemoveLocation | DestroyEquipment
)
"""Effects in a series are joined by `, then`. Each chooses its own target, or does nothing."""


# Abilities


class Trigger(StrEnum):
    """On equipment, the ones about fighting and falling watch its bearer or operator."""

    PLAYED = "When played"
    """A gestalt is played each time that it forms."""
    ATTACKS = "When it attacks"
    BLOCKS = "When it blocks"
    WINS = "When it wins a battle"
    """A blocked battle that reached the totals, and only if it still stands."""
    DISABLED = "When it is disabled"
    TRANSFORMS = "When it transforms"
    """Into an alternate mode, by its owner's choice and not by a `Transform` effect."""
    TURN_STARTS = "At the start of your turn"


@dataclass(frozen=True, slots=True)
class Instant:
    """An event's text: `Draw 2 cards.`, `If the location is yours, gain 3 energon.`"""

    effects: tuple[Effect, ...]
    condition: Condition | None = None


@dataclass(frozen=True, slots=True)
class Triggered:
    """`When played: deal 3 damage to an enemy character.`, `When it blocks: if ..., ...`"""

    trigger: Trigger
    effects: tuple[Effect, ...]
    condition: Condition | None = None


@dataclass(frozen=True, slots=True)
class Paid:
    """`Pay 2 energon: draw a card.` Once a turn, in its owner's Command or Battle phase."""

    cost: int
    effects: tuple[Effect, ...]


@dataclass(frozen=True, slots=True)
class Static:
    """`Its bearer has +2 Strength.`, `While ..., each friendly character has Sneak Attack 1.`

    It holds while the card is in play and working. Its target is never a chosen one.
    """

    target: Target
    bonus: Bonus
    condition: Condition | None = None


@dataclass(frozen=True, slots=True)
class Yield:
    """`Yields 2 energon.` On a resource (CCG-10)."""

    energon: int


@dataclass(frozen=True, slots=True)
class Capacity:
    """`Capacity +2.` On a resource (CCG-10)."""

    energon: int


@dataclass(frozen=True, slots=True)
class NeedsNoOperator:
    """`Needs no operator.` On Standalone equipment (CCG-41)."""


@dataclass(frozen=True, slots=True)
class FormGestalt:
    """`Form Gestalt: Devastator, left leg.` On a part (CCG-35)."""

    gestalt: str
    part: str


@dataclass(frozen=True, slots=True)
class Combines:
    """`Combines: "Rack" and "Ruin".` On a gestalt card: its parts, by name (CCG-35)."""

    parts: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Rundown:
    """`Rundown 12`, in an alternate mode (CCG-31)."""

    damage: int


@dataclass(frozen=True, slots=True)
class TransformedAttack:
    """`Transformed Attack 6`, or `Transformed Attack 6 (draw a card)`, in an alternate mode.

    The effects happen each time that the character attacks in this mode (CCG-30).
    """

    damage: int
    effects: tuple[Effect, ...] = ()


ModeAbility: TypeAlias = Rundown | TransformedAttack | Keyword | Static | Triggered | Paid


@dataclass(frozen=True, slots=True)
class AltMode:
    """`T: Truck, Rundown 12.`, `T (2 energon): City, each friendly character has +1 Strength.`

    Its abilities, joined by `;`, work only in this mode. The card's others work in every mode.
    The cost is paid to enter the mode, and returning to robot mode is free (CCG-29).
    """

    name: str
    abilities: tuple[ModeAbility, ...] = ()
    cost: int = 0


Ability: TypeAlias = (
    Instant
    | Triggered
    | Paid
    | Static
    | Keyword
    | AltMode
    | Yield
    | Capacity
    | NeedsNoOperator
    | FormGestalt
    | Combines
)
