"""The yardstick that every other bot must beat."""

from playmat.core.bot import Bot
from playmat.core.state import Action, State


class RandomBot(Bot):
    def choose(self, state: State) -> Action:
        actions = state.legal_actions()
        return actions[0] if len(actions) == 1 else self.rng_for(state).choice(actions)
