"""What a quiet position is worth to the side to move: a weighted sum of things that are counted."""

from typing import Final, NamedTuple

from playmat.games.checkers.rules.board import BOARD, bits_of
from playmat.games.checkers.strategy.bitboards import CROWNING, ahead, around, behind, count, turned
from playmat.games.checkers.strategy.workspace import Workspace

MOST_PIECES: Final = 24

_ROW_2, _ROW_3, _ROW_4, _ROW_5, _ROW_6, _ROW_7 = (
    bits_of(range(first, first + 4)) for first in range(5, 29, 4)
)
_BRIDGE: Final = bits_of((1, 3))
_GUARD: Final = bits_of((2,))
_SINGLE_CORNER: Final = bits_of((4,))
_DOG_HOLE: Final = bits_of((28,))
_CENTRE: Final = bits_of((10, 11, 14, 15, 18, 19, 22, 23))
_SIDES: Final = bits_of((5, 12, 13, 20, 21, 28))
_RIM: Final = _SIDES | bits_of((1, 2, 3, 4, 29, 30, 31, 32))
_DOUBLE_CORNERS: Final = bits_of((1, 5, 28, 32))
_LEFT: Final = bits_of(square for square in range(1, 33) if square % 4 in (1, 2))
_HUNT_PIECES: Final = 10
_HUNT_STEP: Final = 10
_SHELTER: Final = 30


class Material(NamedTuple):
    """The terms that count one side's pieces, and how far its men have come."""

    men: int
    kings: int
    leads: int
    only_side_crowned: int
    men_on_row_2: int
    men_on_row_3: int
    men_on_row_4: int
    men_on_row_5: int
    men_on_row_6: int
    men_on_row_7: int


class MenPlacement(NamedTuple):
    """The terms that count where one side's men stand."""

    bridge_men: int
    whole_bridge: int
    man_on_2: int
    man_on_4: int
    man_on_28: int
    central_men: int
    side_men: int
    backed_men: int
    men_in_columns: int
    lopsidedness: int


class Freedom(NamedTuple):
    """The terms that count where one side's pieces can safely go."""

    runaways: int
    safe_steps: int
    stuck_men: int
    holes: int
    central_kings: int
    rim_kings: int
    trapped_kings: int


TERMS: Final = (*Material._fields, *MenPlacement._fields, *Freedom._fields)
_STRIDE: Final = len(TERMS)


def evaluate(work: Workspace, own: int, enemy: int, kings: int) -> int:
    ours = terms(own, enemy, kings)
    theirs = terms(turned(enemy), turned(own), turned(kings))
    stage = _STRIDE * min(count(own | enemy), MOST_PIECES)
    score = hunt(own, enemy, kings) - hunt(enemy, own, kings)
    for term in range(_STRIDE):
        score += work.weights[stage + term] * (ours[term] - theirs[term])
    return score


def terms(own: int, enemy: int, kings: int) -> tuple[int, ...]:
    """One side's count for each of `TERMS`. numba joins plain tuples only, hence the slices."""
    material, formation = _material(own, enemy, kings), _formation(own, own & ~kings)
    return material[:] + formation[:] + _freedom(own, enemy, kings)[:]


def _material(own: int, enemy: int, kings: int) -> Material:
    men = own & ~kings
    return Material(
        men=count(men),
        kings=count(own & kings),
        leads=int(count(own) > count(enemy)),
        only_side_crowned=int(own & kings != 0) & int(enemy & kings == 0),
        men_on_row_2=count(men & _ROW_2),
        men_on_row_3=count(men & _ROW_3),
        men_on_row_4=count(men & _ROW_4),
        men_on_row_5=count(men & _ROW_5),
        men_on_row_6=count(men & _ROW_6),
        men_on_row_7=count(men & _ROW_7),
    )


def _formation(own: int, men: int) -> MenPlacement:
    return MenPlacement(
        bridge_men=count(men & _BRIDGE),
        whole_bridge=int(men & _BRIDGE == _BRIDGE),
        man_on_2=count(men & _GUARD),
        man_on_4=count(men & _SINGLE_CORNER),
        man_on_28=count(men & _DOG_HOLE),
        central_men=count(men & _CENTRE),
        side_men=count(men & _SIDES),
        backed_men=count(men & ahead(own)),
        men_in_columns=count(men & men << 4 & men << 8) + count(men & men << 5 & men << 10),
        lopsidedness=abs(count(men & _LEFT) - count(men & ~_LEFT)),
    )


def _freedom(own: int, enemy: int, kings: int) -> Freedom:
    men, own_kings, empty = own & ~kings, own & kings, BOARD ^ own ^ enemy
    exposed = behind(enemy) & ahead(empty) | ahead(enemy & kings) & behind(empty)
    safe = empty & (_RIM | ~exposed)
    return Freedom(
        runaways=count(men & _open_road(enemy, empty)),
        safe_steps=count(ahead(men) & safe),
        stuck_men=count(men & ~behind(safe)),
        holes=count(empty & (own << 4 & own >> 4 | own << 5 & own >> 5)),
        central_kings=count(own_kings & _CENTRE),
        rim_kings=count(own_kings & _RIM),
        trapped_kings=count(own_kings & ~around(safe)),
    )


def _open_road(enemy: int, empty: int) -> int:
    """The squares within three steps of a crown, by a way that no enemy stands over."""
    clear = empty & ~behind(enemy)
    one_step = behind(CROWNING & empty)
    two_steps = behind(one_step & clear)
    return one_step | two_steps | behind(two_steps & clear)


def hunt(own: int, enemy: int, kings: int) -> int:
    """In an ending, the larger side closes in, and drives the other out of the double corners.

    These weights are set by hand. Results cannot teach them, as the game is won either way.
    """
    if not 0 < count(enemy) < count(own) or count(own | enemy) > _HUNT_PIECES:
        return 0
    far, reach, steps = own & kings, enemy | around(enemy), 0
    while far:
        reach |= around(reach)
        far &= ~reach
        steps += count(far)
    return -_HUNT_STEP * steps - _SHELTER * count(enemy & kings & _DOUBLE_CORNERS)
