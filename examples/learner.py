"""An agent that learns tic-tac-toe through PettingZoo, from nothing but wins and losses.

It needs the `rl` extra. Run it with `python examples/learner.py`.
"""

from collections import Counter, defaultdict

import numpy as np
from numpy.typing import NDArray
from pettingzoo import AECEnv

from playmat.adapters.pettingzoo import env

LEARNING_RATE = 0.3
EXPLORATION = 0.15


class Learner:
    """Q-learning, with a table of what each action is worth after each observation."""

    def __init__(self, table: AECEnv, seed: int) -> None:
        self.table, self.rng = table, np.random.default_rng(seed)
        actions = table.action_space("player_0").n
        self.worth: dict[bytes, NDArray[np.float64]] = defaultdict(lambda: np.zeros(actions))
        table.reset(seed=seed)

    def play(self, games: int, learning: bool) -> Counter[str]:
        """It takes each seat in turn, and its opponent plays at random."""
        rewards = (self._play_one(f"player_{game % 2}", learning) for game in range(games))
        return Counter("won" if each > 0 else "lost" if each < 0 else "drawn" for each in rewards)

    def _play_one(self, own: str, learning: bool) -> float:
        table, choices, result = self.table, [], 0.0
        table.reset()
        for agent in table.agent_iter():
            seen, reward, terminated, truncated, _ = table.last()
            legal = np.flatnonzero(seen["action_mask"])
            if terminated or truncated:
                result += reward if agent == own else 0
                table.step(None)
                continue
            action = legal[self.rng.integers(len(legal))]
            if agent == own:
                worth = self.worth[seen["observation"].tobytes()]
                if not learning or self.rng.random() > EXPLORATION:
                    best = legal[worth[legal] == worth[legal].max()]
                    action = best[self.rng.integers(len(best))]
                choices.append((worth, legal, action))
            table.step(action)
        target = result
        for worth, legal, action in reversed(choices) if learning else ():
            worth[action] += LEARNING_RATE * (target - worth[action])
            target = worth[legal].max()
        return result


if __name__ == "__main__":
    learner = Learner(env("tictactoe"), seed=1)
    for practice in range(0, 20_001, 5_000):
        learner.play(5_000 if practice else 0, learning=True)
        score = learner.play(1_000, learning=False)
        print(
            f"After {practice:>6,} games it wins {score['won']} and loses {score['lost']} of 1,000."
        )
