"""What is kept of each table, and the SQL that keeps it."""

import sqlite3
import time
from collections.abc import Sequence
from pathlib import Path
from typing import Final, NamedTuple

from pydantic import BaseModel, ValidationError

from playmat.core.match import Match
from playmat.core.records import Record, Resignation, Result, Seat
from playmat.tables.database import Database
from playmat.tables.errors import Conflict, NotFound, StorageError
from playmat.tables.keys import Key

FILE_NAME: Final = "tables.sqlite3"

_MIGRATIONS: Final = (
    """
    CREATE TABLE IF NOT EXISTS tables (
        id TEXT PRIMARY KEY, game TEXT NOT NULL, number INTEGER NOT NULL,
        standing TEXT NOT NULL, updated REAL NOT NULL
    );
    CREATE TABLE IF NOT EXISTS setups (
        table_id TEXT PRIMARY KEY REFERENCES tables ON DELETE CASCADE, setup TEXT NOT NULL
    );
    CREATE TABLE IF NOT EXISTS actions (
        table_id TEXT REFERENCES tables ON DELETE CASCADE, position INTEGER, action TEXT NOT NULL,
        PRIMARY KEY (table_id, position)
    ) WITHOUT ROWID;
    CREATE TABLE IF NOT EXISTS keys (
        table_id TEXT REFERENCES tables ON DELETE CASCADE, seat INTEGER, holder TEXT,
        passes_alone INTEGER NOT NULL, PRIMARY KEY (table_id, seat, holder)
    ) WITHOUT ROWID;
    CREATE INDEX IF NOT EXISTS keys_by_holder ON keys (holder)
    """,
)


class Score(BaseModel):
    """The games that these players finished before this one."""

    wins: tuple[int, ...]
    draws: int = 0


class Setup(BaseModel):
    """What never changes. It holds the cards, so it is kept apart from the rows that do."""

    start: Record
    bot_seed: int
    score: Score


class Standing(BaseModel):
    """The fields of a record that change in play, but for its actions."""

    seats: tuple[Seat, ...]
    resignations: tuple[Resignation, ...]
    agreed_draw: bool
    outcome: Result | None
    moves: int


class Saved(NamedTuple):
    setup: Setup
    record: Record
    number: int
    keys: list[Key]


class Listing(NamedTuple):
    id: str
    game: str
    standing: Standing
    updated: float


class Store:
    def __init__(self, folder: Path) -> None:
        self._database = Database(folder / FILE_NAME, _MIGRATIONS)

    def close(self) -> None:
        self._database.close()

    async def add(self, table_id: str, setup: Setup, match: Match, keys: Sequence[Key]) -> None:
        row = (table_id, match.game.id, _standing(match), time.time())

        def work(sql: sqlite3.Connection) -> None:
            sql.execute("INSERT INTO tables VALUES (?, ?, 0, ?, ?)", row)
            sql.execute("INSERT INTO setups VALUES (?, ?)", (table_id, setup.model_dump_json()))
            _write_actions(sql, table_id, match, kept=0)
            _write_keys(sql, table_id, keys)

        await self._database.run(work)

    async def save(
        self, table_id: str, match: Match, *, kept: int, was: int, number: int, keys: Sequence[Key]
    ) -> None:
        """Go from number `was` to `number`. The first `kept` steps are unchanged; keys are new."""
        row = (number, _standing(match), time.time(), table_id, was)

        def work(sql: sqlite3.Connection) -> None:
            update = "UPDATE tables SET number=?, standing=?, updated=? WHERE id=? AND number=?"
            if not sql.execute(update, row).rowcount:
                raise Conflict("Another Playmat on the same data folder has changed this table.")
            _write_actions(sql, table_id, match, kept)
            _write_keys(sql, table_id, keys)

        await self._database.run(work)

    async def load(self, table_id: str) -> Saved:
        def work(sql: sqlite3.Connection) -> Saved:
            row = sql.execute(
                "SELECT setup, standing, number FROM tables JOIN setups ON table_id=id WHERE id=?",
                (table_id,),
            ).fetchone()
            if row is None:
                raise NotFound("There is no such table. It may have been deleted.")
            setup, standing = (
                Setup.model_validate_json(row[0]),
                Standing.model_validate_json(row[1]),
            )
            actions = sql.execute(
                "SELECT action FROM actions WHERE table_id=? ORDER BY position", (table_id,)
            )
            played = {name: value for name, value in standing if name in Record.model_fields}
            played["actions"] = tuple(action for (action,) in actions)
            keys = sql.execute(
                "SELECT seat, holder, passes_alone FROM keys WHERE table_id=?", (table_id,)
            )
            record = setup.start.model_copy(update=played)
            return Saved(setup, record, row[2], [Key(*key) for key in keys])

        try:
            return await self._database.run(work)
        except ValidationError:
            raise StorageError("This table is damaged, and cannot be opened.") from None

    async def listings(self, holder: str) -> list[Listing]:
        """The tables at which a holder has a key, the latest first, without any damaged one."""
        query = """SELECT id, game, standing, updated FROM tables
            WHERE id IN (SELECT table_id FROM keys WHERE holder=?) ORDER BY updated DESC"""
        listings = []
        rows = await self._database.run(lambda sql: sql.execute(query, (holder,)).fetchall())
        for table_id, game, standing, updated in rows:
            try:
                listings.append(
                    Listing(table_id, game, Standing.model_validate_json(standing), updated)
                )
            except ValidationError:
                continue
        return listings

    async def delete(self, table_id: str, *, key: Key) -> bool:
        """Delete a table, even a damaged one, if it has this key."""
        query = """DELETE FROM tables
            WHERE id IN (SELECT table_id FROM keys WHERE table_id=? AND seat=? AND holder=?)"""
        values = (table_id, key.seat, key.holder)
        return await self._database.run(lambda sql: sql.execute(query, values).rowcount > 0)


def _standing(match: Match) -> str:
    return Standing(
        seats=tuple(match.seats),
        resignations=tuple(match.resignations),
        agreed_draw=match.agreed_draw,
        outcome=match.result,
        moves=match.moves,
    ).model_dump_json()


def _write_actions(sql: sqlite3.Connection, table_id: str, match: Match, kept: int) -> None:
    sql.execute("DELETE FROM actions WHERE table_id=? AND position>=?", (table_id, kept))
    rows = ((table_id, place, step.action) for place, step in enumerate(match.steps[kept:], kept))
    sql.executemany("INSERT INTO actions VALUES (?, ?, ?)", rows)


def _write_keys(sql: sqlite3.Connection, table_id: str, keys: Sequence[Key]) -> None:
    sql.executemany("INSERT INTO keys VALUES (?, ?, ?, ?)", ((table_id, *key) for key in keys))
