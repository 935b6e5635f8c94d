"""The card game in plain words."""

from playmat.core.state import Action
from playmat.games.ccg.rules.view import CcgView
from playmat.games.ccg.wording import actions, prompts
from playmat.games.ccg.wording.battles import BattleWording
from playmat.games.ccg.wording.events import EventWording


class CcgWording(EventWording, BattleWording):
    def prompt(self, view: CcgView, seat: int) -> str:
        return prompts.prompt(self, view, seat)

    def action(self, view: CcgView, action: Action) -> str:
        return actions.describe(self, view, action)
