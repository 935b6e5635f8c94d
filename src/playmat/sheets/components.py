"""The kit of a game whose components are one sheet of cards."""

from abc import abstractmethod
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any, ClassVar, Final

from playmat.core.errors import Checked, InputError, Problem
from playmat.sdk.components import CellProblem, CheckedSections, Components, Field, Row, Sections
from playmat.sheets.cells import MAX_FLAVOUR, MAX_NAME
from playmat.sheets.columns import Column
from playmat.sheets.reader import Sheet, read_sheet
from playmat.sheets.writer import FORMATS, write_sheet

CARDS: Final = "cards"
NAME: Final = Field("name", "Name", "text", "No two cards share one.", most=MAX_NAME)
FLAVOUR: Final = Field(
    "flavour", "Flavour", "text", "A line for colour, which does nothing.", most=MAX_FLAVOUR
)
PICTURE: Final = Field(
    "picture", "Picture", "picture", "Your own JPEG or PNG file, kept in the sheet's folder."
)


class SheetComponents(Components):
    option = CARDS
    formats = FORMATS
    columns: ClassVar[Sequence[Column]]

    @abstractmethod
    def _sheet(self, source: object) -> Sheet:
        """With the game's own problems and warnings."""

    def read(self, source: Path | bytes | Sections) -> CheckedSections:
        try:
            edited = None if isinstance(source, Path | bytes) else self._rows(source, CARDS)
        except InputError as error:
            return Checked({CARDS: []}, [CellProblem(problem) for problem in error.problems], [])
        sheet = self._sheet(source if edited is None else edited)
        rows = dict(enumerate(edited or (), start=2))
        for number, values in [*sheet.rows, *sheet.faulty_rows]:
            rows[number] = self._row(values, sheet.unread.get(number, {}))
        numbers = sorted(rows)
        return Checked(
            {CARDS: [rows[number] for number in numbers]},
            self._remarks(sheet.problems, numbers),
            self._remarks(sheet.warnings, numbers),
        )

    def option_value(self, sections: Sections) -> list[Row]:
        return self._rows(sections, CARDS)

    def _files(self, sections: Sections, name: str) -> dict[str, bytes]:
        rows = [self._for_a_sheet(row) for row in self._rows(sections, CARDS)]
        return write_sheet(name, self.schemas[0].fields, rows, self.phrases())

    def _for_a_sheet(self, row: Row) -> Row:
        return row

    def _sections(self, rows: Iterable[Row]) -> Sections:
        names = [field.name for field in self.schemas[0].fields]
        return {CARDS: [{name: row.get(name, "") for name in names} for row in rows]}

    def _legible(self, row: Row) -> dict[str, Any]:
        """The values of the cells that can be read."""
        sheet = read_sheet([row], self.columns)
        return next((values for _, values in [*sheet.rows, *sheet.faulty_rows]), {})

    def _row(self, values: dict[str, Any], unread: dict[str, str]) -> Row:
        return {
            field.name: _as_json(values[field.name], field)
            if field.name in values
            else unread.get(field.name, "")
            for field in self.schemas[0].fields
        }

    def _remarks(self, problems: Iterable[Problem], numbers: Sequence[int]) -> list[CellProblem]:
        positions: dict[int | None, int] = {number: at for at, number in enumerate(numbers)}
        names = {field.name for field in self.schemas[0].fields}
        return [
            CellProblem(
                problem,
                CARDS,
                positions.get(problem.row),
                problem.column if problem.column in names else None,
            )
            for problem in problems
        ]


def _as_json(value: Any, field: Field) -> object:
    match field.kind:
        case "number":
            return "" if value is None else value
        case "numbers":
            return list(value)
        case "choices":
            return [choice for choice in field.choices if choice in value]
    return str(value)
