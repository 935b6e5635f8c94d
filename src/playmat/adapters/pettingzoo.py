"""Any game as a PettingZoo environment, in which agents take turns."""

from random import Random
from typing import Any, Final

import numpy as np
from numpy.typing import NDArray

from playmat.adapters.encoding import MAX_MOVES, Encoding
from playmat.core.errors import OptionError
from playmat.core.extras import needs_extra
from playmat.core.state import CHANCE, draw_outcome
from playmat.core.text import listed, quoted
from playmat.games.catalog import load
from playmat.sdk.game import Game

with needs_extra("rl"):
    from gymnasium import logger, spaces
    from pettingzoo import AECEnv
    from pettingzoo.utils.wrappers import OrderEnforcingWrapper

_RENDER_MODES: Final = ("ansi", "human")


def env(
    game: str, /, render_mode: str | None = None, max_moves: int = MAX_MOVES, **options: object
) -> AECEnv:
    """A game by its id, with any of its options by keyword."""
    return OrderEnforcingWrapper(PlaymatEnv(load(game, **options), render_mode, max_moves))


class PlaymatEnv(AECEnv):
    """A game as an `AECEnv` that plays chance itself. An illegal action raises `IllegalAction`."""

    def __init__(self, game: Game, render_mode: str | None, max_moves: int) -> None:
        super().__init__()
        if render_mode not in (None, *_RENDER_MODES):
            modes = listed(_RENDER_MODES, "or")
            raise OptionError(f"render_mode takes {modes}, not {quoted(render_mode)}.")
        self.metadata = {
            "name": f"playmat_{game.id}_v{game.revision}",
            "render_modes": list(_RENDER_MODES),
            "is_parallelizable": False,
        }
        self.game, self.render_mode, self._max_moves = game, render_mode, max_moves
        self._encoding, self._rng = Encoding(game), Random()
        self.layout = self._encoding.observer.layout
        self.possible_agents = [f"player_{seat}" for seat in range(game.players)]
        actions, size = len(self._encoding.actions), self._encoding.observer.size
        self.action_spaces = {
            agent: spaces.Discrete[np.int64](actions) for agent in self.possible_agents
        }
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=spaces.Box(0, 1, (size,), np.float32),
                action_mask=spaces.Box(0, 1, (actions,), np.int8),
            )
            for agent in self.possible_agents
        }

    def action_space(self, agent: str) -> spaces.Discrete[np.int64]:
        return self.action_spaces[agent]

    def observation_space(self, agent: str) -> spaces.Dict:
        return self.observation_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """A game's options fix its spaces, so they go to `env`, and are not read here."""
        if seed is not None:
            self._rng = Random(int(seed))
        self.game_state, self._moves = self.game.new_state(), 0
        self.agents = self.possible_agents.copy()
        self.agent_selection = self.agents[0]
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self._go_on()

    def step(self, action: int) -> None:
        agent = self.agent_selection
        if self.terminations[agent] or self.truncations[agent]:
            self._was_dead_step(action)
            return
        number = action.item() if isinstance(action, np.ndarray) and action.size == 1 else action
        self.game_state.apply(self._encoding.named(self.game_state, number))
        self._moves += 1
        self._go_on()

    def observe(self, agent: str) -> dict[str, NDArray[Any]]:
        """Only the seat to act has a mask, since another's would show what is in its hand."""
        seat, state = self.possible_agents.index(agent), self.game_state
        mask = np.zeros(len(self._encoding.actions), np.int8)
        if state.to_act == seat:
            mask[self._encoding.legal(state)] = 1
        return {"observation": self._encoding.observation(state, seat), "action_mask": mask}

    def render(self) -> str | None:
        """The terminal's board, as a spectator sees it."""
        if self.render_mode is None:
            logger.warn("There is nothing to render, since env() was given no render_mode.")
            return None
        text = self.game.state_as_text(self.game_state, None)
        if self.render_mode == "ansi":
            return text
        print(text)
        return None

    def close(self) -> None:
        """There is nothing to release."""

    def _go_on(self) -> None:
        """Play chance until a seat has to act, and say how each agent then stands."""
        state, agents = self.game_state, self.agents
        while state.to_act is CHANCE:
            state.apply(draw_outcome(state, self._rng))
        if isinstance(state.to_act, int):
            self.agent_selection = self.possible_agents[state.to_act]
        is_stopped = not state.is_over and self._moves >= self._max_moves
        self.terminations: dict[str, bool] = dict.fromkeys(agents, state.is_over)
        self.truncations: dict[str, bool] = dict.fromkeys(agents, is_stopped)
        self.rewards = dict(zip(agents, self._encoding.rewards(state), strict=True))
        self._accumulate_rewards()
        if self.render_mode == "human":
            self.render()
