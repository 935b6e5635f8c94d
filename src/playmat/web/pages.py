"""The pages: home, set-up and table."""

import time
from functools import cache
from typing import Annotated, Final

from fastapi import APIRouter, Query, Request, Response
from fastapi.responses import HTMLResponse
from jinja2 import Environment, PackageLoader, StrictUndefined
from markdown_it import MarkdownIt
from markupsafe import Markup

from playmat.bots import LEVELS
from playmat.core.game import Game
from playmat.core.records import MAX_NAME
from playmat.core.state import Outcome
from playmat.core.text import counted, listed
from playmat.games.files import formats
from playmat.tables.room import REACTIONS
from playmat.tables.screen import OPEN_HANDS
from playmat.tables.store import Listing
from playmat.web import house_rules
from playmat.web.context import TheHall, TheNetwork, TheTable, remember_visitor, visitor_of
from playmat.web.pictures import covers, shelf, shelved
from playmat.web.workshop.choosing import Offers, offers
from playmat.web.workshop.context import TheStudio

router = APIRouter()

_SPANS: Final = (("day", 86400), ("hour", 3600), ("minute", 60))
_templates = Environment(
    loader=PackageLoader(__package__),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)
_templates.globals.update(
    levels=LEVELS,
    first_bot=LEVELS[1],
    longest_name=MAX_NAME,
    reactions=REACTIONS,
    choices=house_rules.choices,
)


@router.get("/")
async def home(request: Request, hall: TheHall, network: TheNetwork) -> Response:
    visitor = visitor_of(request)
    listings = await hall.listings(visitor) if visitor else []
    saved = [_described(listing) for listing in listings if listing.game in shelf()]
    return page(
        request,
        "home.html",
        games=shelf().values(),
        covers=covers(),
        saved=saved,
        formats=formats(),
        is_host=network.is_own_machine(request),
    )


@router.get("/new/{game_id}")
async def set_up(request: Request, studio: TheStudio, game_id: str, choose: str = "") -> Response:
    """With the workshop's designs, if it has any for this game or one is asked for."""
    game = shelved(game_id)
    is_designed = choose or any(each.game == game.id for each in await studio.library.designs())
    offered = await offers(studio, game, choose) if is_designed else Offers()
    form = house_rules.form(game, without=offered.option_names)
    return page(request, "setup.html", game=game, form=form, offers=offered)


@router.get("/tables/{id}")
async def table_page(
    request: Request,
    hall: TheHall,
    table: TheTable,
    beside: Annotated[list[str] | None, Query()] = None,
) -> Response:
    game, picture = table.match.game, table.match.game.picture()
    others = [await hall.table(other) for other in (beside or [])[: picture.side_by_side - 1]]
    tables = [table, *(other for other in others if other.match.game.id == game.id)]
    switches = dict(picture.switches)
    if table.is_shared_by(visitor_of(request)):
        switches[OPEN_HANDS] = "Open hands (no curtain)"
    return page(
        request,
        "table.html",
        game=game,
        tables=tables,
        has_room=len(tables) < picture.side_by_side,
        switches=switches,
        rules=_rules(type(game)),
        in_force=house_rules.in_force(game),
    )


def refusal(request: Request, status: int, detail: str) -> Response:
    response = page(request, "refusal.html", detail=detail)
    response.status_code = status
    return response


def rendered(template: str, **values: object) -> str:
    return _templates.get_template(template).render(values)


def page(request: Request, template: str, **values: object) -> Response:
    response = HTMLResponse(rendered(template, **values))
    remember_visitor(request, response)
    return response


@cache
def _rules(game: type[Game]) -> Markup:
    markdown = MarkdownIt("commonmark", {"html": False}).enable("table")
    tokens = markdown.parse(game.rules_page())
    for token in tokens:
        token.attrs.pop("style", None)  # A table's alignment, which the page's policy forbids.
        if token.type in ("heading_open", "heading_close"):
            token.tag = f"h{min(6, int(token.tag[1]) + 1)}"
    return Markup(markdown.renderer.render(tokens, markdown.options, {}))


def _described(listing: Listing) -> dict[str, object]:
    game, standing = shelved(listing.game), listing.standing
    names, result = [seat.name for seat in standing.seats], standing.outcome
    ending = result and game.wording(names).outcome(Outcome(result.winners, result.reason))
    return {
        "id": listing.id,
        "game": game,
        "players": listed(names),
        "is_host": listing.is_host,
        "finished": result is not None,
        "status": ending or "In play",
        "when": ago(listing.updated),
    }


def ago(moment: float) -> str:
    seconds = time.time() - moment
    for unit, span in _SPANS:
        if seconds >= span:
            return f"{counted(int(seconds // span), unit)} ago"
    return "just now"
