"""The press: its form, and the PDFs that it orders."""

from typing import Any

from fastapi import Request, Response
from pydantic import BaseModel, ConfigDict

from playmat.core.text import counted, listed
from playmat.web import house_rules
from playmat.web.pictures import shelved
from playmat.web.workshop.choosing import named, offers, resolved
from playmat.web.workshop.context import TheRunner, TheStudio, host_router
from playmat.web.workshop.errand import Errand
from playmat.web.workshop.pages import page
from playmat.web.workshop.run_routes import described
from playmat.web.workshop.sets import workshop_games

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


@router.get("/workshop/print")
@router.get("/workshop/print/{game_id}")
async def print_page(
    request: Request, studio: TheStudio, runner: TheRunner, game_id: str = "", choose: str = ""
) -> Response:
    from playmat.printing import MAX_CARDS, PAPERS, kinds_of  # Would slow every start.

    game = shelved(game_id) if game_id else workshop_games()[0]
    offered, runs = await offers(studio, game, choose), await runner.logbook.runs()
    return page(
        request,
        "print.html",
        game=game,
        games=workshop_games(),
        form=house_rules.form(game, without=offered.option_names),
        offers=offered,
        choose=choose,
        papers=PAPERS,
        kinds=kinds_of(game.id),
        most_cards=MAX_CARDS,
        runs=[
            described(run, runner) for run in runs if run.game == game.id and run.kind == "print"
        ],
    )


@router.post("/ui/workshop/print/{game_id}")
async def make(
    studio: TheStudio, runner: TheRunner, game_id: str, printing: Printing
) -> dict[str, str]:
    game = shelved(game_id)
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
    order = dict(printing, game=game.id, options=options)
    run = await runner.start(Errand("print", game.id, order), title or game.title)
    return {"id": run.id}
