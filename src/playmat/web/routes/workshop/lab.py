"""The lab's form, and the jobs that it orders."""

import asyncio
import json
from functools import partial
from typing import Annotated, Any, TypeVar

from fastapi import Request, Response
from pydantic import BaseModel, ConfigDict, Field

from playmat.core.errors import PlaymatError
from playmat.core.text import listed, tidy
from playmat.games.catalog import default_game
from playmat.lab.aims import AIMS
from playmat.lab.jobs import MOST_GAMES, MOST_TRIALS, Job, TuningJob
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
J = TypeVar("J", Job, TuningJob)


class _Order(BaseModel):
    model_config = ConfigDict(extra="forbid")

    options: dict[str, Any] = {}
    seats: Annotated[list[str], Field(min_length=2, max_length=4)]
    games: int
    seed: int | None = None


class Study(_Order):
    versus: dict[str, Any] | None = None
    trying: str | None = None
    skill: bool = False


class Tuning(_Order):
    aims: list[str]
    trials: int


@router.get("/workshop/lab")
@router.get("/workshop/lab/{game_id}")
async def lab_page(
    request: Request, library: TheLibrary, queue: TheJobQueue, game_id: str = "", choose: str = ""
) -> Response:
    values = await form_values(library, queue, chosen_game(game_id), choose, "simulate", "tune")
    return page(
        request, "lab.html", aims=AIMS, most_games=MOST_GAMES, most_trials=MOST_TRIALS, **values
    )


@router.post("/ui/workshop/lab/{game_id}/simulate")
async def simulate(library: TheLibrary, queue: TheJobQueue, game_id: str, study: Study) -> Created:
    game = default_game(game_id)
    title = await _title(library, game, study)
    values = await _values(library, game, study)
    if study.versus:
        values["versus"] = await resolved(library, game, study.versus)
    task = partial(job_tasks.simulate, await asyncio.to_thread(_checked, Job, values))
    return {"id": await queue.start(game.id, "simulate", title, task)}


@router.post("/ui/workshop/lab/{game_id}/tune")
async def tune(library: TheLibrary, queue: TheJobQueue, game_id: str, tuning: Tuning) -> Created:
    game = default_game(game_id)
    name = await _subject(library, game, tuning)
    job = await asyncio.to_thread(_checked, TuningJob, await _values(library, game, tuning))
    tuned = Design("", game.id, f"{name[: limits.DESIGN_NAME - 7]}, tuned")
    task, finish = partial(job_tasks.tune, job), partial(_keep_tuned, library, tuned)
    return {"id": await queue.start(game.id, "tune", f"Tuning {name}", task, finish)}


async def _values(library: DesignLibrary, game: Game, order: _Order) -> dict[str, Any]:
    options = await resolved(library, game, order.options)
    given = {name: value for name, value in order if value is not None}
    return given | {"game": game.id, "options": options}


def _checked(kind: type[J], values: dict[str, Any]) -> J:
    job = kind.checked(values)
    job.check()
    return job


async def _subject(library: DesignLibrary, game: Game, order: _Order) -> str:
    components = game.components()
    design = (
        await named(library, game, order.options.get(components.option)) if components else None
    )
    return design.name if design else game.title


async def _title(library: DesignLibrary, game: Game, study: Study) -> str:
    subject = await _subject(library, game, study)
    if study.trying:
        return f"Trying {tidy(study.trying)}, from {subject}"
    declared = game.options.declared()
    for name, value in (study.versus or {}).items():
        if design := await named(library, game, value):
            return f"{design.name}, compared with {subject}"
        if name in declared and value in declared[name].values:
            words = option_forms.choices(declared[name])[value]
            return f"{subject}, with “{declared[name].about.label}: {words}”"
    return f"{subject}, played by {listed(dict.fromkeys(study.seats))} bots"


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
