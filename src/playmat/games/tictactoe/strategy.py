"""Bots for tic-tac-toe."""

from playmat.core.bot import Bot, seat_to_act
from playmat.core.state import Action, State
from playmat.games.tictactoe.rules import BIT, LINE_WITHIN, TicTacToeState

_CENTRE, _CORNERS = ("b2",), ("a1", "a3", "c1", "c3")


class RuleOfThumb(Bot):
    """Wins, else blocks, else takes the centre, else a corner. A fork beats it."""

    def choose(self, state: State) -> Action:
        assert isinstance(state, TicTacToeState)
        seat, free = seat_to_act(state), state.legal_actions()
        wishes = (
            [square for square in free if LINE_WITHIN[state.held[seat] | BIT[square]]],
            [square for square in free if LINE_WITHIN[state.held[1 - seat] | BIT[square]]],
            [square for square in free if square in _CENTRE],
            [square for square in free if square in _CORNERS],
        )
        return self.rng_for(state).choice(next(filter(None, wishes), free))


LEVELS: dict[str, type[Bot]] = {"normal": RuleOfThumb}
