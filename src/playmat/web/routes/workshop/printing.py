"""The press: its form, and the PDFs that it orders."""

from typing import Any

from fastapi import Request, Response
from pydantic import BaseModel, ConfigDict

from playmat.core.text import counted, listed
from playmat.games.catalog import default_game
from playmat.web.routes.workshop.dependencies import TheRunner, TheStudio, host_router
from playmat.web.routes.workshop.job_forms import chosen_game, desk
from playmat.web.routes.workshop.pages import page
from playmat.workshop.jobs import Errand
from playmat.workshop.option_choices import named, resolved

router = host_router()


class Printing(BaseModel):
    model_config = ConfigDict(extra="forbid")

    options: dict[str, Any] = {}
    paper: str = "a4"
    bleed: bool = False
    backs: bool = True
    save_ink: bool = False
    parts: tuple[str, ...] = ()
    cards: dict[str, int] = {}
    every_card: bool = False
    changed: bool = False


@router.get("/workshop/print")
@router.get("/workshop/print/{game_id}")
async def print_page(
    request: Request, studio: TheStudio, runner: TheRunner, game_id: str = "", choose: str = ""
) -> Response:
    from playmat.printing import MAX_CARDS, PAPERS, kinds_of  # Would slow every start.

    game = chosen_game(game_id)
    values = await desk(studio, runner, game, choose, ("print",))
    return page(
        request,
        "print.html",
        papers=PAPERS,
        kinds=kinds_of(game.id),
        most_cards=MAX_CARDS,
        **values,
    )


@router.post("/ui/workshop/print/{game_id}")
async def make(
    studio: TheStudio, runner: TheRunner, game_id: str, printing: Printing
) -> dict[str, str]:
    game = default_game(game_id)
    options = await resolved(studio, game, printing.options, for_paper=True)
    values = [
        entry
        for value in printing.options.values()
        for entry in (value if isinstance(value, list) else [value])
    ]
    designs = [design for value in values if (design := await named(studio, game, value))]
    title = listed(each.name for each in designs if each.is_deck) or listed(
        each.name for each in designs
    )
    if printing.cards:
        title = f"{counted(sum(printing.cards.values()), 'card')} from {title or game.title}"
    elif printing.changed:
        title = f"The new and changed cards of {title or game.title}"
    order = dict(printing, game=game.id, options=options)
    run = await runner.start(Errand("print", game.id, order), title or game.title)
    return {"id": run.id}
