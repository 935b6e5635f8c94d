"""All of the workshop's routes. Each is open to the host alone."""

from typing import Final

from playmat.web.routes.workshop import decks, job_forms, jobs, library, sets

ROUTERS: Final = tuple(module.router for module in (library, sets, decks, job_forms, jobs))
