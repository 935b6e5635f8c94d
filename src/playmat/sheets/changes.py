"""Finds the cards that differ between two sets."""

from playmat.sdk.components import Row, Sections
from playmat.sheets.components import CARDS, NAME


def changed_cards(old: Sections, new: Sections) -> list[str]:
    """The names of the cards that are new, or differ in any cell. A board has none."""
    was = {_name(row): row for row in old.get(CARDS, ())}
    return [_name(row) for row in new.get(CARDS, ()) if was.get(_name(row)) != row]


def _name(row: Row) -> str:
    return str(row.get(NAME.name, ""))
