"""The route by which a page makes its moves.

It is most of a busy server's requests, so it is a plain route, and comes first: FastAPI's routers
and dependencies would cost more than the move does.
"""

from typing import Annotated, Final

from fastapi import Request, Response
from fastapi.exceptions import RequestValidationError
from pydantic import BaseModel, Field, ValidationError
from starlette.routing import Route

from playmat.tables.hall import Hall
from playmat.web.context import known_visitor


class Moves(BaseModel):
    number: int
    actions: Annotated[list[str], Field(min_length=1, max_length=8)]


async def _act(request: Request) -> Response:
    hall: Hall = request.app.state.hall
    table, visitor = await hall.table(request.path_params["id"]), await known_visitor(request)
    try:
        moves = Moves.model_validate_json(await request.body())
    except ValidationError as error:
        raise RequestValidationError(error.errors()) from None
    await table.act(visitor, moves.number, moves.actions)
    return Response("null", media_type="application/json")


ROUTE: Final = Route("/ui/tables/{id}/actions", _act, methods=["POST"])
