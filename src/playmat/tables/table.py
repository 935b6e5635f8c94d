"""One live match. Changes queue on its lock, and each is saved before anyone can see it."""

import asyncio
import logging
import time
from collections.abc import AsyncIterator, Iterator, Sequence
from contextlib import asynccontextmanager, contextmanager
from dataclasses import dataclass
from random import Random
from typing import Final, NamedTuple

from playmat.core.errors import Conflict, NotAllowed, PlaymatError, StorageError, TooBusy
from playmat.core.match import Match
from playmat.sdk.game import Game
from playmat.storage.grants import HOST, Grant, TokenHash
from playmat.storage.tables import Saved, Score, Store
from playmat.tables import limits
from playmat.tables.bot_turns import Bots
from playmat.tables.presence import Presence
from playmat.tables.turns import seat_to_act, settle
from playmat.workers.background import Background

_RETRY_SECONDS: Final = 2.0
_log = logging.getLogger(__name__)


class Services(NamedTuple):
    store: Store
    workers: Background
    rng: Random


@dataclass
class Draft:
    match: Match[Game]
    keys: list[Grant]


class Table:
    def __init__(self, table_id: str, saved: Saved, services: Services) -> None:
        self.id = table_id
        self.match = saved.match
        """As it was last saved. It is replaced, never changed, so a reader needs no lock."""
        self.number = saved.number
        self.keys = saved.keys
        self.room = Presence()
        self.bots = Bots(services.workers, saved.bot_seed)
        self.closed = False
        self._earlier = saved.score
        self._services = services
        self._lock = asyncio.Lock()
        self._news: asyncio.Future[None] | None = None
        self._thinking: asyncio.Task[None] | None = None

    @property
    def to_act(self) -> int | None:
        return seat_to_act(self.match)

    @property
    def score(self) -> Score:
        """The running score of a series of rematches, with this game once it is over."""
        before, outcome = self._earlier, self.match.outcome
        if outcome is None:
            return before
        wins = tuple(won + (seat in outcome.winners) for seat, won in enumerate(before.wins))
        return Score(wins=wins, draws=before.draws + (not outcome.winners))

    @property
    def record_is_public(self) -> bool:
        """A record holds every draw, so it would give away the hands of an unfinished game."""
        return self.match.outcome is not None or not self.match.game.has_secret_hands

    def seats_of(self, holder: TokenHash | None) -> list[int]:
        return sorted([key.seat for key in self.keys if key.holder == holder and key.seat != HOST])

    def holder_at(self, seat: int) -> TokenHash | None:
        for key in self.keys:
            if key.seat == seat:
                return key.holder
        return None

    def is_host(self, holder: TokenHash | None) -> bool:
        return holder is not None and self.holder_at(HOST) == holder

    def is_turn_of(self, holder: TokenHash | None) -> bool:
        return self.to_act in self.seats_of(holder) and self.to_act in self.match.people

    def is_shared_by(self, holder: TokenHash | None) -> bool:
        """Whether several people with secret hands take turns at this holder's device."""
        return len(self.seats_of(holder)) > 1 and self.match.game.has_secret_hands

    def require_seats(self, holder: TokenHash | None) -> list[int]:
        if seats := self.seats_of(holder):
            return seats
        raise NotAllowed("You have no seat at this table.")

    def require_own(self, holder: TokenHash, seat: int) -> None:
        if seat not in self.seats_of(holder):
            raise NotAllowed("That seat is not yours.")

    def next_news(self) -> asyncio.Future[None]:
        """Done when the table or its room next changes, or it is closed. All who wait share it."""
        self._news = self._news or asyncio.get_running_loop().create_future()
        return self._news

    def announce(self) -> None:
        if told := self._news:
            self._news = None
            told.set_result(None)

    def remark(self, text: str) -> None:
        """Say something to everybody who is there."""
        self.room.remark(text)
        self.announce()

    @contextmanager
    def attended_by(self, holder: TokenHash | None) -> Iterator[None]:
        present = self.room.present
        if present.total() >= limits.SPECTATORS and not self.seats_of(holder):
            raise TooBusy(f"This table already has {limits.SPECTATORS} people watching.")
        present[holder] += 1
        self.announce()
        try:
            yield
        finally:
            present[holder] -= 1
            if not present[holder]:
                del present[holder]
            self.announce()

    async def act(self, holder: TokenHash | None, number: int, actions: Sequence[str]) -> None:
        """Take the first action, and each of the others if the same seat is still to act."""
        self.require_seats(holder)
        async with self.changing(number) as draft:
            match, seat = draft.match, self.to_act
            if not self.is_turn_of(holder):
                raise Conflict("The game is over." if seat is None else "It is not your turn.")
            for action in actions:
                if seat_to_act(match) == seat:
                    match.play(match.state.parse_action(action))

    async def resign(self, holder: TokenHash, seat: int) -> None:
        async with self.changing() as draft:
            self.require_own(holder, seat)
            draft.match.resign(seat)

    @asynccontextmanager
    async def changing(self, number: int | None = None) -> AsyncIterator[Draft]:
        """A draft, which becomes the table once it is saved. A stale `number` is refused."""
        async with self._lock:
            if number is not None and number != self.number:
                raise Conflict(f"The game has moved on: its number is now {self.number}.")
            draft = Draft(self.match.copy(), self.keys.copy())
            yield draft
            kept = min(len(draft.match.steps), len(self.match.steps))
            settle(draft.match, draft.keys, self._services.rng)
            await self._save(draft, kept)

    def wake_bots(self) -> None:
        is_idle = not self._thinking or self._thinking.done()
        if is_idle and not self.closed and self._bot_to_act() is not None:
            self._thinking = asyncio.create_task(self._play_bots())

    def close(self) -> None:
        self.closed = True
        if self._thinking:
            self._thinking.cancel()
        self.announce()

    async def _save(self, draft: Draft, kept: int) -> None:
        store, match = self._services.store, draft.match
        number = self.number + (_progress(match) != _progress(self.match))
        keys = draft.keys if draft.keys != self.keys else None
        try:
            await store.save(self.id, match, kept=kept, was=self.number, number=number, keys=keys)
        except Conflict:
            saved = await store.load(self.id)
            self._become(saved.match, saved.number, saved.keys)
            raise
        self._become(match, number, draft.keys)

    def _become(self, match: Match[Game], number: int, keys: list[Grant]) -> None:
        room, has_moved_on = self.room, number != self.number
        is_reseated = _sitters(match, keys) != _sitters(self.match, self.keys)
        if has_moved_on or is_reseated:
            room.waiting_since = time.monotonic()
            if is_reseated or (room.proposal and room.proposal.wish != "hints"):
                room.proposal = None
        elif match.seats == self.match.seats:
            match = self.match  # No screen is drawn again, so nobody drops the card in their hand.
        if match.outcome is None:
            room.rematch = None
        self.match, self.number, self.keys = match, number, keys
        self.announce()
        self.wake_bots()

    def _bot_to_act(self) -> int | None:
        people = self.match.people
        if not people and len(self.match.steps) >= limits.UNATTENDED_STEPS:
            return None
        return None if self.to_act in people else self.to_act

    async def _play_bots(self) -> None:
        while (seat := self._bot_to_act()) is not None:
            number, match = self.number, self.match
            try:
                action = await self.bots.action(match, seat)
                async with self.changing(number) as draft:
                    if self._bot_to_act() == seat:  # A person may have taken the seat meanwhile.
                        draft.match.play(action)
            except Conflict:
                continue
            except StorageError as error:
                _log.error("A bot's move could not be saved, and will be tried again: %s", error)
                await asyncio.sleep(_RETRY_SECONDS)
            except PlaymatError as error:
                _log.error("The bots at a table of %s have stopped: %s", match.game.id, error)
                return


def _sitters(
    match: Match[Game], keys: Sequence[Grant]
) -> tuple[list[int], set[tuple[int, TokenHash]]]:
    return match.people, {(key.seat, key.holder) for key in keys}


def _progress(match: Match[Game]) -> tuple[int, int, bool]:
    return len(match.steps), len(match.resignations), match.agreed_draw
