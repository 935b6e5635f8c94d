"""What a game puts on paper. Drawings are SVG documents, and sizes are in millimetres."""

from collections.abc import Callable, Sequence
from typing import ClassVar, Literal, NamedTuple, TypeAlias

from playmat.core.game import BaseGame
from playmat.sdk.components import DeckList

PartKind: TypeAlias = Literal["rules", "board", "cards", "pieces", "aids"]
Drawing: TypeAlias = Callable[[], str]
"""Makes an SVG document. It is called only if it is printed."""


class Cutout(NamedTuple):
    """One card or piece, and how many of it to print."""

    name: str
    face: Drawing
    back: Drawing | None = None
    copies: int = 1


class Cutouts(NamedTuple):
    """Rectangles of one size, such as cards, which are printed in rows between crop marks."""

    kind: PartKind
    title: str
    advice: str
    """What to do with it once it is printed."""
    size: tuple[float, float]
    items: Sequence[Cutout]
    needs_backs: bool = False
    """Play uses both sides, so without two-sided printing the backs are cut out too."""

    def one_of_each(self) -> "Cutouts":
        """One copy of each item, without the advice, which was about a whole deck."""
        return self._replace(items=[item._replace(copies=1) for item in self.items], advice="")


class Poster(NamedTuple):
    """One drawing. Up to 190 by 250 it fits a sheet, and a larger one is tiled over several."""

    kind: PartKind
    title: str
    advice: str
    size: tuple[float, float]
    drawing: Drawing


Part: TypeAlias = Cutouts | Poster


class Printables:
    """The parts of a game to print besides its rules. By default there are none."""

    kinds: ClassVar[tuple[PartKind, ...]] = ()
    """The kinds of part that it holds, besides the rules."""
    screen_only: ClassVar[tuple[str, ...]] = ()
    """The headings of the rules whose sections are of no use on paper."""

    def __init__(self, game: BaseGame) -> None:
        self.game = game

    def parts(self, decks: Sequence[DeckList]) -> Sequence[Part]:
        """All that play needs. Any `decks` take the place of the seats' own."""
        return ()

    def every_card(self) -> Cutouts | None:
        """One of each, for a user to choose from."""
        return None

    def also_needed(self) -> str:
        """What the players must find for themselves, as it would follow "You also need"."""
        return ""
