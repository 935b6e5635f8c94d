"""All the tables: making them, finding them again after a restart, and deleting them."""

import asyncio
import secrets
from collections.abc import Iterable, Sequence
from pathlib import Path
from random import Random, SystemRandom
from weakref import WeakValueDictionary

from cachetools import TTLCache

from playmat.core.errors import NotAllowed, TooBusy
from playmat.core.match import Match
from playmat.games.catalog import all_games
from playmat.play.seating import rotated, rotated_game
from playmat.sdk.game import Game
from playmat.storage.grants import HOST, Grant, TokenHash
from playmat.storage.tables import Listing, Saved, Score, Store
from playmat.tables import limits
from playmat.tables.access import MoveLink
from playmat.tables.table import Services, Table
from playmat.tables.turns import settle
from playmat.workers.background import Background
from playmat.workers.process_background import ProcessBackground


class Registry:
    def __init__(self, folder: Path, seed: int | None = None, workers: Background | None = None):
        """A seed makes the spins, rolls and draws repeat, for a demonstration or a test."""
        rng = SystemRandom() if seed is None else Random(seed)
        self.services = Services(Store(folder), workers or ProcessBackground(all_games), rng)
        # A table stays in memory while it is watched or its bots play, or it was used of late.
        self._open: WeakValueDictionary[str, Table] = WeakValueDictionary()
        self._used: TTLCache[str, Table] = TTLCache(limits.OPEN_TABLES, limits.IDLE_SECONDS)
        self.move_links: TTLCache[tuple[str, int], MoveLink] = TTLCache(
            limits.OPEN_TABLES, limits.MOVE_LINK_SECONDS
        )
        """By table and seat. They are kept here because a link outlasts an idle table."""

    @property
    def open_tables(self) -> int:
        return len(self._open)

    async def add(
        self, match: Match[Game], host: TokenHash, own_seats: Iterable[int] = ()
    ) -> Table:
        """A table for a new or a resumed match, at which the host may hold some seats."""
        own = set(own_seats)
        is_private = own >= set(match.people)
        keys = [Grant(HOST, host), *(Grant(seat, host, passes_alone=is_private) for seat in own)]
        return await self._add(match, keys, Score(wins=(0,) * match.game.players))

    async def rematch(self, table: Table) -> Table:
        """The same players and options again. The next seat starts, and the score goes on."""
        match, score = table.match, table.score
        first, players = int(match.game.first_seat_starts), match.game.players
        again = Match(rotated_game(match.game, first), rotated(match.seats, first))
        keys = [
            key if key.seat == HOST else key._replace(seat=(key.seat - first) % players)
            for key in table.keys
        ]
        wins = tuple(rotated(score.wins, first))
        if all(key.holder in table.room.present for key in table.keys):
            self._used.pop(table.id, None)  # Nobody will come back to be shown the way.
        return await self._add(again, keys, Score(wins=wins, draws=score.draws))

    async def table(self, table_id: str) -> Table:
        table = self._open.get(table_id)
        if table is None:
            self._require_room()
            table = self._opened(table_id, await self.services.store.load(table_id))
        self._used[table_id] = table
        return table

    async def listings(self, holder: TokenHash) -> Sequence[Listing]:
        return await self.services.store.listings(holder)

    async def leave(self, table_id: str, holder: TokenHash) -> None:
        """Delete a table if this is its host. Anyone else only gives up their seats at it."""
        if await self.services.store.delete(table_id, key=Grant(HOST, holder)):
            self._used.pop(table_id, None)
            if table := self._open.pop(table_id, None):
                table.close()
            return
        table = await self.table(table_id)
        async with table.changing() as draft:
            if not table.seats_of(holder):
                raise NotAllowed("Only whoever made a table can delete it.")
            draft.keys = [key for key in draft.keys if key.holder != holder]

    def forget_idle_tables(self) -> None:
        self._used.expire()

    async def close(self) -> None:
        for table in list(self._open.values()):
            table.close()
        await asyncio.to_thread(self.services.workers.close)
        await self.services.store.close()

    async def _add(self, match: Match[Game], keys: list[Grant], score: Score) -> Table:
        self._require_room()
        if len(match.people) < match.game.players:
            self.services.workers.require_room()
        table_id, rng = secrets.token_hex(16), self.services.rng
        settle(match, keys, rng)
        saved = Saved(match, 0, keys, rng.getrandbits(62), score)
        await self.services.store.add(table_id, saved)
        table = self._used[table_id] = self._opened(table_id, saved)
        return table

    def _opened(self, table_id: str, saved: Saved) -> Table:
        # Another request may have opened it while this one waited for the disk.
        table = self._open.setdefault(table_id, Table(table_id, saved, self.services))
        table.wake_bots()
        return table

    def _require_room(self) -> None:
        if self.open_tables >= limits.OPEN_TABLES:
            raise TooBusy(f"{limits.OPEN_TABLES:,} tables are open. Try again in a few minutes.")
