"""TokenZ on paper: the deck, and a times table for each player (TZ-14)."""

from collections.abc import Sequence
from functools import partial

from markupsafe import Markup

from playmat.art import cards, palette
from playmat.art.lettering import label
from playmat.art.markup import tag
from playmat.art.paper import cutout, note
from playmat.art.shapes import at
from playmat.games.tokenz.components.face import back, face
from playmat.games.tokenz.game import TokenZ
from playmat.games.tokenz.picture.times import HOW_TO_READ, TimesCard, TimesTable
from playmat.sdk.components import DeckList
from playmat.sdk.printables import Cutout, Cutouts, Part, Printables

_TABLE = (106, 124)
_GRID = 98
_ROWS = 14
_DICE = {"d12": "a twelve-sided die", "2d6": "two six-sided dice"}


class TokenZPrintables(Printables):
    kinds = ("cards", "aids")
    game: TokenZ

    def parts(self, decks: Sequence[DeckList]) -> Sequence[Part]:
        table = self.game.times_table()
        strengths = [strength for strength in table if strength != 1]
        # Each card begins with the row of 1, which gives the rolls.
        chunks = (strengths[start : start + _ROWS] for start in range(0, len(strengths), _ROWS))
        tables = [
            Cutout("Times table", partial(_times, {n: table[n] for n in (1, *rows)}), copies=2)
            for rows in chunks
        ]
        advice = "Cut them out, and share them between the players."
        return [self._deck(), Cutouts("aids", "Times tables", advice, _TABLE, tables)]

    def every_card(self) -> Cutouts:
        return self._deck().one_of_each()

    def also_needed(self) -> str:
        return _DICE[self.game.options.dice]

    def _deck(self) -> Cutouts:
        items = [
            Cutout(card.name, partial(face, card), back, card.copies)
            for card in self.game.options.cards
        ]
        advice = "Shuffle them into one deck."
        return Cutouts("cards", "Cards", advice, (cards.WIDTH, cards.HEIGHT), items)


def _times(table: TimesTable) -> Markup:
    grid = TimesCard(table).document(blank=False)
    return cutout(
        *_TABLE,
        palette.TEAL,
        at(0, -55, label("Times table", 6.5)),
        tag("svg", grid, x=-_GRID / 2, y=-_GRID / 2, width=_GRID, height=_GRID),
        at(0, 54.5, note(HOW_TO_READ, 98, 8, palette.WHITE)),
    )
