"""What both WebSockets share: following a table for one client, whose slowness is its own."""

import asyncio
import time
from collections.abc import Awaitable, Callable, Iterable
from contextlib import suppress
from typing import Final, TypeVar

from fastapi import WebSocket, WebSocketDisconnect
from pydantic import TypeAdapter, ValidationError

from playmat.core.errors import NotFound, PlaymatError, TooBusy
from playmat.tables.table import Table
from playmat.web.admission import Load
from playmat.web.middleware import limited_address

M = TypeVar("M")

REFUSED: Final = 4400
"""The closing code after which trying again is no use."""
BUSY: Final = 1013
_FIRST_MESSAGE_SECONDS: Final = 10
_LONGEST_REASON: Final = 120
_TURN_SECONDS: Final = 0.002


async def serve(socket: WebSocket, converse: Callable[[], Awaitable[None]]) -> None:
    """Accept a socket, and close it with the reason for whatever refusal ends the conversation."""
    load: Load = socket.app.state.load
    socket.state.address = limited_address(socket)
    await socket.accept()
    with suppress(WebSocketDisconnect):
        try:
            with load.socket_of(socket.state.address):
                await converse()
        except PlaymatError as error:
            reason = str(error).encode()[:_LONGEST_REASON].decode(errors="ignore")
            await socket.close(BUSY if isinstance(error, TooBusy) else REFUSED, reason)


async def first_message(socket: WebSocket, kind: TypeAdapter[M]) -> M:
    try:
        async with asyncio.timeout(_FIRST_MESSAGE_SECONDS):
            return await _receive(socket, kind)
    except TimeoutError:
        raise TooBusy("The first message did not come.") from None


async def follow(
    socket: WebSocket,
    table: Table,
    kind: TypeAdapter[M],
    message: M | None,
    answer: Callable[[M | None], Awaitable[Iterable[str]]],
) -> None:
    """Send the answer to each message from the client, and to None whenever there is news.

    An answer must be lazy, and look at the table only as it is sent, so that it misses no news.
    """
    incoming = asyncio.create_task(_receive(socket, kind))
    try:
        while True:
            updates = await answer(message)
            if table.closed:
                raise NotFound("This table has been deleted.")
            news = table.next_news()
            await _send_all(socket, updates)
            await asyncio.wait((incoming, news), return_when=asyncio.FIRST_COMPLETED)
            message = None
            if incoming.done():
                message, incoming = incoming.result(), asyncio.create_task(_receive(socket, kind))
    finally:
        if not incoming.cancel():
            incoming.exception()  # A disconnection that nobody awaited would be logged.
        del incoming  # Its error holds this frame, and the cycle would keep the table in memory.


async def _send_all(socket: WebSocket, updates: Iterable[str]) -> None:
    """A long run of frames is sent in turns, so that it keeps no other table waiting."""
    began = time.perf_counter()
    for update in updates:
        try:
            await socket.send_text(update)
        except RuntimeError:  # uvicorn has hung up on a client that did not answer its ping.
            raise WebSocketDisconnect from None
        if time.perf_counter() - began > _TURN_SECONDS:
            await asyncio.sleep(0)
            began = time.perf_counter()


async def _receive(socket: WebSocket, kind: TypeAdapter[M]) -> M:
    received = await socket.receive()
    if received["type"] == "websocket.disconnect":
        raise WebSocketDisconnect
    socket.app.state.load.charge(socket.state.address)
    try:
        return kind.validate_json(received.get("text") or "")
    except ValidationError:
        raise PlaymatError("That message is not one of this socket's.") from None
