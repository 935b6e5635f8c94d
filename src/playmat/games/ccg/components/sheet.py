"""The columns of a card sheet. Rows are read here without parsing their text."""

import re
from collections.abc import Iterable
from typing import Any, Final

from playmat.core.errors import Checked, Problem
from playmat.core.text import fold, quoted
from playmat.games.ccg.components.card_text.grammar import MAX_TEXT
from playmat.games.ccg.rules.cards import MAX_LEADERSHIP, Card, Trait
from playmat.games.ccg.rules.vocabulary import CardType, Faction
from playmat.sdk.components import Field, FieldKind
from playmat.sheets.cells import is_blank, name, one_of, whole_number
from playmat.sheets.columns import FLAVOUR, NAME, PICTURE, Column
from playmat.sheets.reader import Sheet, read_sheet, sound_rows

MAX_CARDS: Final = 500
MAX_NUMBER: Final = 99

_TYPES_ELSEWHERE: Final = {
    **dict.fromkeys(("creature", "unit", "robot", "bot", "hero", "ally"), CardType.CHARACTER),
    **dict.fromkeys(("artifact", "item", "weapon", "gear", "upgrade"), CardType.EQUIPMENT),
    **dict.fromkeys(("instant", "sorcery", "spell", "action"), CardType.EVENT),
    **dict.fromkeys(("place", "field", "terrain"), CardType.LOCATION),
    **dict.fromkeys(("land", "energy", "energon"), CardType.RESOURCE),
}


def _card_name(text: str) -> str:
    if "#" in name(text) or "@" in text:
        raise ValueError("A name cannot hold # or @, which tell copies and owners apart in play.")
    if not any(letter.isalnum() for letter in text):
        raise ValueError("A name needs a letter or a digit.")
    return text


def _card_type(text: str) -> object:
    if fold(text) in map(fold, Trait):
        raise ValueError(f"{quoted(text)} is not a type. It goes in the traits column.")
    if meant := _TYPES_ELSEWHERE.get(fold(text)):
        raise ValueError(f'{quoted(text)} is not a type in this game. Did you mean "{meant}"?')
    return one_of(CardType)(text)


def _faction(text: str) -> object:
    if is_blank(text) or fold(text) == "neutral":
        return Faction.OTHER
    return one_of(Faction)(text[:-1] if fold(text) in ("autobots", "decepticons") else text)


def _traits(text: str) -> frozenset[object]:
    if is_blank(text):
        return frozenset()
    typed = re.findall(r"triple[ _-]?changer|stand[ -]alone|[^\s,;/|&+]+", text, re.IGNORECASE)
    return frozenset(one_of(Trait)(word) for word in typed if fold(word) != "and")


def _number(
    name: str, meaning: str, *spellings: str, most: int = MAX_NUMBER, blank: int | None = 0
) -> Column:
    field = Field(name, name.capitalize(), "number", meaning, most=most)
    read = whole_number(0, most)
    return Column(field, lambda text: blank if is_blank(text) else read(text), spellings, blank)


def _choice(name: str, kind: FieldKind, meaning: str, choices: Iterable[str]) -> Field:
    return Field(name, name.capitalize(), kind, meaning, choices=tuple(map(str, choices)))


_TYPE = _choice("type", "choice", "What kind of card it is.", CardType)
_FACTION = _choice("faction", "choice", "Autobots and Decepticons never share a deck.", Faction)
_TRAITS = _choice("traits", "choices", "None, one or several.", Trait)
COLUMNS: Final = (
    NAME._replace(parse=_card_name),
    Column(_TYPE, _card_type, ["card type", "kind"]),
    Column(_FACTION, _faction, ["allegiance", "side"], Faction.OTHER),
    Column(_TRAITS, _traits, ["trait", "subtype", "subtypes"], frozenset()),
    _number(
        "cost", "Energon to play it. A resource is free.", "energon", "energon cost", blank=None
    ),
    _number("repair", "Energon to repair a character.", "repair cost"),
    _number("strength", "For characters and Minicons.", "str"),
    _number("endurance", "For characters and Minicons: at least 1.", "end"),
    _number("intelligence", "On equipment, the least that its bearer or operator needs.", "int"),
    _number("leadership", "For characters and Minicons.", "ldr", "lead", most=MAX_LEADERSHIP),
    Column(
        Field("text", "Text", "card_text", "What it does, in the game's phrases.", most=MAX_TEXT),
        lambda text: "" if is_blank(text) else text,
        ["card text", "rules", "rules text", "abilities", "ability"],
        default="",
    ),
    FLAVOUR,
    PICTURE,
)


def read_rows(source: object) -> Sheet:
    """A file, its text or data as rows. A sound one makes a card with no abilities."""
    sheet = read_sheet(source, COLUMNS)
    count = len(sheet.value)
    if count > MAX_CARDS:
        message = f"The sheet has {count:,} cards, and the limit is {MAX_CARDS}."
        return Checked([], [Problem(message)], [])
    if not count and not sheet.problems:
        sheet.problems.append(Problem("The sheet has no cards."))
    for number, values, _ in sound_rows(sheet):
        if values["cost"] is None and values["type"] is not CardType.RESOURCE:
            message = "There is no cost, so the card is free. Write 0 if it should be."
            sheet.warnings.append(Problem(message, number, "cost"))
        values["cost"] = values["cost"] or 0
    return sheet


def row_of(card: Card) -> dict[str, Any]:
    """A card as JSON data, which `read_rows` reads back."""
    columns = (column for column in COLUMNS if column is not PICTURE or card.picture)
    return {column.name: getattr(card, column.name) for column in columns} | {
        "type": card.type.value,
        "faction": card.faction.value,
        "traits": [trait.value for trait in Trait if trait in card.traits],
    }
