"""A bot of one's own, for any game. From the top of a clone:

playmat play tictactoe --seats human,examples.own_bot:Gambler
playmat simulate tokenz --games 20 --seats examples.own_bot:Gambler,random
"""

from random import Random

import playmat

PLAYOUTS = 10


class Gambler(playmat.Bot):
    """Plays on at random after each legal action, and takes the one that did best."""

    def choose(self, state: playmat.State) -> str:
        rng = self.rng_for(state)
        return max(state.legal_actions(), key=lambda action: worth(state, action, rng))


def worth(state: playmat.State, action: str, rng: Random) -> int:
    """Wins less losses. Each playout makes a new guess at the cards that it cannot see."""
    seat, total = state.to_act, 0
    assert isinstance(seat, int)
    for _ in range(PLAYOUTS):
        future = state.resample(seat, rng)
        future.apply(action)
        if winners := play_out(future, rng):
            total += 1 if seat in winners else -1
    return total


def play_out(state: playmat.State, rng: Random) -> tuple[int, ...]:
    while state.outcome is None:
        if state.to_act is playmat.CHANCE:
            outcomes, odds = zip(*state.chance_outcomes(), strict=True)
            state.apply(rng.choices(outcomes, odds)[0])
        else:
            state.apply(rng.choice(state.legal_actions()))
    return state.outcome.winners
