"""The deck builder."""

import asyncio
from typing import Annotated

from fastapi import Request, Response
from pydantic import BaseModel, Field

from playmat.core.errors import OptionError
from playmat.core.text import quoted
from playmat.storage.designs import Design
from playmat.web.routes.workshop.dependencies import TheStudio, host_router
from playmat.web.routes.workshop.pages import page
from playmat.workshop.builtin import is_ours
from playmat.workshop.decks import OpenDeck
from playmat.workshop.designs import Studio, checked_name, copy_of
from playmat.workshop.sets import OpenSet, address_of

router = host_router()


class DeckEdit(BaseModel):
    """A list as it was pasted, or else the builder's counts and the lines that it cannot read."""

    set_id: str
    name: str = ""
    text: str | None = None
    counts: dict[str, Annotated[int, Field(ge=1, le=9999)]] = {}
    strays: list[str] = []
    id: str | None = None
    """None makes a new deck."""
    revision: int = 0


@router.get("/workshop/sets/{set_id}/decks/new")
async def new_deck_page(request: Request, studio: TheStudio, set_id: str) -> Response:
    cards = await studio.set(set_id)
    blank = Design("", cards.design.game, "New deck")
    return await _builder(request, studio, await asyncio.to_thread(OpenDeck, blank, cards, ""))


@router.get("/workshop/decks/{deck_id}")
async def deck_page(request: Request, studio: TheStudio, deck_id: str) -> Response:
    return await _builder(request, studio, await studio.deck(deck_id))


@router.post("/ui/workshop/decks/check")
async def check(studio: TheStudio, edit: DeckEdit) -> dict[str, object]:
    cards = await studio.set(edit.set_id)
    return await asyncio.to_thread(lambda: _described(_edited(edit, cards)))


@router.post("/ui/workshop/decks")
async def save(studio: TheStudio, edit: DeckEdit) -> dict[str, object]:
    edit.name = checked_name(edit.name)
    deck = await asyncio.to_thread(_edited, edit, await studio.set(edit.set_id))
    if edit.id is None:
        saved = await studio.library.add(deck.design, deck.text)
    else:
        was = await studio.design(edit.id)
        if is_ours(was.id) or not was.is_deck or was.game != deck.design.game:
            raise OptionError(f"This deck cannot take the place of {quoted(was.name)}.")
        saved = await studio.library.save(deck.design, deck.text)
    return {"address": address_of(saved), **saved._asdict()}


def _edited(edit: DeckEdit, cards: OpenSet) -> OpenDeck:
    design = Design(edit.id or "", cards.design.game, edit.name, revision=edit.revision)
    if edit.text is None:
        return OpenDeck.counted(design, cards, edit.counts, edit.strays)
    return OpenDeck(design, cards, edit.text)


def _described(deck: OpenDeck) -> dict[str, object]:
    return {
        "text": deck.text,
        "counts": deck.draft.value.counts,
        "strays": deck.strays,
        "problems": [problem.message for problem in deck.draft.problems],
        "warnings": [warning.message for warning in deck.draft.warnings],
    }


async def _builder(request: Request, studio: Studio, deck: OpenDeck) -> Response:
    design = deck.design
    if is_ours(design.id):
        design = copy_of(design)._replace(id="")
    sets = [
        each for each in await studio.designs() if each.game == design.game and not each.is_deck
    ]
    return page(
        request,
        "deck.html",
        design=design,
        opened_id=deck.design.id,
        set=deck.cards,
        sets=sets,
        cards=deck.cards.deck_kit.cards(),
        reading=await asyncio.to_thread(_described, deck),
    )
