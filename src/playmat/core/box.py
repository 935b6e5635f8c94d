"""What a game puts on paper. Drawings are SVG documents, and sizes are in millimetres."""

from collections.abc import Callable, Mapping, Sequence
from typing import ClassVar, Literal, NamedTuple, TypeAlias

from playmat.core.errors import Problem

Kind: TypeAlias = Literal["rules", "board", "cards", "pieces", "aids"]
Drawing: TypeAlias = Callable[[], str]
"""Called only if it is printed."""


class Cutout(NamedTuple):
    name: str
    face: Drawing
    back: Drawing | None = None
    copies: int = 1


class Cutouts(NamedTuple):
    """Rectangles of one size, such as cards, which are printed in rows between crop marks."""

    kind: Kind
    title: str
    advice: str
    """What to do with it once it is printed."""
    size: tuple[float, float]
    items: Sequence[Cutout]
    needs_backs: bool = False
    """Play uses both sides, so without two-sided printing the backs are cut out too."""


class Poster(NamedTuple):
    """One drawing. Up to 190 by 250 it fits a sheet, and a larger one is tiled over several."""

    kind: Kind
    title: str
    advice: str
    size: tuple[float, float]
    drawing: Drawing


Part: TypeAlias = Cutouts | Poster


class Contents(NamedTuple):
    parts: Sequence[Part]
    warnings: Sequence[Problem] = ()


class Box:
    """This one is empty, and serves a game that has only its rules to print."""

    kinds: ClassVar[tuple[Kind, ...]] = ()
    """The kinds of part that it holds, besides the rules."""
    also_needed: str = ""
    """What the players must find for themselves, as it would follow "You also need"."""
    screen_only: ClassVar[tuple[str, ...]] = ()
    """The headings of the rules whose sections make no sense on paper."""
    drafts: ClassVar[tuple[str, ...]] = ()
    """The options that the box reads itself, since paper takes what play would refuse."""

    def contents(self, drafts: Mapping[str, object], *, every_card: bool) -> Contents:
        """What a game needs. With `every_card`, also the cards that no deck in play holds."""
        return Contents(())
