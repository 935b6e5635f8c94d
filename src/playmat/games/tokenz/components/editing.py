"""TokenZ's `Components`, which the editors and commands use."""

from collections.abc import Sequence

from playmat.core.errors import Checked
from playmat.games.tokenz.components.face import face
from playmat.games.tokenz.components.sheet import COLUMNS, PHRASES, card_of, cards_in
from playmat.games.tokenz.game import TokenZ
from playmat.games.tokenz.rules.cards import REROLL, Effect, RoleStats, TokenZCard
from playmat.sdk.components import Phrase, Row, Sections
from playmat.sheets.columns import REQUIRED
from playmat.sheets.components import SheetComponents, card_schema
from playmat.sheets.reader import Sheet

_NEW_SIDE = RoleStats(6, (12, 24), Effect(REROLL))
_NEW_CARD = TokenZCard("New card", _NEW_SIDE, _NEW_SIDE, treasures=3, copies=1)
_BLANK = {each.name: 0 if each.default is REQUIRED else each.default for each in COLUMNS}
"""What a face shows for each cell that cannot be read."""


class TokenZComponents(SheetComponents):
    schemas = (card_schema(COLUMNS, _NEW_CARD.row()),)
    columns = COLUMNS

    def __init__(self, game: TokenZ) -> None:
        self._game = game

    def loaded(self) -> Sections:
        return self._sections(card.row() for card in self._game.options.cards)

    def face(self, section: str, row: Row) -> str:
        return face(card_of(_BLANK | {"name": "?"} | self._legible(row)))

    def phrases(self) -> Sequence[Phrase]:
        return PHRASES

    def _cards_in(self, sheet: Sheet) -> Checked[list[Row]]:
        cards, problems, warnings = cards_in(sheet, self._game.dice)
        return Checked([card.row() for card in cards], problems, warnings)
