"""A piece of long work, while it goes on and afterwards."""

import asyncio
import json
from typing import Annotated, Final, NamedTuple

from fastapi import Path, Request, Response

from playmat.core.errors import InputError, NotFound
from playmat.games.catalog import default_game
from playmat.games.saved_games import games_in
from playmat.sdk.game import Game
from playmat.storage.jobs import Run
from playmat.web.dependencies import TheRegistry, Visitor
from playmat.web.routes.pages import ago
from playmat.web.routes.workshop.dependencies import TheRunner, download, file_name, host_router
from playmat.web.routes.workshop.pages import page
from playmat.workshop.job_queue import Runner
from playmat.workshop.jobs import Ending, Errand

router = host_router()

_LOST: Final = Ending("failed", "Playmat was cut off, or could not save, so nothing was kept.")
_FILES: Final = {
    "pdf": (".pdf", "application/pdf"),
    "report": (".html", "text/html"),
    "results": (".json", "application/json"),
}


class Described(NamedTuple):
    run: Run
    game: Game
    ending: Ending | None
    """None while it is under way."""
    when: str


def described(run: Run, runner: Runner) -> Described:
    ending = Ending.from_json(run.ending) if run.ending else _LOST
    is_under_way = run.ending is None and run.id in runner.under_way
    return Described(
        run, default_game(run.game), None if is_under_way else ending, ago(run.started)
    )


@router.get("/workshop/runs/{run_id}")
async def run_page(request: Request, runner: TheRunner, run_id: str) -> Response:
    entry = described(await runner.logbook.run(run_id), runner)
    return page(request, "run.html", entry=entry)


@router.get("/ui/workshop/runs/{run_id}")
async def progress(runner: TheRunner, run_id: str) -> dict[str, object] | None:
    """None once it has ended."""
    work = runner.under_way.get(run_id)
    return {**work.progress._asdict(), "is_stopping": work.is_stopping} if work else None


@router.post("/ui/workshop/runs/{run_id}/stop")
async def stop(runner: TheRunner, run_id: str) -> None:
    if work := runner.under_way.get(run_id):
        work.stop()


@router.delete("/ui/workshop/runs/{run_id}")
async def delete(runner: TheRunner, run_id: str) -> None:
    await stop(runner, run_id)
    await runner.logbook.delete(run_id)


@router.get("/workshop/runs/{run_id}/report")
async def report(runner: TheRunner, run_id: str) -> Response:
    """The report, to be shown within the run's page."""
    ending = described(await runner.logbook.run(run_id), runner).ending
    name = "linked_report" if ending and "linked_report" in ending.parts else "report"
    content = await runner.logbook.part(run_id, name)
    policy = (await runner.logbook.part(run_id, "policy")).decode()
    headers = {"Content-Security-Policy": f"{policy}; frame-ancestors 'self'"}
    return Response(content, media_type="text/html", headers=headers)


@router.get("/workshop/runs/{run_id}/files/{name}")
async def file(runner: TheRunner, run_id: str, name: str) -> Response:
    if name not in _FILES:
        raise NotFound("There is no such file.")
    run, (suffix, kind) = await runner.logbook.run(run_id), _FILES[name]
    return download(await runner.logbook.part(run_id, name), file_name(run.title, suffix), kind)


@router.post("/ui/workshop/runs/{run_id}/games/{number}")
async def replay(
    registry: TheRegistry,
    runner: TheRunner,
    visitor: Visitor,
    run_id: str,
    number: Annotated[int, Path(ge=1)],
) -> dict[str, str]:
    """Play one game of the run again from its seed, and give a table that has its record."""
    run, job = await runner.logbook.run(run_id), await runner.logbook.part(run_id, "job")
    order = {"job": json.loads(job), "number": number}
    ending, parts = await runner.perform(Errand("replay", run.game, order))
    if "record" not in parts:
        raise InputError(ending.headline)
    match, error = await asyncio.to_thread(lambda: next(games_in(parts["record"].decode())))
    if match is None or error:
        raise InputError(str(error))
    return {"id": (await registry.add(match, visitor)).id}
