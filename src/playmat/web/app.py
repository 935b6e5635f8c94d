"""The web application: its routes, and the status that each refusal gets."""

import asyncio
import mimetypes
from collections.abc import AsyncIterator, Mapping
from contextlib import asynccontextmanager
from importlib.metadata import version
from typing import Final

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.middleware.gzip import GZipMiddleware
from fastapi.responses import JSONResponse
from fastapi.staticfiles import StaticFiles
from starlette.exceptions import HTTPException

from playmat.core.errors import Conflict, NotAllowed, NotFound, PlaymatError, StorageError, TooBusy
from playmat.core.text import tidy
from playmat.storage.designs import DesignStore
from playmat.storage.jobs import JobStore
from playmat.tables.registry import Registry
from playmat.web import gc_tuning
from playmat.web.admission import Admission
from playmat.web.middleware import RETRY, GuardMiddleware
from playmat.web.network import Network
from playmat.web.routes import api, art, coach, invitations, pages, table_socket, tables, uploads
from playmat.web.routes.workshop.routers import ROUTERS
from playmat.workshop.designs import DesignLibrary
from playmat.workshop.jobs import JobQueue

_STATUS: Final[dict[type[Exception], int]] = {
    NotAllowed: 403,
    NotFound: 404,
    Conflict: 409,
    StorageError: 503,
    TooBusy: 503,
}
_REFUSED: Final = 422


def make_app(registry: Registry, network: Network) -> FastAPI:
    """The application, which closes the registry when it stops."""
    admission = Admission()
    queue = JobQueue(JobStore(registry.database))

    async def maintain() -> None:
        while True:
            await admission.measure()
            registry.forget_idle_tables()
            gc_tuning.collect_if_quiet(admission.busy)

    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[None]:
        registry.background.warm_up()
        maintenance = asyncio.create_task(maintain())
        yield
        maintenance.cancel()
        await network.stop_sharing()
        await queue.close()
        await registry.close()

    app = FastAPI(
        title="Playmat",
        description="Make a table, take a seat, and play. The server plays chance and the bots.",
        version=version("playmat"),
        lifespan=lifespan,
        docs_url=None,
        redoc_url=None,
    )
    app.state.registry, app.state.network, app.state.admission = registry, network, admission
    app.state.library, app.state.queue = DesignLibrary(DesignStore(registry.database)), queue
    app.include_router(api.router)
    for internal in (table_socket, tables, pages, art, uploads, invitations, coach):
        app.include_router(internal.router, include_in_schema=False)
    # Windows takes these from its registry, where other programs often leave them wrong.
    mimetypes.add_type("text/javascript", ".js")
    mimetypes.add_type("text/css", ".css")
    mimetypes.add_type("image/svg+xml", ".svg")
    app.mount(
        "/static", StaticFiles(packages=[("playmat.web", "static"), ("playmat.sdk", "static")])
    )
    for router in ROUTERS:
        app.include_router(router, include_in_schema=False)
    for error in (PlaymatError, RequestValidationError, HTTPException):
        app.add_exception_handler(error, _refuse)
    app.add_middleware(GZipMiddleware, compresslevel=5)
    app.add_middleware(GuardMiddleware, network=network, admission=admission)
    return app


async def _refuse(request: Request, error: Exception) -> Response:
    status, detail = _STATUS.get(type(error), _REFUSED), str(error)
    headers: Mapping[str, str] | None = RETRY if isinstance(error, TooBusy) else None
    if isinstance(error, HTTPException):
        status, detail, headers = error.status_code, error.detail, error.headers
    elif isinstance(error, RequestValidationError):
        faults = (
            f"{'.'.join(map(str, fault['loc']))}: {fault['msg']}." for fault in error.errors()
        )
        detail = " ".join(faults)
    detail = "\n".join(map(tidy, detail.splitlines()))
    if request.url.path.startswith(("/api/", "/ui/", "/health")):
        return JSONResponse({"detail": detail}, status, headers)
    return pages.refusal(request, status, detail)
