from playmat.core.events import Event
from playmat.core.state import View
from playmat.sdk.wording import Wording


class TicTacToeWording(Wording):
    def event(self, event: Event) -> str:
        if event.kind == "placed":
            return f"{self.names[event.facts['seat']]} places a shield on {event.facts['square']}."
        return super().event(event)

    def prompt(self, view: View, seat: int) -> str:
        return "Place a shield on an empty square."
