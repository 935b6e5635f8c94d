"""The library: its page, and importing, exporting, renaming, copying and deleting."""

import asyncio
from contextlib import suppress
from functools import partial
from pathlib import PurePath
from typing import Annotated, Final

from fastapi import Body, Request, Response

from playmat.core.errors import InputError, NotAllowed
from playmat.core.files import decode
from playmat.core.text import tidy
from playmat.games.catalog import default_game, default_games
from playmat.sdk.game import Game
from playmat.sheets.zips import zipped
from playmat.storage import limits
from playmat.storage.designs import Design
from playmat.web.routes.workshop.dependencies import (
    TheRunner,
    TheStudio,
    download,
    file_name,
    host_router,
)
from playmat.web.routes.workshop.jobs import described
from playmat.web.routes.workshop.pages import page
from playmat.workshop.builtin import is_ours
from playmat.workshop.decks import OpenDeck
from playmat.workshop.designs import checked_name
from playmat.workshop.sets import OpenSet, address_of, components_of, workshop_games

router = host_router()

_SETS_TO_TRY: Final = 6


@router.get("/workshop")
async def library(request: Request, studio: TheStudio, runner: TheRunner) -> Response:
    runs = [run for run in await runner.logbook.runs() if run.game in default_games()]
    return page(
        request,
        "library.html",
        games=workshop_games(),
        designs=await studio.designs(),
        runs=[described(run, runner) for run in runs],
    )


@router.post("/ui/workshop/imports/{game_id}/set")
async def import_set(
    request: Request, studio: TheStudio, game_id: str, name: str = ""
) -> dict[str, str]:
    game, content = default_game(game_id), await request.body()
    new = await asyncio.to_thread(_read_set, game, _stem(name), content)
    return _place(await studio.add_set(new))


@router.post("/ui/workshop/imports/{game_id}/deck")
async def import_deck(
    request: Request, studio: TheStudio, game_id: str, name: str = ""
) -> dict[str, str]:
    """A list names no set. It gets ours if that fits, or else the latest that fits best."""
    game, text = default_game(game_id), await asyncio.to_thread(decode, await request.body())
    components_of(game)
    *own, our = (
        each for each in await studio.designs() if each.game == game.id and not each.is_deck
    )
    read = partial(OpenDeck, Design("", game.id, _stem(name)), text=text)
    readings = [await asyncio.to_thread(read, await studio.set(our.id))]
    for design in own[:_SETS_TO_TRY] if readings[0].draft.problems else ():
        with suppress(InputError):
            readings.append(await asyncio.to_thread(read, await studio.set(design.id)))
    deck = min(readings, key=lambda each: (-each.design.size, each.design.problems))
    if not deck.design.size and not deck.strays:
        raise InputError(deck.draft.problems, tidy(name))
    return _place(await studio.library.add(deck.design, text))


@router.get("/workshop/sets/{set_id}/export")
async def export(studio: TheStudio, set_id: str, suffix: str) -> Response:
    """A sheet whose pictures lie beside it comes in a zip with them."""
    opened = await studio.set(set_id)
    name, tables = file_name(opened.design.name, suffix), opened.draft.value
    files = await asyncio.to_thread(opened.components.export, tables, name)
    if len(files) > 1:
        return download(
            await asyncio.to_thread(zipped, files), file_name(opened.design.name, ".zip")
        )
    return download(files[name], name)


@router.get("/workshop/decks/{deck_id}/export")
async def export_deck(studio: TheStudio, deck_id: str) -> Response:
    deck = await studio.deck(deck_id)
    return download(deck.written().encode(), file_name(deck.design.name, ".txt"))


@router.post("/ui/workshop/designs/{design_id}/copy")
async def copy(studio: TheStudio, design_id: str) -> dict[str, str]:
    return _place(await studio.copy(design_id))


@router.post("/ui/workshop/designs/{design_id}/rename")
async def rename(studio: TheStudio, design_id: str, name: Annotated[str, Body(embed=True)]) -> None:
    design = await studio.design(_own(design_id))
    await studio.library.rename(design._replace(name=checked_name(name)))


@router.delete("/ui/workshop/designs/{design_id}")
async def delete(studio: TheStudio, design_id: str) -> None:
    await studio.library.delete(_own(design_id))


def _read_set(game: Game, name: str, content: bytes) -> OpenSet:
    components = components_of(game)
    tables, problems, warnings = components.read(content)
    if not any(cell for rows in tables.values() for row in rows for cell in row.values()):
        raise InputError([remark.problem for remark in problems])
    return OpenSet(Design("", game.id, name), components.read(tables), [*problems, *warnings])


def _stem(name: str) -> str:
    return tidy(tidy(PurePath(name).stem)[: limits.DESIGN_NAME]) or "Imported"


def _own(design_id: str) -> str:
    if is_ours(design_id):
        raise NotAllowed("What comes with Playmat stays as it is. Make a copy of it.")
    return design_id


def _place(design: Design) -> dict[str, str]:
    return {"id": design.id, "address": address_of(design)}
