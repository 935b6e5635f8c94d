"""The card game in plain words."""

from collections.abc import Sequence

from playmat.core.state import Action, State
from playmat.games.ccg.rules.state import CcgState
from playmat.games.ccg.rules.view import CcgView, decision_in
from playmat.games.ccg.wording import actions, moves, prompts
from playmat.games.ccg.wording.battles import BattleWording
from playmat.games.ccg.wording.events import EventWording
from playmat.games.ccg.wording.forecasts import MoveForecaster
from playmat.sdk.wording import Forecast


class CcgWording(EventWording, BattleWording):
    def prompt(self, view: CcgView, seat: int) -> str:
        return prompts.prompt(self, view, seat)

    def move_name(self, view: CcgView, run: Sequence[Action]) -> str:
        decision = decision_in(view)
        return moves.move_name(self.names, decision["seat"] or 0, decision["kind"], run)

    def action(self, view: CcgView, action: Action) -> str:
        return actions.describe(self, view, action)

    def forecast(self, imagined: State, action: Action) -> Forecast:
        assert isinstance(imagined, CcgState)
        return MoveForecaster(imagined, self.names).forecast(action)
