"""One sheet with the spinners and their arrows, the sliding scorer and the stand-up pawns."""

from collections.abc import Sequence
from typing import Final

from markupsafe import Markup

from playmat.art import palette
from playmat.art.lettering import Style, label, measure
from playmat.art.markup import fragment, svg, tag
from playmat.art.paper import CUT, FOLD, note, pinhole
from playmat.art.pieces import PAWN_COLOURS, pawn
from playmat.art.robots import robot
from playmat.art.shapes import at, panel
from playmat.art.spinner import dial, needle
from playmat.games.race.options import PAWNS
from playmat.games.race.picture.duel import scorer_colour
from playmat.games.race.rules.board import RaceBoard

SIZE: Final = (190, 250)

_DIAL = 86
_STRIP = 22
"""The scorer's height, round which the slider is folded."""
_TRACK = 152
_PAWN_WIDTH, _PAWN_SIDE, _PAWN_FOOT = 22, 32, 15


def page(board: RaceBoard) -> Markup:
    folding = (
        "Pawns: cut on the solid lines and fold on the dashed ones, into a tent. "
        "Glue one foot under the other."
    )
    sliding = "Slider: cut out its window, fold it loosely round the scorer, and glue its ends."
    return svg(
        *SIZE,
        at(47, 44, _spinner(board.autobot_spinner, palette.RED, "Autobot")),
        at(143, 44, _spinner(board.enemy_spinner, palette.PURPLE, "Enemy")),
        at(95, 130, _scorer(board.mark)),
        (at(14 + 29 * place, 194, _pawn(name)) for place, name in enumerate(PAWNS)),
        at(58, 246, note(folding, 108, 8)),
        at(158, 180, _slider(board.mark)),
        at(158, 222, note(sliding, 52, 14)),
    )


def _spinner(values: Sequence[int], colour: str, owner: str) -> Markup:
    return fragment(
        dial(values, _DIAL, colour),
        pinhole(),
        at(0, 46.5, label(f"{owner} spinner", 3.4, palette.SLATE)),
        at(0, 61, at(0, 0, needle(_DIAL), turn=90), pinhole()),
    )


def _step(mark: int) -> float:
    return _TRACK / (mark + 1)


def _scorer(mark: int) -> Markup:
    """RACE-19, RACE-20: from 0 up to Megatron's mark."""
    step = _step(mark)
    size = min(9, (step - 1.2) / measure(str(mark), Style.BOLD))
    cells = []
    for number in range(mark + 1):
        fill = scorer_colour(number, mark)
        numeral = label(number, size, palette.text_on(fill))
        cell = panel(step - 0.6, 13, min(2, step / 6), fill=fill) + numeral
        cells.append(at((number - mark / 2) * step - 13, 0, cell))
    return fragment(
        panel(188, _STRIP, 2, fill=palette.INK),
        cells,
        at(79, 0.5, robot("Megatron", "decepticon", "", 27)),
    )


def _slider(mark: int) -> Markup:
    """A band whose window shows one number of the scorer."""
    opening = min(_step(mark), 16)
    width, front = opening + 8, _STRIP + 1.5
    folds = "".join(f"M{-width / 2:g},{side * front / 2:g}h{width:g}" for side in (-1, 1))
    return fragment(
        panel(width, front, fill=palette.GOLD),
        panel(opening, 14, **CUT | {"fill": palette.WHITE}),
        tag("path", d=folds, **FOLD),
        panel(width, 2 * front + 10, **CUT),
        at(0, front, label("glue", 2.8, palette.GREY)),
    )


def _pawn(name: str) -> Markup:
    """Two sides, head to head, each with a foot."""
    tint = palette.lighter(PAWN_COLOURS[name], 0.7)
    half = fragment(
        at(0, _PAWN_SIDE / 2, panel(_PAWN_WIDTH, _PAWN_SIDE, fill=tint)),
        at(0, 14, pawn(name, 24)),
        at(0, 28.8, label(PAWNS[name], 2.8, palette.INK, width=_PAWN_WIDTH - 2)),
    )
    folds = "".join(f"M{-_PAWN_WIDTH / 2:g},{n * _PAWN_SIDE}h{_PAWN_WIDTH}" for n in (-1, 0, 1))
    return fragment(
        half,
        at(0, 0, half, turn=180),
        at(0, _PAWN_SIDE + _PAWN_FOOT / 2, label("glue", 2.8, palette.GREY)),
        tag("path", d=folds, **FOLD),
        panel(_PAWN_WIDTH, 2 * (_PAWN_SIDE + _PAWN_FOOT), **CUT),
    )
