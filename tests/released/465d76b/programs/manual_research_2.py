import numpy as np
import pyspiel
from open_spiel.python.algorithms import ismcts, mcts

import playmat.adapters.openspiel  # Registers playmat_race, playmat_tokenz and the rest.

game, rng = pyspiel.load_game("playmat_tokenz(dice=2d6)"), np.random.RandomState(1)
rollouts = mcts.RandomRolloutEvaluator(1, rng)
bot = ismcts.ISMCTSBot(game, rollouts, uct_c=2, max_simulations=5, random_state=rng)
state = game.new_initial_state()
while not state.is_terminal():
    if state.is_chance_node():
        outcomes, odds = zip(*state.chance_outcomes())
        state.apply_action(rng.choice(outcomes, p=odds))
    else:
        state.apply_action(bot.step(state))
print(state.returns())
