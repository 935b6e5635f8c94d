"""Opening and saving designs. Reading one is done in a thread, so that no table waits for it."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from typing import Final

from cachetools import LRUCache

from playmat.core.errors import InputError, NotFound
from playmat.core.text import quoted, tidy
from playmat.storage import limits
from playmat.storage.designs import Design, DesignStore
from playmat.workshop.builtin import is_ours, ours
from playmat.workshop.decks import OpenDeck
from playmat.workshop.sets import OpenSet, key_of

_OPEN_SETS: Final = 8
_SKETCHES: Final = 64


class Studio:
    def __init__(self, library: DesignStore) -> None:
        self.library = library
        self._open: LRUCache[tuple[str, int, str], OpenSet] = LRUCache(_OPEN_SETS)
        self._sketches: LRUCache[str, str] = LRUCache(_SKETCHES)
        self._editing, self._drawing = asyncio.Lock(), asyncio.Lock()

    async def designs(self) -> list[Design]:
        """The user's, the latest first, and then ours."""
        sets, decks = await asyncio.to_thread(ours)
        shipped: list[OpenSet | OpenDeck] = [*sets.values(), *decks.values()]
        return [*await self.library.designs(), *(each.design for each in shipped)]

    async def design(self, design_id: str) -> Design:
        if not is_ours(design_id):
            return await self.library.design(design_id)
        sets, decks = await asyncio.to_thread(ours)
        if found := sets.get(design_id) or decks.get(design_id):
            return found.design
        raise NotFound("Playmat has no such set, board or deck.")

    async def set(self, set_id: str) -> OpenSet:
        design = await self.design(set_id)
        if design.is_deck:
            raise NotFound(f"{quoted(design.name)} is a deck, not a set.")
        if is_ours(set_id):
            return ours().sets[set_id]
        if known := self._open.get(_version(design)):
            return known
        opened = await asyncio.to_thread(OpenSet.stored, *await self.library.open(set_id))
        self._open[_version(opened.design)] = opened
        return opened

    async def deck(self, deck_id: str, cards: OpenSet | None = None) -> OpenDeck:
        """Read against the set that it was built from, unless another is given."""
        design, text = await self._listed(deck_id)
        cards = cards or await self.set(design.set_id or "")
        return await asyncio.to_thread(OpenDeck, design, cards, text)

    async def add_set(self, new: OpenSet) -> Design:
        return await self.library.add(new.design, await asyncio.to_thread(new.content))

    async def edit_set(
        self, set_id: str, edit: Callable[[OpenSet], OpenSet], *, as_copy: bool = False
    ) -> OpenSet:
        """One of ours stays as it is, and the edit goes into a copy."""
        async with self._editing:
            edited = await asyncio.to_thread(edit, await self.set(set_id))
            content = await asyncio.to_thread(edited.content)
            if as_copy or is_ours(set_id):
                saved = await self.library.add(copy_of(edited.design), content)
            else:
                saved = await self.library.save(edited.design, content)
            edited = self._open[_version(saved)] = OpenSet(saved, edited.draft)
        for design in await self.library.designs():
            if design.set_id == saved.id:
                with suppress(InputError, NotFound):
                    deck = await self.deck(design.id, edited)
                    await self.library.note_standing(deck.design)
        return edited

    async def copy(self, design_id: str) -> Design:
        design = await self.design(design_id)
        if design.is_deck:
            content = (await self._listed(design_id))[1]
        else:
            content = (await self.set(design_id)).content()
        return await self.library.add(copy_of(design), content)

    async def drawn(self, draw: Callable[[], str | None]) -> str | None:
        """One at a time: a gallery asks for dozens, and each thread slows the tables."""
        async with self._drawing:
            return await asyncio.to_thread(draw)

    def sketch(self, drawing: str | None) -> str | None:
        """The address of a drawing that is not saved. A page may show images only by address."""
        if drawing is None:
            return None
        key = key_of({"svg": drawing})
        self._sketches[key] = drawing
        return f"/workshop/sketches/{key}.svg"

    def sketched(self, key: str) -> str | None:
        return self._sketches.get(key)

    async def _listed(self, deck_id: str) -> tuple[Design, str]:
        design = await self.design(deck_id)
        if not design.is_deck:
            raise NotFound(f"{quoted(design.name)} is not a deck.")
        if is_ours(deck_id):
            return design, ours().decks[deck_id].text
        return await self.library.open(deck_id)


def copy_of(design: Design) -> Design:
    """The library numbers a name that it already has."""
    if not is_ours(design.id):
        return design
    name = design.name.removeprefix("Our ").removeprefix("The ")
    return design._replace(name=f"My {name}")


def checked_name(typed: str) -> str:
    name = tidy(typed)
    if not 0 < len(name) <= limits.DESIGN_NAME:
        raise InputError(f"A name has 1 to {limits.DESIGN_NAME} letters.")
    return name


def _version(design: Design) -> tuple[str, int, str]:
    return design.id, design.revision, design.name
