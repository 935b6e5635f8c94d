"""The columns of a card sheet. Rows are read here without parsing their text."""

import re
from collections.abc import Callable
from typing import Any, Final

from playmat import sheets
from playmat.core.errors import Checked, Problem
from playmat.core.text import fold, quoted
from playmat.games.ccg.rules.cards import MAX_LEADERSHIP, Card, Trait
from playmat.games.ccg.rules.vocabulary import CardType, Faction
from playmat.sheets import FLAVOUR, PICTURE, Column, Sheet, name, one_of, whole_number

MAX_CARDS: Final = 500
MAX_NUMBER: Final = 99

_BLANKS: Final = ("-", "none", "n/a")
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
    if fold(text) in (*_BLANKS, "neutral"):
        return Faction.OTHER
    return one_of(Faction)(text[:-1] if fold(text) in ("autobots", "decepticons") else text)


def _traits(text: str) -> frozenset[object]:
    if fold(text) in _BLANKS:
        return frozenset()
    typed = re.findall(r"triple[ _-]?changer|stand[ -]alone|[^\s,;/|&+]+", text, re.IGNORECASE)
    return frozenset(one_of(Trait)(word) for word in typed if fold(word) != "and")


def _number(most: int, blank: int | None = 0) -> Callable[[str], int | None]:
    parse = whole_number(0, most)
    return lambda text: blank if fold(text) in _BLANKS else parse(text)


def _text(text: str) -> str:
    return "" if fold(text) in _BLANKS else text


COLUMNS: Final = (
    Column("name", _card_name, ["card", "card name", "title"]),
    Column("type", _card_type, ["card type", "kind"]),
    Column("faction", _faction, ["allegiance", "side"], Faction.OTHER),
    Column("traits", _traits, ["trait", "subtype", "subtypes"], frozenset()),
    Column("cost", _number(MAX_NUMBER, blank=None), ["energon", "energon cost"], None),
    Column("repair", _number(MAX_NUMBER), ["repair cost"], 0),
    Column("strength", _number(MAX_NUMBER), ["str"], 0),
    Column("endurance", _number(MAX_NUMBER), ["end"], 0),
    Column("intelligence", _number(MAX_NUMBER), ["int"], 0),
    Column("leadership", _number(MAX_LEADERSHIP), ["ldr", "lead"], 0),
    Column("text", _text, ["card text", "rules", "rules text", "abilities", "ability"], ""),
    FLAVOUR,
    PICTURE,
)


def read_rows(source: object) -> Sheet:
    """A file, its text or data as rows. A sound one makes a card with no abilities."""
    sheet = sheets.read_sheet(source, COLUMNS)
    count = len(sheet.value)
    if count > MAX_CARDS:
        message = f"The sheet has {count:,} cards, and the limit is {MAX_CARDS}."
        return Checked([], [Problem(message)], [])
    if not count and not sheet.problems:
        sheet.problems.append(Problem("The sheet has no cards."))
    for number, values, _ in sheets.sound_rows(sheet):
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
