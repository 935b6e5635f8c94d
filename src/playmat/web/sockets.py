"""A WebSocket as a table's transport."""

from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Final

from fastapi import WebSocket, WebSocketDisconnect

from playmat.core.errors import PlaymatError, TooBusy
from playmat.tables.transport import Transport
from playmat.web.admission import Admission
from playmat.web.middleware import limited_address

REFUSED: Final = 4400
"""The closing code after which trying again is no use."""
BUSY: Final = 1013
_LONGEST_REASON: Final = 120


class SocketTransport:
    def __init__(self, socket: WebSocket) -> None:
        self._socket, self.address = socket, limited_address(socket)
        self.admission: Admission = socket.app.state.admission

    async def receive(self) -> str:
        received = await self._socket.receive()
        if received["type"] == "websocket.disconnect":
            raise WebSocketDisconnect
        self.admission.charge(self.address)
        return received.get("text") or ""

    async def send(self, text: str) -> None:
        try:
            await self._socket.send_text(text)
        except RuntimeError:  # uvicorn has hung up on a client that did not answer its ping.
            raise WebSocketDisconnect from None


async def serve(socket: WebSocket, converse: Callable[[Transport], Awaitable[None]]) -> None:
    """Accept a socket, and close it with the reason for whatever refusal ends the conversation."""
    transport = SocketTransport(socket)
    await socket.accept()
    with suppress(WebSocketDisconnect):
        try:
            with transport.admission.socket_of(transport.address):
                await converse(transport)
        except PlaymatError as error:
            reason = str(error).encode()[:_LONGEST_REASON].decode(errors="ignore")
            await socket.close(BUSY if isinstance(error, TooBusy) else REFUSED, reason)
