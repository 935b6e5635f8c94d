"""What every request must pass, and the headers that every answer carries."""

from typing import Final
from urllib.parse import urlsplit

from starlette.datastructures import Headers, MutableHeaders
from starlette.exceptions import HTTPException
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send
from starlette.websockets import WebSocketClose

from playmat.core.files import MEGABYTE
from playmat.core.records import MAX_BYTES

_HEADERS: Final = {
    "Content-Security-Policy": (
        "default-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'; "
        "object-src 'none'"
    ),
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Cache-Control": "no-cache",
}
_TOO_LARGE: Final = f"The request is over the limit of {MAX_BYTES // MEGABYTE} MB."


class Guards:
    def __init__(self, app: ASGIApp) -> None:
        self.app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        app = self.app
        if scope["type"] != "lifespan":
            app = _refusal(scope) or app
            receive, send = _limited(receive), _with_headers(send)
        await app(scope, receive, send)


def _refusal(scope: Scope) -> ASGIApp | None:
    headers = Headers(scope=scope)
    if not _is_same_site(headers):
        if scope["type"] == "websocket":
            return WebSocketClose()
        return JSONResponse({"detail": "Requests from other sites are refused."}, 403)
    length = headers.get("content-length", "0")
    if length.isdecimal() and int(length) > MAX_BYTES:
        return JSONResponse({"detail": _TOO_LARGE}, 413)
    return None


def _is_same_site(headers: Headers) -> bool:
    """A browser names the page that asks, and sends it the visitor's cookie whatever it is."""
    try:
        return "origin" not in headers or urlsplit(headers["origin"]).netloc == headers.get("host")
    except ValueError:
        return False


def _limited(receive: Receive) -> Receive:
    received = 0

    async def limited() -> Message:
        nonlocal received
        message = await receive()
        received += len(message.get("body", b""))
        if received > MAX_BYTES:
            raise HTTPException(413, _TOO_LARGE)
        return message

    return limited


def _with_headers(send: Send) -> Send:
    async def with_headers(message: Message) -> None:
        if message["type"] == "http.response.start":
            headers = MutableHeaders(scope=message)
            for name, value in _HEADERS.items():
                headers.setdefault(name, value)
        await send(message)

    return with_headers
