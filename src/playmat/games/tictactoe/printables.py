"""Tic-tac-toe on paper: room for four games at once (TTT-3), and shields for them all."""

from collections.abc import Sequence
from functools import partial
from itertools import product

from markupsafe import Markup

from playmat.art import palette
from playmat.art.markup import svg
from playmat.art.pieces import FACTION_COLOURS, paper_shield
from playmat.art.shapes import at, sized
from playmat.games.colours import FACTIONS
from playmat.games.tictactoe.picture import TicTacToePicture, empty_grid
from playmat.sdk.components import DeckList
from playmat.sdk.printables import Cutout, Cutouts, Part, Poster, Printables

_BOARD, _GRID, _PIECE = 190, 93, 22
_MOST_MOVES = 5


class TicTacToePrintables(Printables):
    kinds = ("board", "pieces")

    def parts(self, decks: Sequence[DeckList]) -> Sequence[Part]:
        copies = _MOST_MOVES * TicTacToePicture.side_by_side
        shields = [
            Cutout(faction, partial(_piece, faction), copies=copies)
            for faction in FACTIONS.values()
        ]
        advice = "Cut them out. Each player takes five of one colour."
        return [
            Poster("board", "Board", "Four pairs can play at once.", (_BOARD, _BOARD), _board),
            Cutouts("pieces", "Shields", advice, (_PIECE, _PIECE), shields),
        ]


def _board() -> Markup:
    middles = (_GRID / 2, _BOARD - _GRID / 2)
    grids = (at(x, y, sized(_GRID, empty_grid())) for x, y in product(middles, middles))
    return svg(_BOARD, _BOARD, grids)


def _piece(faction: str) -> Markup:
    ground = palette.lighter(FACTION_COLOURS[faction], 0.6)
    return paper_shield(faction, _PIECE, ground)
