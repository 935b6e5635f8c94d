"""The public JSON routes."""

import asyncio
from typing import Annotated, Any

from fastapi import APIRouter, Depends, HTTPException
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer
from pydantic import BaseModel

from playmat.core.records import Result
from playmat.tables.keys import Holder, holder_of, new_token
from playmat.tables.table import Table
from playmat.web.context import TheHall, TheTable
from playmat.web.orders import Order

router = APIRouter(prefix="/api/tables")
_bearer = HTTPBearer(auto_error=False, description="A seat's token.")


class Made(BaseModel):
    id: str
    host_token: str


class Claim(BaseModel):
    name: str = ""


class Claimed(BaseModel):
    token: str


class Move(BaseModel):
    number: int
    action: str


class Position(BaseModel):
    number: int
    to_act: int | None
    view: dict[str, Any]
    legal_actions: list[str]
    outcome: Result | None


async def _holder(
    table: TheTable, bearer: Annotated[HTTPAuthorizationCredentials | None, Depends(_bearer)]
) -> Holder | None:
    if bearer is None:
        return None
    holder = holder_of(bearer.credentials)
    if not any(key.holder == holder for key in table.keys):
        raise _unauthorized("That token is not one of this table's.")
    return holder


Bearer = Annotated[Holder | None, Depends(_holder)]


@router.post("")
async def make_table(hall: TheHall, order: Order) -> Made:
    """Whoever has the id may watch, or claim a free seat."""
    token = new_token()
    table = await hall.add(await asyncio.to_thread(order.match), holder_of(token))
    return Made(id=table.id, host_token=token)


@router.post("/{id}/seats/{n}")
async def claim_seat(table: TheTable, n: int, claim: Claim) -> Claimed:
    """Take a free seat that is meant for a person."""
    token = new_token()
    await table.claim(n, claim.name, holder_of(token))
    return Claimed(token=token)


@router.get("/{id}")
async def look(table: TheTable, holder: Bearer) -> Position:
    """The table as the token's seat sees it, or as a spectator does."""
    return _position(table, holder)


@router.post("/{id}/actions")
async def act(table: TheTable, holder: Bearer, move: Move) -> Position:
    """Take an action. The answer comes once it is saved."""
    if holder is None:
        raise _unauthorized("An action needs the seat's token.")
    await table.act(holder, move.number, [move.action])
    return _position(table, holder)


def _position(table: Table, holder: Holder | None) -> Position:
    match, seat = table.match, next(iter(table.seats_of(holder)), None)
    return Position(
        number=table.number,
        to_act=table.to_act,
        view=match.state.view(seat),
        legal_actions=match.state.legal_actions() if table.is_turn_of(holder) else [],
        outcome=match.result,
    )


def _unauthorized(detail: str) -> HTTPException:
    return HTTPException(401, detail, {"WWW-Authenticate": "Bearer"})
