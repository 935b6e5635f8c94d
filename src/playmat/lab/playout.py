"""Games played out by bots."""

from collections.abc import Sequence
from random import Random

from playmat.core.bot import Bot
from playmat.core.state import State, draw_outcome


def play_out(state: State, bots: Sequence[Bot], rng: Random, limit: int) -> int:
    """Play on to the end, or for `limit` steps, chance's included. Counts the seats' moves."""
    moves = 0
    for _ in range(limit):
        seat = state.to_act
        if seat is None:
            break
        if isinstance(seat, int):
            legal = state.legal_actions()
            forced = len(legal) == 1
            state.apply(legal[0] if forced else bots[seat].choose(state.resample(seat, rng)))
            moves += 1
        else:
            state.apply(draw_outcome(state, rng))
    return moves
