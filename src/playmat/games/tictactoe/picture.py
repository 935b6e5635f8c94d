"""Tic-tac-toe in the browser."""

from collections.abc import Sequence
from functools import cache, lru_cache
from typing import Final

from markupsafe import Markup

from playmat.art import palette
from playmat.art.markup import fragment, stock_tag, svg, tag
from playmat.art.nameplates import nameplate
from playmat.art.pieces import emblem, shield
from playmat.art.shapes import UNIT, at, panel, sized
from playmat.games.tictactoe.game import TicTacToe
from playmat.sdk.picture import Board, Choice, Cue, Picture, Scene

_FACTIONS: Final = {"red": "autobot", "purple": "decepticon"}
_SQUARE: Final = 100
_RIM: Final = 14
_SIZE: Final = 3 * _SQUARE + 2 * _RIM
_COVER_GAME: Final = {"a1": 0, "b2": 0, "c3": 0, "a3": 1, "b1": 1, "c2": 1, "a2": 0}


class TicTacToePicture(Picture):
    side_by_side = 4  # TTT-3

    def __init__(self, game: TicTacToe) -> None:
        self._colours = game.colours
        self._factions = [_FACTIONS[colour] for colour in game.colours]

    def draw(self, scene: Scene) -> Board:
        plates = [
            nameplate(name, shield(self._factions[seat], 100), to_act=seat == scene.to_act)
            for seat, name in enumerate(scene.names)
        ]
        squares = [self._square(scene, square) for square in scene.view["board"]]
        grid = svg(_SIZE, _SIZE, _slab(), squares, _strike(scene.view["line"]))
        html = fragment(tag("div", plates, class_="players"), grid)
        return Board(html, [Choice((square,), (square,)) for square in scene.actions])

    def cue(self, scene: Scene) -> Cue:
        return Cue("place" if scene.events else None, seconds=0.4)

    def cover(self) -> str:
        squares = [
            at(*_middle(square), _tile(), shield(self._factions[seat], 78))
            for square, seat in _COVER_GAME.items()
        ]
        empty = [at(*_middle(square), _tile()) for square in ("b3", "c1")]
        game = fragment(_slab(), empty, squares, _strike(["a1", "b2", "c3"]))
        return svg(
            400,
            240,
            tag("rect", width=400, height=240, fill=palette.darker(palette.RED, 0.3)),
            tag("path", d="M250 0H400V240H150Z", fill=palette.darker(palette.PURPLE, 0.3)),
            at(46, 66, emblem("autobot", 130, palette.RED), turn=-14),
            at(356, 176, emblem("decepticon", 130, palette.PURPLE), turn=14),
            tag("g", game, transform="translate(200 120)rotate(-7)scale(.6)translate(-164 -164)"),
        )

    def art(self, name: str) -> str | None:
        return svg(80, 80, at(40, 40, shield(name, 78))) if name in self._factions else None

    def _square(self, scene: Scene, square: str) -> Markup:
        owner = scene.view["board"][square]
        if owner is not None:
            return _taken(square, self._colours[owner], self._shield(scene, owner))
        chooser = scene.to_act if scene.actions else None
        return _empty(square, None if chooser is None else self._shield(scene, chooser))

    def _shield(self, scene: Scene, seat: int) -> Markup:
        address = scene.art(self._factions[seat])
        return stock_tag("image", href=address, x=-40, y=-40, width=80, height=80)


def empty_grid() -> Markup:
    """The nine squares, as wide as the art's unit and centred on the origin."""
    squares = (column + row for column in "abc" for row in "123")
    tiles = (at(*_middle(square), _tile(), _name(square)) for square in squares)
    return sized(UNIT * UNIT / _SIZE, at(-_SIZE / 2, -_SIZE / 2, _slab(), tiles))


@lru_cache(maxsize=256)
def _taken(square: str, colour: str, image: Markup) -> Markup:
    piece = tag("g", image, data_key=square)
    return _pick(square, f"{colour} shield", piece, f"There is already a shield on {square}.")


@lru_cache(maxsize=256)
def _empty(square: str, preview: Markup | None) -> Markup:
    ghost = tag("g", preview, data_preview=square) if preview else None
    return _pick(square, "empty", ghost)


def _pick(square: str, holds: str, content: Markup | None, why: str | None = None) -> Markup:
    label = f"{square}, {holds}"
    pick = tag(
        "g", _tile(), _name(square), content, data_pick=square, aria_label=label, data_why=why
    )
    return at(*_middle(square), pick)


def _name(square: str) -> Markup:
    return tag("text", square, x=-40, y=40, font_size=10, fill=palette.SILVER)


def _middle(square: str) -> tuple[float, float]:
    column, row = "abc".index(square[0]), "321".index(square[1])
    return _RIM + (column + 0.5) * _SQUARE, _RIM + (row + 0.5) * _SQUARE


@cache
def _slab() -> Markup:
    edge = {"stroke": palette.STEEL, "stroke_width": 4}
    return at(_SIZE / 2, _SIZE / 2, panel(_SIZE - 4, _SIZE - 4, 22, fill=palette.INK, **edge))


def _tile() -> Markup:
    return panel(92, 92, 12, fill=palette.NAVY, class_="tile")


def _strike(line: Sequence[str]) -> Markup | None:
    if not line:
        return None
    (x1, y1), (x2, y2) = _middle(line[0]), _middle(line[-1])
    pen = {"stroke": palette.GOLD, "stroke_width": 10, "stroke_linecap": "round"}
    return tag("line", x1=x1, y1=y1, x2=x2, y2=y2, opacity=0.9, data_key="line", **pen)
