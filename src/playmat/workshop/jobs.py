"""A piece of long work as the server asks for it, and what its worker hands back."""

import json
from typing import Any, Literal, NamedTuple, Self


class Errand(NamedTuple):
    kind: Literal["simulate", "tune", "print", "replay"]
    game: str
    order: dict[str, Any]

    @property
    def is_long(self) -> bool:
        return self.kind in ("simulate", "tune")


class Ending(NamedTuple):
    state: Literal["done", "stopped", "failed"]
    headline: str
    notes: tuple[str, ...] = ()
    parts: tuple[str, ...] = ()
    """The names of what was kept."""
    games: int = 0
    """How many can be replayed."""
    set_id: str | None = None
    """The set that tuning made."""

    def to_json(self) -> str:
        return json.dumps(self._asdict())

    @classmethod
    def from_json(cls, text: str) -> Self:
        return cls(**json.loads(text))


class Outcome(NamedTuple):
    ending: Ending
    parts: dict[str, bytes]
