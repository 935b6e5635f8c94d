"""The lab's form, and the jobs that it starts."""

import asyncio
import json
from functools import partial

from fastapi import Request, Response

from playmat.core.errors import PlaymatError
from playmat.core.text import listed, tidy
from playmat.games.catalog import default_game
from playmat.lab.aims import AIMS
from playmat.lab.jobs import GAMES, TRIALS, BaseJob, Job, TuningJob
from playmat.sdk.game import Game
from playmat.storage import limits
from playmat.storage.designs import Design
from playmat.web import option_forms
from playmat.web.routes.workshop.dependencies import TheJobQueue, TheLibrary, host_router
from playmat.web.routes.workshop.job_forms import chosen_game, form_values
from playmat.web.routes.workshop.messages import Created
from playmat.web.routes.workshop.pages import page
from playmat.workshop import job_tasks
from playmat.workshop.designs import DesignLibrary
from playmat.workshop.jobs import JobResult
from playmat.workshop.option_choices import named, resolved
from playmat.workshop.sets import OpenSet, components_of

router = host_router()


@router.get("/workshop/lab")
@router.get("/workshop/lab/{game_id}")
async def lab_page(
    request: Request, library: TheLibrary, queue: TheJobQueue, game_id: str = "", choose: str = ""
) -> Response:
    values = await form_values(library, queue, chosen_game(game_id), choose, "simulate", "tune")
    return page(request, "lab.html", aims=AIMS, game_counts=GAMES, trials=TRIALS, **values)


@router.post("/ui/workshop/lab/{game_id}/simulate")
async def simulate(
    library: TheLibrary, queue: TheJobQueue, game_id: str, fields: dict[str, object]
) -> Created:
    """The body has the fields of a `Job`, whose options may name designs."""
    game = default_game(game_id)
    asked = Job.checked(fields | {"game": game.id})
    title = await _title(library, game, asked)
    options = await resolved(library, game, asked.options)
    versus = await resolved(library, game, asked.versus)
    job = asked.model_copy(update={"options": options, "versus": versus})
    await asyncio.to_thread(job.check)
    return {"id": await queue.start(game.id, "simulate", title, partial(job_tasks.simulate, job))}


@router.post("/ui/workshop/lab/{game_id}/tune")
async def tune(
    library: TheLibrary, queue: TheJobQueue, game_id: str, fields: dict[str, object]
) -> Created:
    """The body has the fields of a `TuningJob`, whose options may name designs."""
    game = default_game(game_id)
    asked = TuningJob.checked(fields | {"game": game.id})
    name = await _subject(library, game, asked)
    job = asked.model_copy(update={"options": await resolved(library, game, asked.options)})
    await asyncio.to_thread(job.check)
    tuned = Design("", game.id, f"{name[: limits.DESIGN_NAME - 7]}, tuned")
    task, finish = partial(job_tasks.tune, job), partial(_keep_tuned, library, tuned)
    return {"id": await queue.start(game.id, "tune", f"Tuning {name}", task, finish)}


async def _subject(library: DesignLibrary, game: Game, job: BaseJob) -> str:
    components = game.components()
    design = await named(library, game, job.options.get(components.option)) if components else None
    return design.name if design else game.title


async def _title(library: DesignLibrary, game: Game, job: Job) -> str:
    subject = await _subject(library, game, job)
    if job.trying:
        return f"Trying {tidy(job.trying)}, from {subject}"
    declared = game.options.declared()
    for name, value in job.versus.items():
        if design := await named(library, game, value):
            return f"{design.name}, compared with {subject}"
        if name in declared and value in declared[name].values:
            words = option_forms.choices(declared[name])[value]
            return f"{subject}, with “{declared[name].about.label}: {words}”"
    return f"{subject}, played by {listed(dict.fromkeys(job.seats or ['normal']))} bots"


async def _keep_tuned(library: DesignLibrary, design: Design, result: JobResult) -> JobResult:
    """What the tuner made goes into the library as a new set. The original is never touched."""
    summary, files = result
    if "tables" not in files:
        return result
    read = components_of(default_game(design.game)).read
    try:
        draft = await asyncio.to_thread(read, json.loads(files["tables"]))
        saved = await library.add_set(OpenSet(design, draft))
    except PlaymatError as error:
        return JobResult(summary._replace(notes=(f"The new set was not saved. {error}",)), files)
    return JobResult(summary._replace(set_id=saved.id), files)
