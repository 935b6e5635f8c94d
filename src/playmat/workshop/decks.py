"""A deck that is open. It is kept as its list, so that a line which cannot be read is not lost."""

from collections.abc import Mapping, Sequence
from typing import Self

from playmat.core.errors import InputError
from playmat.core.files import decode
from playmat.core.text import quoted
from playmat.sdk.components import DeckList
from playmat.storage.designs import Design
from playmat.workshop import limits
from playmat.workshop.sets import OpenSet


class OpenDeck:
    def __init__(self, design: Design, cards: OpenSet, text: str) -> None:
        if len(text) > limits.DECK_LETTERS:
            raise InputError(f"A deck list has at most {limits.DECK_LETTERS:,} characters.")
        self.cards, self.text = cards, decode(text.encode(errors="replace").decode())
        read = cards.deck_kit.read(self.text.encode())
        self.draft = read._replace(value=DeckList(design.name, read.value.counts))
        size, problems = sum(self.draft.value.counts.values()), len(self.draft.problems)
        self.design = design._replace(set_id=cards.design.id, size=size, problems=problems)

    @classmethod
    def counted(
        cls, design: Design, cards: OpenSet, counts: Mapping[str, int], strays: Sequence[str]
    ) -> Self:
        text = cards.deck_kit.write(DeckList(design.name, dict(counts)))
        return cls(design, cards, "\n".join([text, *strays]))

    @property
    def strays(self) -> list[str]:
        """The lines that name no card of the set."""
        lines, read = self.text.split("\n"), self.cards.deck_kit.read
        rows = sorted({problem.row for problem in self.draft.problems if problem.row})
        faulty = [lines[row - 1] for row in rows if row <= len(lines)]
        return [line for line in faulty if not read(line.encode()).value.counts]

    def written(self) -> str:
        """The list under the deck's present name."""
        return self.counted(self.design, self.cards, self.draft.value.counts, self.strays).text

    def cover(self) -> str | None:
        """Its costliest card."""
        held = [
            card for card in self.cards.deck_kit.cards() if card.name in self.draft.value.counts
        ]
        star = max(held, key=lambda card: card.cost or 0, default=None)
        return self.cards.face(self.cards.names.index(star.name)) if star else None

    def playable(self) -> object:
        if self.draft.problems:
            raise InputError(self.draft.problems, f"The deck {quoted(self.design.name)}")
        return self.draft.value.as_data()
