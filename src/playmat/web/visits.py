"""What the pages ask of a table, for the visitor whose cookie they send."""

import asyncio
from typing import Annotated

from fastapi import APIRouter, Body, Response
from pydantic import BaseModel, Field

from playmat.tables.errors import Conflict, NotFound
from playmat.web.context import TheHall, TheTable, Visitor
from playmat.web.orders import Order

router = APIRouter(prefix="/ui/tables")

Number = Annotated[int, Body(embed=True)]


class OwnOrder(Order):
    names: tuple[str, ...] = ()
    first: int = 0


class Moves(BaseModel):
    number: int
    actions: Annotated[list[str], Field(min_length=1, max_length=8)]


@router.post("")
async def sit_down(hall: TheHall, visitor: Visitor, order: OwnOrder) -> dict[str, str]:
    match = await asyncio.to_thread(order.match, order.names, order.first)
    return {"id": (await hall.add(match, visitor, sit=True)).id}


@router.delete("/{id}")
async def delete(hall: TheHall, visitor: Visitor, id: str) -> None:
    await hall.delete(id, visitor)


@router.post("/{id}/actions")
async def act(table: TheTable, visitor: Visitor, moves: Moves) -> None:
    await table.act(visitor, moves.number, moves.actions)


@router.post("/{id}/undo")
async def undo(table: TheTable, visitor: Visitor, number: Number) -> None:
    await table.undo(visitor, number)


@router.post("/{id}/resign")
async def resign(table: TheTable, visitor: Visitor, seat: Number) -> None:
    await table.resign(visitor, seat)


@router.post("/{id}/draw")
async def offer_draw(table: TheTable, visitor: Visitor, number: Number) -> dict[str, bool]:
    return {"accepted": await table.offer_draw(visitor, number)}


@router.post("/{id}/rematch")
async def rematch(hall: TheHall, table: TheTable, visitor: Visitor) -> dict[str, str]:
    return {"id": (await hall.rematch(table, visitor)).id}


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
