"""The bot that picks any legal action, as a baseline for the others."""

from playmat.core.state import Action, State
from playmat.sdk.bot import Bot


class RandomBot(Bot):
    def choose(self, state: State) -> Action:
        actions = state.legal_actions()
        return actions[0] if len(actions) == 1 else self.rng_for(state).choice(actions)
