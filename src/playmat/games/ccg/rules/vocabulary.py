"""CCG-42: all that a card can say. Each word's docstring shows its controlled English.

A card's text is a series of abilities, which are built from targets, conditions and effects.
"You" and "friendly" mean the card's owner, and "enemy" means every other player.
"""

from __future__ import annotations

from dataclasses import dataclass
from enum import StrEnum
from typing import TypeAlias, dataclass_transform


@dataclass_transform(frozen_default=True)
class CardWord:
    """A word of the vocabulary. Each subclass is a frozen dataclass."""

    def __init_subclass__(cls) -> None:
        dataclass(frozen=True)(cls)


def as_data(value: object) -> object:
    """JSON data. A word becomes its fields, with its class's name as `word`."""
    if isinstance(value, list | tuple):
        return [as_data(each) for each in value]
    if isinstance(value, CardWord):
        facts = {name: as_data(field) for name, field in vars(value).items()}
        return {"word": type(value).__name__, **facts}
    return value.value if isinstance(value, StrEnum) else value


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


class Characters(CardWord):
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


class Controls(CardWord):
    """`you have 3 or more transformed Autobot characters`. Disabled ones count only if named."""

    count: int
    faction: Faction | None = None
    status: Status | None = None


class HitPointsAtMost(CardWord):
    """`you have 20 or fewer hit points`."""

    amount: int


class EnergonAtLeast(CardWord):
    """`you have 8 or more energon`, after any cost is paid."""

    amount: int


class HoldsLocation(CardWord):
    """`the location is yours`."""


class ResourcesMatched(CardWord):
    """`an opponent has at least as many resources`. One that has just been played counts."""


Condition: TypeAlias = (
    Controls | HitPointsAtMost | EnergonAtLeast | HoldsLocation | ResourcesMatched
)


# What a character can have, or be given


class Stats(CardWord):
    """`+2 Strength and -1 Endurance`. No stat goes below 0, nor Leadership above 10."""

    strength: int = 0
    endurance: int = 0
    intelligence: int = 0
    leadership: int = 0


class Leadership(CardWord):
    """`Leadership` (CCG-18)."""


class SneakAttack(CardWord):
    """`Sneak Attack 3` (CCG-32). Several on one character add up to one strike."""

    damage: int


class GiantKiller(CardWord):
    """`Giant Killer`: its unit's battle damage to gestalts is not halved (CCG-36)."""


Keyword: TypeAlias = Leadership | SneakAttack | GiantKiller
Bonus: TypeAlias = Stats | Keyword


# Effects


class Damage(CardWord):
    """`deal 3 damage to an enemy character`. A chosen target may be one part of a gestalt."""

    amount: int
    target: Target


class Disable(CardWord):
    """`disable a transformed enemy character`."""

    target: Target


class Destroy(CardWord):
    """`destroy a disabled enemy character`."""

    target: Target


class Repair(CardWord):
    """`repair a disabled friendly character`: free, and at once, but it heals as in CCG-28."""

    target: Characters


class Transform(CardWord):
    """`transform an enemy character`: its whole unit changes mode, free, if all of it can."""

    target: Target


class Give(CardWord):
    """`give a friendly character +2 Strength until end of turn`, or a keyword."""

    target: Target
    bonus: Bonus


class Draw(CardWord):
    """`draw 2 cards`, `each player draws a card`."""

    count: int
    who: Players = Players.YOU


class Discard(CardWord):
    """`discard a card`, `an opponent discards 2 cards`. Whoever discards chooses."""

    count: int
    who: Players = Players.YOU


class Named(CardWord):
    """A card's name, in double quotes."""

    name: str


class PartOf(CardWord):
    """`a part of Devastator`."""

    gestalt: str


Wanted: TypeAlias = Named | PartOf | CardType
"""A type reads `an Equipment card`."""


class Search(CardWord):
    """`search your deck for a part of Devastator`. The card is shown, and goes to the hand."""

    wanted: Wanted


class Salvage(CardWord):
    """`return an Equipment card from your discard pile to your hand`. Never an event."""

    wanted: Wanted


class GainEnergon(CardWord):
    """`gain 3 energon`, `each player gains 2 energon`."""

    amount: int
    who: Players = Players.YOU


class DrainEnergon(CardWord):
    """`drain 2 energon from an opponent`: you gain as much as they lose."""

    amount: int
    who: Players = Players.OPPONENT


class GainHitPoints(CardWord):
    """`gain 4 hit points`. There is no upper limit."""

    amount: int
    who: Players = Players.YOU


class LoseHitPoints(CardWord):
    """`lose 2 hit points`, `each opponent loses 3 hit points`."""

    amount: int
    who: Players = Players.YOU


class RemoveLocation(CardWord):
    """`remove the location`. A Base returns to robot mode (CCG-34)."""


class DestroyEquipment(CardWord):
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


class Instant(CardWord):
    """An event's text: `Draw 2 cards.`, `If the location is yours, gain 3 energon.`"""

    effects: tuple[Effect, ...]
    condition: Condition | None = None


class Triggered(CardWord):
    """`When played: deal 3 damage to an enemy character.`, `When it blocks: if ..., ...`"""

    trigger: Trigger
    effects: tuple[Effect, ...]
    condition: Condition | None = None


class Paid(CardWord):
    """`Pay 2 energon: draw a card.` Once a turn, in its owner's Command or Battle phase."""

    cost: int
    effects: tuple[Effect, ...]


class Static(CardWord):
    """`Its bearer has +2 Strength.`, `While ..., each friendly character has Sneak Attack 1.`

    It holds while the card is in play and working. Its target is never a chosen one.
    """

    target: Target
    bonus: Bonus
    condition: Condition | None = None


class Yield(CardWord):
    """`Yields 2 energon.` On a resource (CCG-10)."""

    energon: int


class Capacity(CardWord):
    """`Capacity +2.` On a resource (CCG-10)."""

    energon: int


class NeedsNoOperator(CardWord):
    """`Needs no operator.` On Standalone equipment (CCG-41)."""


class FormGestalt(CardWord):
    """`Form Gestalt: Devastator, left leg.` On a part (CCG-35)."""

    gestalt: str
    part: str


class Combines(CardWord):
    """`Combines: "Left" and "Right".` On a gestalt card: its parts, by name (CCG-35)."""

    parts: tuple[str, ...]


class Rundown(CardWord):
    """`Rundown 12`, in an alternate mode (CCG-31)."""

    damage: int


class TransformedAttack(CardWord):
    """`Transformed Attack 6`, or `Transformed Attack 6 (draw a card)`, in an alternate mode.

    The effects happen each time that the character attacks in this mode (CCG-30).
    """

    damage: int
    effects: tuple[Effect, ...] = ()


ModeAbility: TypeAlias = Rundown | TransformedAttack | Keyword | Static | Triggered | Paid


class AltMode(CardWord):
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
