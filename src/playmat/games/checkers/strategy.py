"""Bots for checkers."""

from typing import Final

from playmat.core.bot import Bot, seat_to_act
from playmat.core.state import Action, State
from playmat.games.checkers.board import FAR_ROW, bits_of, row_and_column, squares_in
from playmat.games.checkers.moves import MOVES
from playmat.games.checkers.rules import CheckersState

_DEPTH: Final = 3
_WIN: Final = 100_000
_MAN: Final = 100
_KING: Final = 140
_ENDGAME_PIECES: Final = 10
_CENTRE: Final = bits_of((10, 11, 14, 15, 18, 19, 22, 23))
_FAR_HALF: Final = (bits_of(range(17, 33)), bits_of(range(1, 17)))


class LookAhead(Bot):
    """Looks three moves ahead, and on to the end of an exchange, then counts the pieces."""

    def choose(self, state: State) -> Action:
        assert isinstance(state, CheckersState)
        seat_to_act(state)
        actions = state.legal_actions()
        if len(actions) == 1:
            return actions[0]
        self.rng_for(state).shuffle(actions)
        best, best_value = actions[0], -2 * _WIN
        for action in actions:
            value = -_value(_after(state, action), _DEPTH - 1, -2 * _WIN, -best_value)
            if value > best_value:
                best, best_value = action, value
        return best


def _after(state: CheckersState, action: Action) -> CheckersState:
    following = state.copy()
    following.apply(action)
    return following


def _value(state: CheckersState, depth: int, floor: int, ceiling: int) -> int:
    """A position's worth to the side to move, by alpha-beta search."""
    if state.outcome is not None:
        return -_WIN - depth if state.outcome.winners else 0
    actions = state.legal_actions()
    if depth <= 0:
        if not (state.must_capture and state.can_capture):
            floor = max(floor, _estimate(state))
        actions = [action for action in actions if MOVES[action].captured]
    for action in actions:
        if floor >= ceiling:
            break
        floor = max(floor, -_value(_after(state, action), depth - 1, -ceiling, -floor))
    return floor


def _estimate(state: CheckersState) -> int:
    own, enemy, kings = state.own, state.enemy, state.kings
    lead = _material(own, kings) - _material(enemy, kings)
    pieces = (own | enemy).bit_count()
    # A lead counts for more among fewer pieces, so the leader trades.
    value = lead + 4 * lead // pieces
    if pieces > _ENDGAME_PIECES:
        return value + _footing(own & ~kings, state.turn) - _footing(enemy & ~kings, 1 - state.turn)
    if lead > 0:
        return value - _distance(own & kings, enemy)
    return value + _distance(enemy & kings, own) if lead else value


def _material(pieces: int, kings: int) -> int:
    return _MAN * (pieces & ~kings).bit_count() + _KING * (pieces & kings).bit_count()


def _footing(men: int, seat: int) -> int:
    """Men do well to guard the row where the enemy is crowned, hold the centre and advance."""
    guards, central, advanced = men & FAR_ROW[1 - seat], men & _CENTRE, men & _FAR_HALF[seat]
    return 6 * guards.bit_count() + 3 * central.bit_count() + 2 * advanced.bit_count()


def _distance(hunters: int, quarry: int) -> int:
    """How many steps the leader's Kings are from their nearest enemies, in all."""
    targets = [row_and_column(square) for square in squares_in(quarry)]
    return sum(
        min(max(abs(row - to_row), abs(column - to_column)) for to_row, to_column in targets)
        for row, column in map(row_and_column, squares_in(hunters))
    )


LEVELS: dict[str, type[Bot]] = {"normal": LookAhead}
