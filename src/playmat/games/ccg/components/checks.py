"""What `cards check` and `deck check` report."""

from collections.abc import Mapping
from pathlib import Path

from playmat.games.ccg.components.card_set import read_cards
from playmat.games.ccg.components.decks import read_deck
from playmat.games.ccg.components.sheet import row_of
from playmat.games.ccg.rules.cards import Card
from playmat.sdk.game import Check


def check_cards(file: Path) -> Check:
    """A row is one card, so each count is 1. Deck lists say how many copies there are."""
    cards, sheet = read_cards(file)
    rows = [{"name": card.name, "count": 1} | row_of(card) for card in cards]
    return Check(rows, sheet.problems, sheet.warnings)


def check_deck(file: Path, cards: Mapping[str, Card]) -> Check:
    deck, problems, warnings = read_deck(file, cards)
    return Check(dict(deck.counts), problems, warnings)
