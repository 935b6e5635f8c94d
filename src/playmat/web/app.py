"""The web application: its routes, and the status that each refusal gets."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from importlib.metadata import version
from typing import Final

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.middleware.gzip import GZipMiddleware
from fastapi.responses import JSONResponse
from fastapi.staticfiles import StaticFiles
from starlette.exceptions import HTTPException

from playmat.core.errors import PlaymatError
from playmat.core.text import tidy
from playmat.tables.errors import Conflict, NotAllowed, NotFound, StorageError
from playmat.tables.hall import Hall
from playmat.web import api, pages, pictures, socket, uploads, visits
from playmat.web.guards import Guards

_STATUS: Final[dict[type[Exception], int]] = {
    NotAllowed: 403,
    NotFound: 404,
    Conflict: 409,
    StorageError: 503,
}
_REFUSED: Final = 422


def make_app(hall: Hall) -> FastAPI:
    """The application, which closes the hall when it stops."""

    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[None]:
        hall.services.workers.warm_up()
        yield
        await hall.close()

    app = FastAPI(
        title="Playmat",
        version=version("playmat"),
        lifespan=lifespan,
        docs_url=None,  # FastAPI's own pages load their scripts from a CDN.
        redoc_url=None,
    )
    app.state.hall = hall
    app.include_router(api.router)
    for internal in (pages, pictures, visits, uploads, socket):
        app.include_router(internal.router, include_in_schema=False)
    app.mount("/static", StaticFiles(packages=[(__package__, "static")]))
    for error in (PlaymatError, RequestValidationError, HTTPException):
        app.add_exception_handler(error, _refuse)
    app.add_middleware(GZipMiddleware)
    app.add_middleware(Guards)
    return app


def _refuse(request: Request, error: Exception) -> Response:
    status, detail, headers = _STATUS.get(type(error), _REFUSED), str(error), None
    if isinstance(error, HTTPException):
        status, detail, headers = error.status_code, error.detail, error.headers
    elif isinstance(error, RequestValidationError):
        faults = (
            f"{'.'.join(map(str, fault['loc']))}: {fault['msg']}." for fault in error.errors()
        )
        detail = " ".join(faults)
    detail = "\n".join(map(tidy, detail.splitlines()))
    if request.url.path.startswith(("/api/", "/ui/")):
        return JSONResponse({"detail": detail}, status, headers)
    return pages.refusal(request, status, detail)
