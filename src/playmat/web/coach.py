"""Hints and reviews, for the pages."""

from fastapi import APIRouter

from playmat.art.charts import chances_chart, swatch
from playmat.tables import coaching
from playmat.web.context import TheHall, TheTable, Visitor
from playmat.web.pages import rendered

router = APIRouter(prefix="/ui/tables")


@router.post("/{id}/hint")
async def hint(hall: TheHall, table: TheTable, visitor: Visitor) -> dict[str, object]:
    number = table.number
    found = await coaching.hint(hall.services.workers, table, visitor)
    return {"number": number, "action": found.action, "text": found.text}


@router.post("/{id}/review")
async def review(hall: TheHall, table: TheTable) -> dict[str, str]:
    found = await coaching.review(hall.services.workers, table)
    marks = [(mistake.step, mistake.seat) for mistake in found.mistakes]
    chart = chances_chart(found.points, marks, "Each player's chance of winning, over the game")
    return {"html": rendered("review.html", review=found, chart=chart, swatch=swatch)}
