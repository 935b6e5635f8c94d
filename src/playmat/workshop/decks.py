"""A deck that has been read against a set of cards."""

from collections.abc import Mapping, Sequence
from typing import Final, Self

from playmat.core.errors import InputError
from playmat.core.files import decode
from playmat.core.text import quoted
from playmat.sdk.components import DeckList
from playmat.storage.designs import Design
from playmat.workshop.sets import OpenSet

MOST_LETTERS: Final = 100_000


class OpenDeck:
    """A deck, kept as the text of its list, so that a line which cannot be read is not lost."""

    def __init__(self, design: Design, cards: OpenSet, text: str) -> None:
        if len(text) > MOST_LETTERS:
            raise InputError(f"A deck list has at most {MOST_LETTERS:,} characters.")
        self.cards, self.text = cards, decode(text.encode(errors="replace").decode())
        read = cards.deck_builder.read(self.text.encode())
        self.draft = read._replace(value=DeckList(design.name, read.value.counts))
        self.counts = read.value.counts
        size, problems = sum(self.counts.values()), len(self.draft.problems)
        self.design = design._replace(set_id=cards.design.id, size=size, problems=problems)

    @classmethod
    def from_counts(
        cls, design: Design, cards: OpenSet, counts: Mapping[str, int], unknown_lines: Sequence[str]
    ) -> Self:
        text = cards.deck_builder.write(DeckList(design.name, dict(counts)))
        return cls(design, cards, "\n".join([text, *unknown_lines]))

    @property
    def unknown_lines(self) -> list[str]:
        """The lines that name no card of the set."""
        lines, read = self.text.split("\n"), self.cards.deck_builder.read
        rows = sorted({problem.row for problem in self.draft.problems if problem.row})
        faulty = [lines[row - 1] for row in rows if row <= len(lines)]
        return [line for line in faulty if not read(line.encode()).value.counts]

    def written(self) -> str:
        """The list under the deck's present name."""
        return self.from_counts(self.design, self.cards, self.counts, self.unknown_lines).text

    def cover(self) -> str | None:
        """The face of its costliest card."""
        held = [card for card in self.cards.deck_builder.cards() if card.name in self.counts]
        costliest = max(held, key=lambda card: card.cost or 0, default=None)
        return self.cards.face(self.cards.names.index(costliest.name)) if costliest else None

    def playable(self) -> object:
        """The value for one seat of the game's option, or else an error."""
        if self.draft.problems:
            raise InputError(self.draft.problems, f"The deck {quoted(self.design.name)}")
        return self.draft.value.as_data()
