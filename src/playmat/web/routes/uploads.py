"""A table from a record, or from a game in a file of some notation."""

import asyncio
from itertools import islice
from typing import Annotated

from fastapi import APIRouter, Query, Request

from playmat.bots import LEVELS
from playmat.core.errors import InputError, OptionError
from playmat.core.files import decode
from playmat.core.match import Match, Replayed, Step
from playmat.core.record import HUMAN, Handover, Seat
from playmat.core.text import counted, listed, quoted
from playmat.games.saved_games import games_in
from playmat.play.seating import distinct
from playmat.sdk.game import Game
from playmat.web.dependencies import SeedStream, TheRegistry, Visitor
from playmat.web.limits import UPLOAD_GAMES

router = APIRouter(prefix="/ui/uploads")


@router.post("")
async def upload(
    request: Request,
    registry: TheRegistry,
    visitor: Visitor,
    game: Annotated[int | None, Query(ge=1, le=UPLOAD_GAMES)] = None,
    steps: Annotated[int | None, Query(ge=0)] = None,
    against: str | None = None,
    stream: SeedStream = "",
) -> dict[str, object]:
    """Gives the new table's id, or, if the file has several games, a list to choose from.

    With `steps`, the game is taken up at that point, whatever is wrong with it later. With
    `against`, bots of that level play every seat but the one that moves next.
    """
    if against not in (None, *LEVELS):
        raise OptionError(f"A bot is {listed(LEVELS, 'or')}, not {quoted(str(against))}.")
    text = await asyncio.to_thread(decode, await request.body())
    if game is None:
        games = await asyncio.to_thread(_contents, text)
        if len(games) > 1:
            return {"games": games}
    match = await asyncio.to_thread(_match, text, game or 1, steps, against)
    people = (index for index, seat in enumerate(match.seats) if seat.player == HUMAN)
    table = await registry.add(match, visitor, people, stream)
    return {"id": table.id, "number": table.number}


def _contents(text: str) -> list[dict[str, str | None]]:
    games = [_entry(game) for game in islice(games_in(text), UPLOAD_GAMES + 1)]
    if len(games) > UPLOAD_GAMES:
        raise InputError(f"The file has over {UPLOAD_GAMES:,} games. Split it, and try again.")
    return games


def _entry(game: Replayed[Game]) -> dict[str, str | None]:
    match, title, about = game.match, "", ""
    if match:
        title = listed(match.names, "against")
        ending = [match.game.wording(match.names).outcome(match.outcome)] if match.outcome else []
        about = " · ".join([*match.occasion, counted(match.moves, "move"), *ending])
    return {"title": title, "about": about, "error": game.error}


def _match(text: str, number: int, steps: int | None, against: str | None) -> Match[Game]:
    missing: Replayed[Game] = Replayed(None, f"The file has no game {number}.")
    match, error = next(islice(games_in(text), number - 1, None), missing)
    if match is None or (error and steps is None):
        raise InputError(str(error))
    # A record from the terminal may name a bot that only its owner has.
    match.seats = [seat if seat.player in LEVELS else Seat(name=seat.name) for seat in match.seats]
    taken_up = match if steps is None else _first_steps(match, steps)
    if against:
        later = (step.seat for step in match.steps[len(taken_up.steps) :])
        own = next((seat for seat in (taken_up.state.to_act, *later) if isinstance(seat, int)), 0)
        taken_up.reseat(_one_against_bots(match.seats, own, against))
    return taken_up


def _first_steps(match: Match[Game], count: int) -> Match[Game]:
    """Nobody has resigned or agreed to a draw in it, so that such a game can be played out."""
    begun = Match(match.game, match.seats)
    for entry in match.entries:
        if isinstance(entry, Handover):
            begun.log_handover(entry.seat, entry.previous)
        elif isinstance(entry, Step) and len(begun.steps) < count:
            begun.play(entry.action)
    begun.tags = match.tags if count >= len(match.steps) else {}
    begun.annotate(match.notes)
    return begun


def _one_against_bots(seats: list[Seat], own: int, level: str) -> list[Seat]:
    person = Seat(name=seats[own].name if seats[own].player == HUMAN else "Player")
    bots: list[Seat] = []
    for _ in seats[1:]:
        name = distinct(f"{level.title()} bot", [seat.name for seat in (person, *bots)])
        bots.append(Seat(name=name, player=level))
    return [*bots[:own], person, *bots[own:]]
