"""The bot for each level of checkers."""

from typing import ClassVar, Final

from playmat.core.state import Action
from playmat.games.checkers.rules.state import CheckersState
from playmat.games.checkers.strategy.engine import PLAIN, fastest
from playmat.games.checkers.strategy.heuristic import CheckersEasy
from playmat.games.checkers.strategy.search import CheckersSearch, following
from playmat.games.checkers.strategy.weights import chance_of
from playmat.sdk.bot import Bot, seat_to_act

_OPENING_PIECES: Final = 22
_ENDING_PIECES: Final = 6
_NEARLY_DRAWN: Final = 60
_SAFETY_BONUS: Final = 250


class CheckersNormal(Bot[CheckersState]):
    """Sees its move, the answer and its next move, and any captures that follow."""

    noise: ClassVar[int] = 60
    """In the opening, the most that the seed may add to a move's score. A man is about 450."""

    def choose(self, state: CheckersState) -> Action:
        seat_to_act(state)
        actions = state.legal_actions()
        if len(actions) == 1:
            return actions[0]
        rng = self.rng_for(state)
        rng.shuffle(actions)
        noise = self.noise if _pieces(state) >= _OPENING_PIECES else 0
        bonuses = {
            action: rng.randint(0, noise) + _safety_bonus(state, action) for action in actions
        }
        return self._search(state).best(bonuses)[0]

    def accepts_draw(self, state: CheckersState, seat: int) -> bool:
        """It does if it stands worse, or no better once the pieces have thinned."""
        _, score = self._search(state).best()
        chance = chance_of(score if seat == seat_to_act(state) else -score)
        return chance < (0.6 if _pieces(state) <= 2 * _ENDING_PIECES else 0.35)

    def _search(self, state: CheckersState) -> CheckersSearch:
        if self.seconds is not None:
            return CheckersSearch(state, PLAIN, seconds=self.seconds)
        depth = 5 if _pieces(state) <= _ENDING_PIECES else 3
        return CheckersSearch(state, PLAIN, depth=depth, positions=2000)


class CheckersHard(CheckersNormal):
    """Searches as deeply as its positions allow."""

    noise = 25
    positions: ClassVar[int] = 150_000

    def prepare(self) -> None:
        fastest()

    def _search(self, state: CheckersState) -> CheckersSearch:
        engine = fastest()
        if self.seconds is not None:
            return CheckersSearch(state, engine, seconds=self.seconds)
        return CheckersSearch(state, engine, positions=int(self.positions * engine.share))


def _safety_bonus(state: CheckersState, action: Action) -> int:
    """Keeps the larger side from giving a piece away only to put off a draw."""
    is_ahead = state.own.bit_count() > state.enemy.bit_count()
    is_at_risk = is_ahead and len(state.quiet_positions) >= _NEARLY_DRAWN
    return _SAFETY_BONUS if is_at_risk and not following(state, action).can_capture else 0


def _pieces(state: CheckersState) -> int:
    return (state.own | state.enemy).bit_count()


LEVELS: Final = {"easy": CheckersEasy, "normal": CheckersNormal, "hard": CheckersHard}
