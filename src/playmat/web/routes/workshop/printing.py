"""The form for a PDF, and the job that it starts."""

from fastapi import Request, Response
from fastapi.exceptions import RequestValidationError
from pydantic import TypeAdapter, ValidationError

from playmat.printing import MAX_CARDS, PAPERS, Order, kinds_of
from playmat.web.routes.workshop.dependencies import TheJobQueue, TheLibrary, host_router
from playmat.web.routes.workshop.job_forms import chosen_game, form_values
from playmat.web.routes.workshop.messages import Created
from playmat.web.routes.workshop.pages import page
from playmat.workshop import job_requests

router = host_router()


@router.get("/workshop/print")
@router.get("/workshop/print/{game_id}")
async def print_page(
    request: Request, library: TheLibrary, queue: TheJobQueue, game_id: str = "", choose: str = ""
) -> Response:
    game = chosen_game(game_id)
    values = await form_values(library, queue, game, choose, "print")
    return page(
        request,
        "print.html",
        papers=PAPERS,
        kinds=kinds_of(game.id),
        most_cards=MAX_CARDS,
        **values,
    )


@router.post("/ui/workshop/print/{game_id}")
async def start(
    library: TheLibrary, queue: TheJobQueue, game_id: str, fields: dict[str, object]
) -> Created:
    """The body has the fields of an `Order`, whose options may name designs."""
    try:
        order = TypeAdapter(Order).validate_python(fields | {"game": game_id})
    except ValidationError as error:
        raise RequestValidationError(error.errors()) from None
    return {"id": await job_requests.start_printing(library, queue, order)}
