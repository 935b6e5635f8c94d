"""What happened, as data. A game's wording turns it into a sentence when it is shown."""

from collections.abc import Mapping
from typing import Any, NamedTuple

Facts = Mapping[str, Any]


class Event(NamedTuple):
    kind: str
    facts: Facts
    """Plain JSON data that everybody sees."""
    secret: Facts | None = None
    """More facts, which only the audience sees."""
    audience: tuple[int, ...] = ()
    reveals: bool = False
    """It shows a card that was hidden, so it cannot be taken back."""

    def seen_by(self, seat: int | None) -> "Event":
        """The event as one seat knows it, or a spectator if `seat` is None."""
        known = {**self.facts, **self.secret} if self.secret and seat in self.audience else None
        return Event(self.kind, known or self.facts, reveals=self.reveals)
