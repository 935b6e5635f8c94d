"""The WebSocket on which a page makes its moves, and is sent its frames and its company."""

from collections.abc import Iterable, Iterator
from itertools import chain
from typing import Annotated, Final, Literal

from fastapi import APIRouter, WebSocket
from pydantic import BaseModel, Field, TypeAdapter
from pydantic_core import to_json

from playmat.core.errors import PlaymatError
from playmat.core.text import tidy
from playmat.storage.grants import TokenHash
from playmat.tables.frames import Frame, plain
from playmat.tables.roster import Company, company
from playmat.tables.screens import Screen
from playmat.tables.table import Table
from playmat.web import sockets
from playmat.web.admission import Load
from playmat.web.dependencies import TheRegistry, visitor_of
from playmat.web.routes.art import album_of

router = APIRouter()


class Watch(BaseModel):
    """Start, or start again, from the last step that the page showed. It is always sent first."""

    type: Literal["watch"]
    seen: int | None = None
    switches: Annotated[frozenset[str], Field(max_length=16)] = frozenset()
    narrow: bool = False


class Act(BaseModel):
    """Make a move. Its frames are the answer. A request would cost more than the move does."""

    type: Literal["act"]
    number: int
    actions: Annotated[list[str], Field(min_length=1, max_length=8)]


class Show(BaseModel):
    """The seat behind the curtain has the device now."""

    type: Literal["show"]
    seat: int


class Look(BaseModel):
    """Draw one moment of the replay. No other frame is sent until the next `watch`."""

    type: Literal["look"]
    step: int


class Ping(BaseModel):
    """Answered with an empty update, by which a page knows that its connection still works."""

    type: Literal["ping"]


Message = Watch | Act | Show | Look | Ping
_WATCH: Final = TypeAdapter(Watch)
_MESSAGE: Final[TypeAdapter[Message]] = TypeAdapter(Annotated[Message, Field(discriminator="type")])


@router.websocket("/ui/tables/{id}/frames")
async def frames(socket: WebSocket, registry: TheRegistry, id: str) -> None:
    async def converse() -> None:
        table, visitor = await registry.table(id), visitor_of(socket)
        watch = await sockets.first_message(socket, _WATCH)
        with table.attended_by(visitor):
            page = _Page(table, visitor, watch, socket.app.state.load)
            await sockets.follow(socket, table, _MESSAGE, watch, page.answer)

    await sockets.serve(socket, converse)


class _Page:
    def __init__(self, table: Table, holder: TokenHash | None, watch: Watch, load: Load) -> None:
        self._table, self._holder, self._watch, self._load = table, holder, watch, load
        self._album = album_of(table.match.game)
        self._screen = self._new_screen()
        self._is_replaying = False
        self._company: Company | None = None
        self._remarks_heard = table.room.remarks_made

    async def answer(self, message: Message | None) -> Iterable[str]:
        if isinstance(message, Act):
            try:
                await self._table.act(self._holder, message.number, message.actions)
            except PlaymatError as error:
                return chain([_update(refusal=tidy(str(error)))], self._updates(None))
        return self._updates(message)

    def _updates(self, message: Message | None) -> Iterator[str]:
        table, screen = self._table, self._screen
        if screen.seats != table.seats_of(self._holder):
            screen = self._screen = self._new_screen()
            message = self._watch.model_copy(update={"seen": None})
        latest = company(table, self._holder)
        remarks = table.room.remarks_since(self._remarks_heard)
        if remarks or latest != self._company:
            self._company, self._remarks_heard = latest, table.room.remarks_made
            yield _update(company=plain(latest._replace(remarks=remarks)))
        for frame in self._frames(message):
            # A seat that was moved or reopened while a slow page was catching up is shown no more.
            if screen.seats != table.seats_of(self._holder):
                return
            fields = plain(frame)
            del fields["html"]  # It follows on a line of its own: escaping it all is slow.
            yield f"{_update(frame=fields)}\n{frame.html}"
        if isinstance(message, Ping):
            yield _update()

    def _new_screen(self) -> Screen:
        return Screen(self._table, self._holder, self._album.address, self._load.is_rushed)

    def _frames(self, message: Message | None) -> Iterable[Frame]:
        screen = self._screen
        match message:
            case Watch():
                self._watch, self._is_replaying = message, False
                screen.switches, screen.narrow = message.switches, message.narrow
                return screen.start(message.seen)
            case Look():
                self._is_replaying = True
                return [screen.replay(message.step)]
            case Show() if not self._is_replaying:
                screen.show_hand(message.seat)
                return screen.catch_up()
        return screen.catch_up() if screen.is_behind and not self._is_replaying else ()


def _update(**parts: object) -> str:
    return to_json(parts).decode()
