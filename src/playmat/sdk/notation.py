"""A game's own file format for its matches, such as PDN."""

from collections.abc import Iterator
from typing import Protocol, TypeVar

from playmat.core.game import BaseGame
from playmat.core.match import Match, Replayed

G_co = TypeVar("G_co", bound=BaseGame, covariant=True)


class Notation(Protocol[G_co]):
    @property
    def name(self) -> str: ...

    @property
    def suffix(self) -> str: ...

    def read(self, text: str) -> Iterator[Replayed[G_co]]:
        """Each game in turn. Raises `InputError` if the text is not in this notation at all."""

    def write(self, match: Match[BaseGame]) -> str: ...
