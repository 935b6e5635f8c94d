"""TokenZ's `Components`, which the editors and commands use."""

from collections.abc import Sequence

from playmat.core.errors import Checked
from playmat.games.tokenz.components.face import face
from playmat.games.tokenz.components.sheet import (
    COLUMNS,
    MAX_DECK,
    MAX_NUMBER,
    MAX_SPECIAL,
    card_of,
    cards_in,
)
from playmat.games.tokenz.game import TokenZ
from playmat.games.tokenz.rules.cards import (
    ADD,
    ATTACK,
    DEFENSE,
    DOUBLE,
    OPPONENT_REROLLS,
    REROLL,
    WIN,
    Effect,
    RoleStats,
    TokenZCard,
)
from playmat.sdk.components import Field, Phrase, Row, Sections, SectionSchema
from playmat.sheets import Sheet
from playmat.sheets.components import CARDS, FLAVOUR, NAME, PICTURE, SheetComponents

_PHRASES = tuple(
    Phrase("Instructions", example, f"If you are losing with a special number, {meaning}.")
    for example, meaning in (
        (REROLL, "roll again and use the new total"),
        (OPPONENT_REROLLS, "your rival rolls again and uses the new total"),
        (f"{ADD} 10", f"add this to your total: any number up to {MAX_NUMBER}"),
        (DOUBLE, "double your total"),
        (WIN, "you win the battle at once"),
    )
)


def _side(role: str) -> tuple[Field, ...]:
    label = role.capitalize()
    totals = "Totals, not rolls, with spaces between them."
    instructions = tuple(phrase.example for phrase in _PHRASES)
    return (
        Field(role, label, "number", "What a roll is multiplied by.", 1, MAX_NUMBER),
        Field(f"{role}_specials", f"{label} specials", "numbers", totals, 1, MAX_SPECIAL),
        Field(
            f"{role}_effect",
            f"{label} instruction",
            "text",
            "What a special number does.",
            most=30,
            choices=instructions,
        ),
    )


_FIELDS = (
    NAME,
    *_side(ATTACK),
    *_side(DEFENSE),
    Field("treasures", "Treasures", "number", "What its captor scores.", 0, MAX_NUMBER),
    Field("count", "Copies", "number", "How many the deck has.", 0, MAX_DECK),
    FLAVOUR,
    PICTURE,
)
_NEW_SIDE = RoleStats(6, (12, 24), Effect(REROLL))
_NEW_CARD = TokenZCard("New card", _NEW_SIDE, _NEW_SIDE, treasures=3, copies=1)
_BLANK = {
    "name": "?",
    "treasures": 0,
    "count": 1,
    "flavour": "",
    "picture": "",
    **dict.fromkeys((ATTACK, DEFENSE), 0),
    **{f"{role}_specials": () for role in (ATTACK, DEFENSE)},
    **{f"{role}_effect": Effect("") for role in (ATTACK, DEFENSE)},
}


class TokenZComponents(SheetComponents):
    schemas = (
        SectionSchema(CARDS, "Cards", _FIELDS, _NEW_CARD.row() | {"flavour": "", "picture": ""}),
    )
    columns = COLUMNS

    def __init__(self, game: TokenZ) -> None:
        self._game = game

    def loaded(self) -> Sections:
        return self._sections(card.row() for card in self._game.options.cards)

    def face(self, section: str, row: Row) -> str:
        return face(card_of(_BLANK | self._legible(row)))

    def phrases(self) -> Sequence[Phrase]:
        return _PHRASES

    def _cards_in(self, sheet: Sheet) -> Checked[list[Row]]:
        cards, problems, warnings = cards_in(sheet, self._game.dice)
        return Checked([card.row() for card in cards], problems, warnings)
