"""The card game in plain words."""

from collections.abc import Mapping, Sequence

from playmat.core.events import Event
from playmat.core.state import Action, View
from playmat.games.ccg.rules.cards import Card
from playmat.games.ccg.rules.setup import HouseRules
from playmat.games.ccg.wording import actions, battles, events, prompts
from playmat.games.ccg.wording.names import Namer
from playmat.sdk.wording import Wording


class CcgWording(Wording):
    def __init__(self, names: Sequence[str], cards: Mapping[str, Card], rules: HouseRules) -> None:
        super().__init__(names)
        self._namer = Namer(names, cards, rules)

    def event(self, event: Event) -> str:
        tell = events.TELLERS.get(event.kind) or battles.TELLERS.get(event.kind)
        return tell(self._namer, event.facts) if tell else super().event(event)

    def prompt(self, view: View, seat: int) -> str:
        return prompts.prompt(self._namer, view, seat)

    def action(self, view: View, action: Action) -> str:
        return actions.describe(self._namer, view, action)
