"""The lab's form, and the jobs that it orders."""

import asyncio
import json
from functools import partial
from typing import Annotated, Any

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
from playmat.web.routes.workshop.dependencies import TheRunner, TheStudio, host_router
from playmat.web.routes.workshop.job_forms import chosen_game, desk
from playmat.web.routes.workshop.pages import page
from playmat.workshop.designs import Studio
from playmat.workshop.jobs import Errand, Outcome
from playmat.workshop.option_choices import named, resolved
from playmat.workshop.sets import OpenSet, components_of

router = host_router()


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
    request: Request, studio: TheStudio, runner: TheRunner, game_id: str = "", choose: str = ""
) -> Response:
    values = await desk(studio, runner, chosen_game(game_id), choose, ("simulate", "tune"))
    return page(
        request, "lab.html", aims=AIMS, most_games=MOST_GAMES, most_trials=MOST_TRIALS, **values
    )


@router.post("/ui/workshop/lab/{game_id}/simulate")
async def simulate(
    studio: TheStudio, runner: TheRunner, game_id: str, study: Study
) -> dict[str, str]:
    game = default_game(game_id)
    title = await _title(studio, game, study)
    values = await _values(studio, game, study)
    if study.versus:
        values["versus"] = await resolved(studio, game, study.versus)
    order = await asyncio.to_thread(_checked, Job, values)
    return {"id": (await runner.start(Errand("simulate", game.id, order), title)).id}


@router.post("/ui/workshop/lab/{game_id}/tune")
async def tune(
    studio: TheStudio, runner: TheRunner, game_id: str, tuning: Tuning
) -> dict[str, str]:
    game = default_game(game_id)
    name = await _subject(studio, game, tuning)
    order = await asyncio.to_thread(_checked, TuningJob, await _values(studio, game, tuning))
    tuned = Design("", game.id, f"{name[: limits.DESIGN_NAME - 7]}, tuned")
    finish = partial(_keep_tuned, studio, tuned)
    return {"id": (await runner.start(Errand("tune", game.id, order), f"Tuning {name}", finish)).id}


async def _values(studio: Studio, game: Game, order: _Order) -> dict[str, Any]:
    options = await resolved(studio, game, order.options)
    given = {name: value for name, value in order if value is not None}
    return given | {"game": game.id, "options": options}


def _checked(kind: type[Job | TuningJob], values: dict[str, Any]) -> dict[str, Any]:
    job = kind.checked(values)
    job.check()
    return job.model_dump(mode="json")


async def _subject(studio: Studio, game: Game, order: _Order) -> str:
    components = game.components()
    design = await named(studio, game, order.options.get(components.option)) if components else None
    return design.name if design else game.title


async def _title(studio: Studio, game: Game, study: Study) -> str:
    subject = await _subject(studio, game, study)
    if study.trying:
        return f"Trying {tidy(study.trying)}, from {subject}"
    declared = game.options.declared()
    for name, value in (study.versus or {}).items():
        if design := await named(studio, game, value):
            return f"{design.name}, compared with {subject}"
        if name in declared and value in declared[name].values:
            words = option_forms.choices(declared[name])[value]
            return f"{subject}, with “{declared[name].about.label}: {words}”"
    return f"{subject}, played by {listed(dict.fromkeys(study.seats))} bots"


async def _keep_tuned(studio: Studio, design: Design, outcome: Outcome) -> Outcome:
    """What the tuner made goes into the library as a new set. The original is never touched."""
    ending, parts = outcome
    if "tables" not in parts:
        return outcome
    read = components_of(default_game(design.game)).read
    try:
        draft = await asyncio.to_thread(read, json.loads(parts["tables"]))
        saved = await studio.add_set(OpenSet(design, draft))
    except PlaymatError as error:
        return Outcome(ending._replace(notes=(f"The new set was not saved. {error}",)), parts)
    return Outcome(ending._replace(set_id=saved.id), parts)
