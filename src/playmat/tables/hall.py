"""All the tables: making them, finding them again after a restart, and deleting them."""

import asyncio
import secrets
from collections.abc import Sequence
from pathlib import Path
from random import Random, SystemRandom
from weakref import WeakValueDictionary

from cachetools import LRUCache

from playmat.core.match import Match
from playmat.core.records import HUMAN
from playmat.tables.errors import Conflict, NotAllowed
from playmat.tables.keys import HOST, Holder, Key
from playmat.tables.seating import rotated, rotated_game
from playmat.tables.store import Listing, Score, Setup, Store
from playmat.tables.table import Services, Table, settle
from playmat.tables.workers import Workers

_KEPT_WARM = 256


class Hall:
    def __init__(self, folder: Path, seed: int | None = None, workers: Workers | None = None):
        """A seed makes the spins, rolls and draws repeat, for a demonstration or a test."""
        rng = SystemRandom() if seed is None else Random(seed)
        self.services = Services(Store(folder), workers or Workers(), rng)
        # A table stays in memory while it is watched or its bots play, or it was used of late.
        self._open: WeakValueDictionary[str, Table] = WeakValueDictionary()
        self._warm: LRUCache[str, Table] = LRUCache(_KEPT_WARM)

    async def add(
        self, match: Match, host: Holder, *, sit: bool = False, score: Score | None = None
    ) -> Table:
        """A table for a new or a resumed match. With `sit`, the host holds every person's seat."""
        keys = [Key(HOST, host)]
        if sit:
            people = (index for index, seat in enumerate(match.seats) if seat.player == HUMAN)
            keys += [Key(seat, host, passes_alone=True) for seat in people]
        setup = Setup(
            start=Match(match.game, match.seats).record(),
            bot_seed=self.services.rng.getrandbits(62),
            score=score or Score(wins=(0,) * match.game.players),
        )
        settle(match, keys, self.services.rng)
        table_id = secrets.token_hex(12)
        await self.services.store.add(table_id, setup, match, keys)
        return await self.table(table_id)

    async def table(self, table_id: str) -> Table:
        table = self._open.get(table_id)
        if table is None:
            saved = await self.services.store.load(table_id)
            table = self._open.setdefault(table_id, Table(table_id, saved, self.services))
            table.wake_bots()
        self._warm[table_id] = table
        return table

    async def rematch(self, table: Table, holder: Holder) -> Table:
        """The same players and options again. The next seat starts, and the score goes on."""
        match = table.match
        if not (table.is_host(holder) and (table.speaks_for_all(holder) or not table.people())):
            raise NotAllowed("For a rematch, everybody who played must be at the host's device.")
        if match.outcome is None:
            raise Conflict("This game is not over yet.")
        first, score = int(match.game.first_seat_starts), table.score
        again = Match(rotated_game(match.game, first), rotated(match.seats, first))
        score = Score(wins=tuple(rotated(score.wins, first)), draws=score.draws)
        return await self.add(again, holder, sit=True, score=score)

    async def listings(self, holder: Holder) -> Sequence[Listing]:
        return await self.services.store.listings(holder)

    async def delete(self, table_id: str, holder: Holder) -> None:
        if not await self.services.store.delete(table_id, key=Key(HOST, holder)):
            raise NotAllowed("Only whoever made a table can delete it.")
        self._warm.pop(table_id, None)
        if table := self._open.pop(table_id, None):
            table.close()

    async def close(self) -> None:
        for table in list(self._open.values()):
            table.close()
        await asyncio.to_thread(self.services.workers.close)
        self.services.store.close()
