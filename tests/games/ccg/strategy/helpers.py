"""Games between bots."""

from random import Random

from playmat import CHANCE, make_bot
from playmat.core.state import draw_outcome


def states(game, levels, seed):
    """The same state again before each action, and at the end."""
    bots = [make_bot(level, game, seed=seed) for level in levels]
    state, rng = game.new_state(), Random(seed)
    while not state.is_over:
        yield state
        is_chance = state.to_act is CHANCE
        state.apply(draw_outcome(state, rng) if is_chance else bots[state.to_act].choose(state))
    yield state


def play_out(game, levels, seed):
    *_, end = states(game, levels, seed)
    return end


def choices(game, seed):
    """The moments of a game between `normal` bots at which a seat has a real choice."""
    return [
        state.copy()
        for state in states(game, ["normal"] * game.players, seed)
        if state.to_act is not CHANCE and len(state.legal_actions()) > 1
    ]
