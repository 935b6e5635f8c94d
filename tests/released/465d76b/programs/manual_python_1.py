import random, playmat

game = playmat.load("tokenz", dice="2d6")
state, rng = game.new_state(), random.Random(1)
bot = playmat.make_bot("normal", game, seed=1)
while not state.is_over:
    if state.to_act is playmat.CHANCE:
        actions, odds = zip(*state.chance_outcomes())
        state.apply(rng.choices(actions, odds)[0])
    else:
        state.apply(bot.choose(state.resample(state.to_act, rng)))
print(state.outcome.winners, state.outcome.reason)
