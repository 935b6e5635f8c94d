"""A game's plain words. The general ones here serve a game that has none of its own."""

from collections.abc import Sequence

from playmat.core.events import Event
from playmat.core.state import Action, Outcome, View
from playmat.core.text import listed


class Wording:
    """Made from views and seen events alone, so no sentence can give away a secret."""

    def __init__(self, names: Sequence[str]) -> None:
        self.names = names

    def event(self, event: Event) -> str:
        """What happened and why, in whole sentences. Empty if it is not worth a line."""
        facts = event.facts
        if event.kind == "resigned":
            return f"{self.names[facts['seat']]} resigns."
        if event.kind == "noted":
            return f"Note: {facts['text']}"
        return ", ".join([event.kind, *(f"{name} {value}" for name, value in facts.items())])

    def move_number(self, step: int, seat: int | None) -> str:
        """What players call the move that a seat made at this step, which counts from 1."""
        return ""

    def prompt(self, view: View, seat: int) -> str:
        """What the seat to act may do now, as a sentence that is spoken to it."""
        return "Choose your move."

    def action(self, view: View, action: Action) -> str:
        """What a legal action would do. Empty if its name says it all."""
        return ""

    def outcome(self, outcome: Outcome) -> str:
        if not outcome.winners:
            return f"It is a draw: {outcome.reason}."
        verb = "wins" if len(outcome.winners) == 1 else "win"
        return f"{listed(self.names[seat] for seat in outcome.winners)} {verb}: {outcome.reason}."
