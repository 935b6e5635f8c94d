"""What the pages ask of a table, for the visitor whose cookie they send."""

import asyncio
from typing import Annotated

from fastapi import APIRouter, Body, Response
from pydantic import BaseModel

from playmat.core.errors import Conflict, NotFound
from playmat.games.catalog import default_games
from playmat.tables import agreements, seats
from playmat.tables.presence import ProposalKind
from playmat.web.dependencies import TheRegistry, TheTable, Visitor
from playmat.web.requests import OwnOrder
from playmat.web.routes.workshop.dependencies import TheLibrary
from playmat.workshop.option_choices import resolved

router = APIRouter(prefix="/ui/tables")

Text = Annotated[str, Body(embed=True)]


class Wished(BaseModel):
    wish: ProposalKind
    number: int


class Answered(BaseModel):
    wish: ProposalKind
    agreed: bool


@router.post("")
async def sit_down(
    registry: TheRegistry, library: TheLibrary, visitor: Visitor, order: OwnOrder
) -> dict[str, str]:
    if game := default_games().get(order.game):
        order.options = await resolved(library, game, order.options)
    match = await asyncio.to_thread(order.match)
    return {"id": (await registry.add(match, visitor, order.own_seats())).id}


@router.delete("/{id}")
async def leave(registry: TheRegistry, visitor: Visitor, id: str) -> None:
    await registry.leave(id, visitor)


@router.post("/{id}/resign")
async def resign(table: TheTable, visitor: Visitor, seat: Annotated[int, Body(embed=True)]) -> None:
    await table.resign(visitor, seat)


@router.post("/{id}/wish")
async def wish(registry: TheRegistry, table: TheTable, visitor: Visitor, wished: Wished) -> None:
    await agreements.wish_for(registry, table, visitor, wished.wish, wished.number)


@router.post("/{id}/answer")
async def answer(
    registry: TheRegistry, table: TheTable, visitor: Visitor, answered: Answered
) -> None:
    await agreements.answer(registry, table, visitor, answered.wish, answered.agreed)


@router.post("/{id}/react")
async def react(table: TheTable, visitor: Visitor, reaction: Text) -> None:
    agreements.react(table, visitor, reaction)


@router.post("/{id}/seats/{seat}/claim")
async def claim(table: TheTable, visitor: Visitor, seat: int, name: Text) -> None:
    await seats.claim(table, visitor, seat, name)


@router.post("/{id}/seats/{seat}/rename")
async def rename(table: TheTable, visitor: Visitor, seat: int, name: Text) -> None:
    await seats.rename(table, visitor, seat, name)


@router.post("/{id}/seats/{seat}/bot")
async def hand_to_bot(table: TheTable, visitor: Visitor, seat: int) -> None:
    await seats.hand_to_bot(table, visitor, seat)


@router.post("/{id}/seats/{seat}/reopen")
async def reopen(table: TheTable, visitor: Visitor, seat: int) -> None:
    await seats.reopen(table, visitor, seat)


@router.post("/{id}/arrive")
async def arrive(registry: TheRegistry, table: TheTable, visitor: Visitor, token: Text) -> None:
    await seats.finish_moving(registry, table, visitor, token)


@router.post("/{id}/passing")
async def passing(table: TheTable, visitor: Visitor, on: Annotated[bool, Body(embed=True)]) -> None:
    await seats.pass_alone(table, visitor, on)


@router.get("/{id}/record")
async def download(table: TheTable, notation: bool = False) -> Response:
    if not table.record_is_public:
        raise Conflict("A record shows every hand, so it is given out once the game is over.")
    match = table.match
    if not notation:
        text, suffix = match.record().to_json(), ".json"
    elif own := match.game.notation():
        text, suffix = own.write(match), own.suffix
    else:
        raise NotFound(f"{match.game.title} has no notation of its own.")
    disposition = f'attachment; filename="{match.game.id}-{table.id[:6]}{suffix}"'
    return Response(text, media_type="text/plain", headers={"Content-Disposition": disposition})
