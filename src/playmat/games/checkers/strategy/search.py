"""The root of the search: iterative deepening, until the work or the time runs out."""

import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from typing import Final

from playmat.core.state import Action
from playmat.games.checkers.rules.board import CheckersPosition
from playmat.games.checkers.rules.moves import MOVES
from playmat.games.checkers.rules.state import REPETITIONS, CheckersState
from playmat.games.checkers.strategy.alphabeta import quiet_after
from playmat.games.checkers.strategy.bitboards import after, packed, turned
from playmat.games.checkers.strategy.engine import Engine
from playmat.games.checkers.strategy.transposition import key_of
from playmat.games.checkers.strategy.weights import tuned
from playmat.games.checkers.strategy.workspace import DECISIVE, QUIET_PLIES, WIN

DEEPEST: Final = 60
_ENDLESS: Final = 1 << 60
_FIRST_SLICE: Final = 50


class _OutOfWork(Exception):
    """Unwinds the root when its positions or its time are spent."""


def following(state: CheckersState, action: Action) -> CheckersState:
    copy = state.copy()
    copy.apply(action)
    return copy


def facing(position: CheckersPosition) -> tuple[int, int, int]:
    """A position as the search holds it."""
    first, second = position.pieces
    if position.turn:
        return turned(second), turned(first), turned(position.kings)
    return first, second, position.kings


class CheckersSearch:
    """Searches one position, from an empty table. It finishes a ply whatever the limit."""

    def __init__(
        self,
        state: CheckersState,
        engine: Engine,
        *,
        positions: int = _ENDLESS,
        seconds: float | None = None,
        depth: int = DEEPEST,
    ) -> None:
        self._began = time.perf_counter()
        self._state, self._engine, self._board = state, engine, facing(state.position)
        self._positions, self._seconds, self._deepest = positions, seconds, depth
        self._work = work = engine.new_workspace()
        work.must_capture = state.must_capture
        weights = tuned(state.must_capture)
        work.weights[: len(weights)] = weights
        self._quiet_keys = [key_of(*facing(position)) for position in state.quiet_positions]
        work.line[QUIET_PLIES] = key_of(*self._board)

    @property
    def positions(self) -> int:
        return int(self._work.positions)

    def best(self, bonuses: Mapping[Action, int] | None = None) -> tuple[Action, int]:
        """The action whose score and bonus add up to most, and that sum."""
        bonuses = bonuses or dict.fromkeys(self._state.legal_actions(), 0)
        self._count_as_drawn(met=1)
        order, best = list(bonuses), 0
        with suppress(_OutOfWork):
            for depth in range(1, self._deepest + 1):
                for action, score in self._improvements(tuple(order), bonuses, depth):
                    order.insert(0, order.pop(order.index(action)))
                    best = score
                if _is_proven(best, depth):
                    break
        return order[0], best

    def _improvements(
        self, order: Sequence[Action], bonuses: Mapping[Action, int], depth: int
    ) -> Iterator[tuple[Action, int]]:
        """The first action, and then each that is better than all before it."""
        best = self._score(order[0], depth, -WIN, WIN) + bonuses[order[0]]
        yield order[0], best
        for action in order[1:]:
            bar = best - bonuses[action]
            if (
                self._score(action, depth, bar, bar + 1) > bar
                and (score := self._score(action, depth, bar, WIN)) > bar
            ):
                best = score + bonuses[action]
                yield action, best

    def scores(self) -> dict[Action, int]:
        """Every action's score, all from the same depth, the best first."""
        self._count_as_drawn(met=REPETITIONS - 1)
        actions, scores = self._state.legal_actions(), dict[Action, int]()
        with suppress(_OutOfWork):
            for depth in range(1, self._deepest + 1):
                scores = {action: self._score(action, depth, -WIN, WIN) for action in actions}
                actions.sort(key=lambda action: -scores[action])
                if all(_is_proven(score, depth) for score in scores.values()):
                    break
        return {action: scores[action] for action in actions}

    def _count_as_drawn(self, met: int) -> None:
        """Going back gains a player nothing, but it loses the win only when it draws the game."""
        keys = [key if self._quiet_keys.count(key) >= met else 0 for key in self._quiet_keys]
        self._work.line[QUIET_PLIES - len(keys) : QUIET_PLIES] = keys

    def _score(self, action: Action, depth: int, alpha: int, beta: int) -> int:
        squares = MOVES[action].start, MOVES[action].end, MOVES[action].captured
        work, move = self._work, packed(*(map(turned, squares) if self._state.turn else squares))
        own, enemy, kings = after(*self._board, move)
        quiet = quiet_after(self._board[2], len(self._quiet_keys), move)
        while True:
            work.limit = limit = self._limit() if depth > 1 else _ENDLESS
            score = -self._engine.search(
                work, own, enemy, kings, quiet, depth - 1, 1, -beta, -alpha
            )
            if self.positions <= limit:
                return score

    def _limit(self) -> int:
        """Compiled code has no clock, so the time that is left is turned into positions."""
        done = self.positions
        if done >= self._positions:
            raise _OutOfWork
        if self._seconds is None:
            return self._positions
        spent = time.perf_counter() - self._began
        if spent >= self._seconds:
            raise _OutOfWork
        return done + _FIRST_SLICE + int(done * min(self._seconds / spent - 1, 4))


def _is_proven(score: int, depth: int) -> bool:
    """Whether a score is a win or a loss, so near that looking deeper would find no quicker one."""
    return abs(score) > DECISIVE and WIN - abs(score) <= depth
