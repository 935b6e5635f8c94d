"""The games' own stylesheets and SVG files."""

from collections.abc import Callable
from functools import cache
from typing import Final
from urllib.parse import urlencode

from fastapi import APIRouter, Response

from playmat.core.game import Game
from playmat.games import all_games
from playmat.tables.errors import NotFound
from playmat.tables.table import Table
from playmat.web.context import TheTable

router = APIRouter()

_SVG: Final = "image/svg+xml"
_KEEP: Final = {"Cache-Control": "private, max-age=86400"}


@cache
def shelf() -> dict[str, Game]:
    """Every game, under its default options."""
    return {game.id: game.load({}) for game in all_games()}


@cache
def covers() -> dict[str, str | None]:
    return {game_id: game.picture().cover() for game_id, game in shelf().items()}


def shelved(game_id: str) -> Game:
    if game_id not in shelf():
        raise NotFound("There is no such game.")
    return shelf()[game_id]


def art_addresses(table: Table) -> Callable[[str], str]:
    return cache(lambda name: f"/tables/{table.id}/art?{urlencode({'name': name})}")


@router.get("/games/{game_id}/picture.css")
async def stylesheet(game_id: str) -> Response:
    return Response(shelved(game_id).text_beside("picture.css"), media_type="text/css")


@router.get("/games/{game_id}/picture/{part}.css")
async def stylesheet_part(game_id: str, part: str) -> Response:
    text = shelved(game_id).text_beside(f"picture/{part}.css") if part.isalpha() else ""
    if not text:
        raise NotFound("There is no such stylesheet.")
    return Response(text, media_type="text/css")


@router.get("/games/{game_id}/cover.svg")
async def cover(game_id: str) -> Response:
    return _svg(covers().get(game_id))


@router.get("/tables/{id}/art")
async def art(table: TheTable, name: str) -> Response:
    return _svg(table.match.game.picture().art(name))


def _svg(drawing: str | None) -> Response:
    if drawing is None:
        raise NotFound("There is no such picture.")
    return Response(drawing, media_type=_SVG, headers=_KEEP)
