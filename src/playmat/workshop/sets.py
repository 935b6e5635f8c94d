"""A set or a board that is open: its rows, all that is wrong with them, and what it can play."""

import hashlib
import json
from collections.abc import Sequence
from functools import cache, cached_property
from typing import Any, Self

from playmat.core.errors import Checked, Conflict, InputError, NotFound, Problem
from playmat.core.text import counted, quoted
from playmat.games.catalog import default_game, default_games
from playmat.sdk.components import (
    CellProblem,
    CheckedSections,
    Components,
    DeckBuilder,
    Row,
    Sections,
)
from playmat.sdk.game import Game
from playmat.sheets.changes import changed_cards
from playmat.storage.designs import Design


def components_of(game: Game) -> Components:
    if components := game.components():
        return components
    raise NotFound(f"{game.title} has no cards or board to edit.")


def is_cards(components: Components) -> bool:
    """One table is a set of cards. Several describe a board."""
    return len(components.schemas) == 1


@cache
def workshop_games() -> list[Game]:
    """Those with the most to design come first."""

    def scope(game: Game) -> tuple[bool, ...]:
        components = game.components()
        return (
            components is None,
            not (components and is_cards(components)),
            not (components and components.decks()),
        )

    return sorted(default_games().values(), key=scope)


def address_of(design: Design) -> str:
    return f"/workshop/{'decks' if design.is_deck else 'sets'}/{design.id}"


def key_of(row: Row) -> str:
    """Names a row by what it holds, which stays true while other rows come and go."""
    return hashlib.sha256(json.dumps(row, sort_keys=True).encode()).hexdigest()[:16]


class OpenSet:
    """Never changed: an edit makes another. Reading takes a while, so make it in a thread."""

    def __init__(
        self, design: Design, draft: CheckedSections, from_file: Sequence[CellProblem] = ()
    ) -> None:
        self.from_file = from_file
        """What was said of the file that it was imported from. The first edit drops it."""
        self.game = default_game(design.game)
        self.components, self.draft = components_of(self.game), draft
        self.table = self.components.schemas[0]
        self.rows = draft.value.get(self.table.name, [])
        self.design = design._replace(size=len(self.rows), problems=len(draft.problems))

    @classmethod
    def stored(cls, design: Design, content: str) -> Self:
        """It is read afresh, but a remark keeps the place that it had in an imported file."""
        kept = json.loads(content)
        tables, problems, warnings = components_of(default_game(design.game)).read(kept["tables"])
        from_file = [CellProblem(Problem(*problem), *cell) for problem, *cell in kept["from_file"]]
        placed = {_gist(remark): remark for remark in from_file}
        problems = [placed.pop(_gist(remark), remark) for remark in problems]
        warnings = [placed.pop(_gist(remark), remark) for remark in warnings]
        faulty = {remark[1:] for remark in problems}
        warnings += [remark for remark in placed.values() if remark[1:] not in faulty]
        return cls(design, Checked(tables, problems, warnings), from_file)

    def content(self) -> str:
        return json.dumps({"tables": self.draft.value, "from_file": self.from_file})

    @cached_property
    def keys(self) -> list[str]:
        return [key_of(row) for row in self.rows]

    @cached_property
    def names(self) -> list[str]:
        """The first field names a row."""
        return [str(row.get(self.table.fields[0].name) or "") for row in self.rows]

    @cached_property
    def changed(self) -> set[str]:
        """The names of the cards that are new, or differ from the game's own."""
        return set(changed_cards(self.components.loaded(), self.draft.value))

    def card_names(self) -> list[str]:
        """The cards that can be chosen for printing. A board's are known only once it is sound."""
        if is_cards(self.components):
            return [name for name in dict.fromkeys(self.names) if name]
        box = self.game.load({self.components.option: self.playable()}).printables()
        cards = box.every_card() if box else None
        return [card.name for card in cards.items] if cards else []

    def face(self, position: int) -> str | None:
        return self.components.face(self.table.name, self.rows[position])

    def cover(self) -> str | None:
        if is_cards(self.components) and self.rows:
            return self.face(0)
        return self.components.preview(self.draft.value)

    def position_of(self, key: str) -> int:
        if key not in self.keys:
            raise Conflict("This card has been changed or deleted in another tab.")
        return self.keys.index(key)

    def with_tables(self, tables: Sections) -> Self:
        draft = self.components.read(tables)
        if len(draft.value.get(self.table.name, [])) < len(tables.get(self.table.name, [])):
            raise InputError([remark.problem for remark in draft.problems] or "The row is empty.")
        return type(self)(self.design, draft)

    def with_row(self, position: int, row: Row | None) -> Self:
        """Past the last row it is added, and None removes one."""
        rows = list(self.rows)
        was = rows[position] if position < len(rows) else {}
        rows[position : position + 1] = [] if row is None else [was | row]
        return self.with_tables({self.table.name: rows})

    def value(self) -> object:
        return self.components.option_value(self.draft.value)

    def playable(self) -> object:
        if problems := self.draft.problems:
            raise InputError(
                f"{quoted(self.design.name)} has {counted(len(problems), 'problem')} to mend "
                f"before it can be played, such as: {problems[0].problem}"
            )
        return self.value()

    @cached_property
    def deck_kit(self) -> DeckBuilder:
        """For the cards that are sound, so that one faulty card does not hold up every deck."""
        sound = self
        while faulty := {remark.position for remark in sound.draft.problems} - {None}:
            rows = [row for position, row in enumerate(sound.rows) if position not in faulty]
            sound = sound.with_tables({self.table.name: rows})
        values: dict[str, Any] = {
            self.components.option: (self if not sound.rows else sound).playable()
        }
        if decks := components_of(self.game.load(values)).decks():
            return decks
        raise NotFound(f"{self.game.title} has no decks to build.")


def _gist(remark: CellProblem) -> tuple[object, ...]:
    return remark.problem.message, *remark[1:]
