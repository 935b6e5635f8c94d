"""A game's components as a designer edits them: tables of rows, which may be faulty meanwhile."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, ClassVar, Literal, NamedTuple, TypeAlias

from playmat.core.errors import InputError, OptionError, Problem
from playmat.core.text import listed, quoted

Row: TypeAlias = dict[str, Any]
"""JSON data by field. A cell that could not be read holds the text that was typed."""
Tables: TypeAlias = dict[str, list[Row]]
Kind: TypeAlias = Literal["text", "number", "choice", "choices", "numbers", "card_text", "picture"]


class Field(NamedTuple):
    """One column, described for a form or a spreadsheet."""

    name: str
    label: str
    kind: Kind
    help: str = ""
    least: int = 0
    most: int = 0
    """The range of a number, or of each in a list. For text, `most` is its length."""
    choices: tuple[str, ...] = ()
    """What a choice is made from. For text, only suggestions."""


class Table(NamedTuple):
    name: str
    label: str
    fields: tuple[Field, ...]
    new_row: Row | None
    """What an added row starts as. None if the table always has exactly one."""


class CellProblem(NamedTuple):
    """A problem or a warning, and the cell of a draft that it is about, as far as it has one."""

    problem: Problem
    """With the row and column that the user's file has."""
    table: str | None = None
    position: int | None = None
    """In the table's list of rows, from 0."""
    field: str | None = None


class Draft(NamedTuple):
    """Every row that a user gave, and all that is wrong. With no problems, it can be played."""

    tables: Tables
    problems: Sequence[CellProblem] = ()
    warnings: Sequence[CellProblem] = ()


class Phrase(NamedTuple):
    """An example of one thing that a card can say."""

    group: str
    example: str
    meaning: str


class DeckCard(NamedTuple):
    name: str
    group: str
    """Its heading in a list."""
    cost: int | None
    """None if it has no place on a cost curve."""
    most: int
    """How many copies a deck may have. 0 for a card that is at hand without being listed."""


class DeckDraft(NamedTuple):
    title: str
    counts: dict[str, int]
    problems: Sequence[Problem] = ()
    """Why it is not legal."""
    warnings: Sequence[Problem] = ()

    def value(self) -> dict[str, object]:
        """As JSON data, for one seat of the game's option."""
        return {"title": self.title, "cards": self.counts}


class DeckBuilder(ABC):
    """Decks that are built from one game's cards."""

    option: ClassVar[str]
    shipped: ClassVar[Mapping[str, str]]
    """Each shipped deck's description, by its name."""
    rule: ClassVar[str]
    """What makes a deck legal, in a sentence."""

    @abstractmethod
    def cards(self) -> list[DeckCard]: ...

    @abstractmethod
    def read(self, source: object) -> DeckDraft:
        """A shipped name, a list as text, bytes or a `Path`, or counts. Faults are listed."""

    @abstractmethod
    def write(self, deck: DeckDraft) -> str:
        """A list that `read` reads back."""


class Components(ABC):
    option: ClassVar[str]
    """The game's option that takes these components."""
    tables: ClassVar[tuple[Table, ...]]
    """The first is the one to show first."""
    formats: ClassVar[tuple[str, ...]]
    """The suffixes that it exports, the most comfortable first."""

    @abstractmethod
    def loaded(self) -> Tables:
        """Those that the game was loaded with."""

    @abstractmethod
    def read(self, source: Path | bytes | Tables) -> Draft:
        """A file, or edited tables. Faults are listed, not raised, and no row is dropped."""

    @abstractmethod
    def value(self, tables: Tables) -> object:
        """The tables as JSON data for the game's option, which refuses them if they are faulty."""

    @abstractmethod
    def face(self, table: str, row: Row) -> str | None:
        """One row as an SVG document, however faulty it is. None if such a row is no card."""

    def preview(self, tables: Tables) -> str | None:
        """The whole as an SVG document, if it makes a picture and is sound enough to draw."""
        return None

    def phrases(self) -> Sequence[Phrase]:
        return ()

    def decks(self) -> DeckBuilder | None:
        return None

    def printable(self, source: object) -> tuple[object, Sequence[Problem]]:
        """A value for the option with which the game can be printed, and what it forgave."""
        return source, ()

    def export(self, tables: Tables, name: str) -> dict[str, bytes]:
        """The file of this name, by its suffix, and then any that go beside it, by their paths."""
        suffix = Path(name).suffix.lower()
        if suffix not in self.formats:
            formats = listed(self.formats, "or")
            raise OptionError(f"The file's name must end in {formats}, unlike {quoted(name)}.")
        return self._files(tables, name)

    @abstractmethod
    def _files(self, tables: Tables, name: str) -> dict[str, bytes]: ...

    def _rows(self, tables: object, name: str) -> list[Row]:
        """One table of data that may have come from anywhere."""
        rows = tables.get(name) if isinstance(tables, Mapping) else None
        if not isinstance(rows, list) or not all(isinstance(row, dict) for row in rows):
            raise InputError(f'The table "{name}" must be a list of rows with named columns.')
        return rows
