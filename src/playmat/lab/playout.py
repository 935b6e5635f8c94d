"""Games played out by bots."""

from collections.abc import Sequence
from random import Random

from playmat.bots import make_bot
from playmat.core.bot import Bot
from playmat.core.game import Game
from playmat.core.state import State, draw_outcome

_GLANCES, _GLANCE_STEPS, _FAIR_HOPE = 40, 300, 1 / 5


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


def stands_well(game: Game, state: State, seat: int, rng: Random) -> bool:
    """Whether a seat still has fair hopes of a win, by a few quick games at random from here."""
    wins = 0
    for _ in range(_GLANCES):
        guess = state.resample(seat, rng)
        bot = make_bot("random", game, seed=rng.getrandbits(64))
        play_out(guess, [bot] * game.players, rng, _GLANCE_STEPS)
        wins += guess.outcome is not None and seat in guess.outcome.winners
    return wins >= _GLANCES * _FAIR_HOPE
