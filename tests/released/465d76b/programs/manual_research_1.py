from playmat.adapters.pettingzoo import env

table = env("race", players=3, render_mode="ansi")
table.reset(seed=1)
for agent in table.agent_iter():
    seen, reward, terminated, truncated, info = table.last()
    if terminated or truncated:
        table.step(None)
    else:
        table.step(table.action_space(agent).sample(seen["action_mask"]))
print(table.render())
print(seen["observation"][table.layout["own_progress"]])
