"""The WebSocket on which a page is sent its frames."""

import asyncio
import json
from collections.abc import Iterable
from contextlib import suppress
from typing import Annotated, Final, Literal

from fastapi import APIRouter, WebSocket, WebSocketDisconnect
from pydantic import BaseModel, Field, TypeAdapter, ValidationError

from playmat.core.errors import PlaymatError
from playmat.tables.frames import Frame, plain
from playmat.tables.screen import Screen
from playmat.web.context import TheHall, visitor_of
from playmat.web.pictures import art_addresses

router = APIRouter()

GONE: Final = 4404
"""The closing code after which a page does not try again."""
_MALFORMED: Final = 1008


class Watch(BaseModel):
    """Start, or start again, from the last step that the page showed. It is always sent first."""

    type: Literal["watch"]
    seen: int | None = None
    switches: Annotated[frozenset[str], Field(max_length=16)] = frozenset()
    narrow: bool = False


class Show(BaseModel):
    """The seat behind the curtain has the device now."""

    type: Literal["show"]
    seat: int


class Look(BaseModel):
    """Draw one moment of the replay. Nothing else is sent until the next `watch`."""

    type: Literal["look"]
    step: int


Message = Watch | Show | Look
_MESSAGE: Final[TypeAdapter[Message]] = TypeAdapter(Annotated[Message, Field(discriminator="type")])


@router.websocket("/ui/tables/{id}/frames")
async def frames(socket: WebSocket, hall: TheHall, id: str) -> None:
    await socket.accept()
    with suppress(WebSocketDisconnect):
        try:
            table = await hall.table(id)
            await _follow(socket, Screen(table, visitor_of(socket), art_addresses(table)))
            await socket.close(GONE)
        except PlaymatError:
            await socket.close(GONE)
        except ValidationError:
            await socket.close(_MALFORMED)


async def _follow(socket: WebSocket, screen: Screen) -> None:
    message: Message | None = await _receive(socket)
    incoming = asyncio.create_task(_receive(socket))
    try:
        while not screen.table.closed:
            change = screen.table.next_change()
            for frame in _frames(screen, message):
                await socket.send_text(json.dumps(plain(frame)))
                await asyncio.sleep(0)  # A long run of frames must not keep other tables waiting.
            if not isinstance(message, Look):
                changed = asyncio.create_task(change.wait())
                await asyncio.wait([incoming, changed], return_when=asyncio.FIRST_COMPLETED)
                changed.cancel()
                if not incoming.done():
                    message = None
                    continue
            message, incoming = await incoming, asyncio.create_task(_receive(socket))
    finally:
        if not incoming.cancel():
            incoming.exception()  # A disconnection that nobody awaited would be logged.


def _frames(screen: Screen, message: Message | None) -> Iterable[Frame]:
    match message:
        case Watch():
            screen.switches, screen.narrow = message.switches, message.narrow
            return screen.start(message.seen)
        case Look():
            return [screen.replay(message.step)]
        case Show():
            screen.show_hand(message.seat)
    return screen.catch_up()


async def _receive(socket: WebSocket) -> Message:
    received = await socket.receive()
    if received["type"] == "websocket.disconnect":
        raise WebSocketDisconnect
    return _MESSAGE.validate_json(received.get("text") or "")
