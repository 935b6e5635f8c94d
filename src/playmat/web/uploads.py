"""A table from a record, or from a game in a file of some notation."""

import asyncio
from itertools import islice
from typing import Annotated

from fastapi import APIRouter, Query, Request

from playmat.bots import LEVELS
from playmat.core.errors import InputError
from playmat.core.files import decode
from playmat.core.game import Replayed
from playmat.core.match import Match
from playmat.core.records import HUMAN, Seat
from playmat.core.text import counted, listed
from playmat.games.files import games_in
from playmat.web.context import TheHall, Visitor
from playmat.web.limits import UPLOAD_GAMES

router = APIRouter(prefix="/ui/uploads")


@router.post("")
async def upload(
    request: Request,
    hall: TheHall,
    visitor: Visitor,
    game: Annotated[int | None, Query(ge=1, le=UPLOAD_GAMES)] = None,
) -> dict[str, object]:
    """Gives the new table's id, or, if the file has several games, a list to choose from."""
    text = await asyncio.to_thread(decode, await request.body())
    if game is None:
        games = await asyncio.to_thread(_contents, text)
        if len(games) > 1:
            return {"games": games}
    match = await asyncio.to_thread(_match, text, game or 1)
    people = (index for index, seat in enumerate(match.seats) if seat.player == HUMAN)
    return {"id": (await hall.add(match, visitor, people)).id}


def _contents(text: str) -> list[dict[str, str | None]]:
    games = [_entry(game) for game in islice(games_in(text), UPLOAD_GAMES + 1)]
    if len(games) > UPLOAD_GAMES:
        raise InputError(f"The file has over {UPLOAD_GAMES:,} games. Split it, and try again.")
    return games


def _entry(game: Replayed) -> dict[str, str | None]:
    match = game.match
    title = f"{listed(match.names, 'against')}, {counted(match.moves, 'move')}" if match else ""
    return {"title": title, "error": game.error}


def _match(text: str, number: int) -> Match:
    missing = Replayed(None, f"The file has no game {number}.")
    match, error = next(islice(games_in(text), number - 1, None), missing)
    if match is None or error:
        raise InputError(str(error))
    # A record from the terminal may name a bot that only its owner has.
    match.seats = [seat if seat.player in LEVELS else Seat(name=seat.name) for seat in match.seats]
    return match
