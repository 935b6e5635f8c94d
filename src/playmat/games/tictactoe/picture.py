"""Tic-tac-toe in the browser."""

from collections.abc import Sequence
from functools import cache, lru_cache, partial
from typing import Final

from markupsafe import Markup

from playmat.art import palette
from playmat.art.markup import fragment, svg, tag
from playmat.art.nameplates import seat_plate
from playmat.art.pieces import emblem, shield
from playmat.art.shapes import UNIT, at, panel, sized
from playmat.games.colours import FACTIONS
from playmat.games.tictactoe.game import TicTacToe
from playmat.games.tictactoe.rules import TicTacToeView
from playmat.sdk.picture import Board, Choice, Cue, Finale, Picture, Scene

_SQUARE: Final = 100
_RIM: Final = 14
_SIZE: Final = 3 * _SQUARE + 2 * _RIM
_COVER_GAME: Final = {"a1": 0, "b2": 0, "c3": 0, "a3": 1, "b1": 1, "c2": 1, "a2": 0}


class TicTacToePicture(Picture[TicTacToeView]):
    side_by_side = 4  # TTT-3

    def __init__(self, game: TicTacToe) -> None:
        self._colours = game.colours
        self._factions = [FACTIONS[colour] for colour in game.colours]

    def draw(self, scene: Scene[TicTacToeView]) -> Board:
        line = scene.view["line"]
        plates = [seat_plate(scene, seat, self._factions[seat]) for seat in (0, 1)]
        squares = [self._square(scene, *each) for each in scene.view["board"].items()]
        grid = squares, scene.part("line", line, partial(_strike, line))
        drawn = scene.part("grid", grid, lambda: svg(_SIZE, _SIZE, _frame(), grid))
        choices = [Choice((square,), (square,)) for square in scene.actions]
        winners = scene.outcome.winners if scene.outcome else ()
        finale = Finale([scene.art(self._factions[seat]) for seat in winners])
        return Board(tag("div", plates, drawn, class_="mat"), choices, finale=finale)

    def cue(self, scene: Scene[TicTacToeView]) -> Cue:
        return Cue("place" if scene.events else None, seconds=0.4)

    def cover(self) -> str:
        squares = [
            at(*_middle(square), _tile(), shield(self._factions[seat], 78))
            for square, seat in _COVER_GAME.items()
        ]
        empty = [at(*_middle(square), _tile()) for square in ("b3", "c1")]
        game = fragment(_frame(), empty, squares, _strike(["a1", "b2", "c3"]))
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

    def _square(self, scene: Scene[TicTacToeView], square: str, owner: int | None) -> Markup:
        """An empty square always holds the reader's shield, which shows only as a preview."""
        reader = scene.to_act if scene.actions else scene.seat
        seat = reader if owner is None else owner
        address = None if seat is None else scene.art(self._factions[seat])
        facts = square, None if owner is None else self._colours[owner], address
        return scene.part(square, facts, partial(_pick, *facts))


def empty_grid() -> Markup:
    """The nine squares, as wide as the art's unit and centred on the origin."""
    squares = (column + row for column in "abc" for row in "123")
    tiles = (at(*_middle(square), _tile(), _name(square)) for square in squares)
    return sized(UNIT * UNIT / _SIZE, at(-_SIZE / 2, -_SIZE / 2, _frame(), tiles))


@lru_cache(maxsize=256)
def _pick(square: str, colour: str | None, address: str | None) -> Markup:
    """Remembered across tables, as a game is too short for its own parts to pay."""
    label = f"{square}, {colour} shield" if colour else f"{square}, empty"
    why = f"There is already a shield on {square}." if colour else None
    content = [_tile(), _name(square)]
    if address:
        image = tag("image", href=address, x=-40, y=-40, width=80, height=80)
        role = {"data_key": square} if colour else {"data_preview": square, "data_becomes": square}
        content.append(tag("g", image, **role))
    return at(*_middle(square), tag("g", content, data_pick=square, aria_label=label, data_why=why))


def _name(square: str) -> Markup:
    return tag("text", square, x=-40, y=40, font_size=10, fill=palette.SILVER)


def _middle(square: str) -> tuple[float, float]:
    column, row = "abc".index(square[0]), "321".index(square[1])
    return _RIM + (column + 0.5) * _SQUARE, _RIM + (row + 0.5) * _SQUARE


@cache
def _frame() -> Markup:
    edge = {"stroke": palette.STEEL, "stroke_width": 4}
    return at(_SIZE / 2, _SIZE / 2, panel(_SIZE - 4, _SIZE - 4, 22, fill=palette.INK, **edge))


def _tile() -> Markup:
    return panel(92, 92, 12, fill=palette.NAVY, class_="tile")


def _strike(line: Sequence[str]) -> Markup:
    if not line:
        return Markup()
    (x1, y1), (x2, y2) = _middle(line[0]), _middle(line[-1])
    pen = {"stroke": palette.GOLD, "stroke_width": 10, "stroke_linecap": "round"}
    return tag("line", x1=x1, y1=y1, x2=x2, y2=y2, opacity=0.9, data_key="line", **pen)
