"""Checkers on paper: the numbered board, and shields that turn from silver to gold (CHK-4)."""

from collections.abc import Sequence
from functools import partial

from markupsafe import Markup

from playmat.art import palette
from playmat.art.lettering import label
from playmat.art.markup import fragment, svg, tag
from playmat.art.paper import scenery
from playmat.art.pieces import paper_shield
from playmat.art.shapes import at, outline, panel
from playmat.games.checkers.rules.board import FILES, SQUARE_AT
from playmat.games.colours import FACTIONS
from playmat.sdk.components import DeckList
from playmat.sdk.printables import Cutout, Cutouts, Part, Poster, Printables

_SQUARE, _RIM, _PIECE = 29, 7, 25
_BOARD = 8 * _SQUARE + 2 * _RIM
_MEN = 12


class CheckersPrintables(Printables):
    kinds = ("board", "pieces")

    def parts(self, decks: Sequence[DeckList]) -> Sequence[Part]:
        men = [
            Cutout(side, partial(_piece, side, False), partial(_piece, side, True), _MEN)
            for side in FACTIONS.values()
        ]
        sitting = "The first player sits at the end with square 1."
        crowning = "Cut them square or round. A man shows silver; turn him over to make a King."
        return [
            Poster("board", "Board", sitting, (_BOARD, _BOARD), _board),
            Cutouts("pieces", "Shields", crowning, (_PIECE, _PIECE), men, needs_backs=True),
        ]


def _piece(faction: str, king: bool) -> Markup:
    ground = palette.lighter(palette.GOLD if king else palette.STEEL, 0.4)
    return paper_shield(faction, _PIECE, ground, king=king)


def _board() -> Markup:
    """CHK-7: the squares have their numbers, and the rim has the files and the ranks."""
    dark = {(_middle(column), _middle(row)): n for (row, column), n in SQUARE_AT.items()}
    ring = {"stroke": palette.lighter(palette.NAVY, 0.12), "stroke_width": 0.8}
    inlay = tag("circle", r=_PIECE * 0.4, fill="none", **ring)
    rim = (_BOARD - _RIM) / 2
    names = (
        at(x, y, label(name, 3.6, palette.SILVER), turn=turn)
        for place in range(8)
        for side, turn in ((rim, 0), (-rim, 180))
        for x, y, name in ((_middle(place), side, FILES[place]), (-side, _middle(place), 8 - place))
    )
    drawing = fragment(
        panel(_BOARD, _BOARD, fill=palette.INK),
        panel(8 * _SQUARE, 8 * _SQUARE, fill=palette.SILVER),
        tag("path", d="".join(_square(x, y) for x, y in dark), fill=palette.NAVY),
        scenery(at(x, y, inlay) for x, y in dark),
        (at(x - 10.5, y - 11, label(n, 3.4, palette.SKY)) for (x, y), n in dark.items()),
        names,
    )
    return svg(_BOARD, _BOARD, at(_BOARD / 2, _BOARD / 2, drawing))


def _middle(place: int) -> float:
    return (place - 3.5) * _SQUARE


def _square(x: float, y: float) -> str:
    half = _SQUARE / 2
    return outline(
        (x + dx * half, y + dy * half) for dx, dy in ((-1, -1), (1, -1), (1, 1), (-1, 1))
    )
