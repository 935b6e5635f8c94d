"""The workshop's long work: what was asked for, and what came of it."""

import secrets
import sqlite3
import time
from typing import Final, NamedTuple

from playmat.core.errors import InputError, NotFound
from playmat.storage import limits
from playmat.storage.database import Database

_COLUMNS: Final = "id, game, kind, title, started, ending"


class Run(NamedTuple):
    id: str
    game: str
    kind: str
    title: str
    started: float
    ending: str | None
    """None while it is going on, or if the server was killed meanwhile."""


class JobStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def runs(self) -> list[Run]:
        """The latest first."""
        query = f"SELECT {_COLUMNS} FROM runs ORDER BY started DESC"
        rows = await self._database.run(lambda sql: sql.execute(query).fetchall())
        return [Run(*row) for row in rows]

    async def begin(self, game: str, kind: str, title: str) -> Run:
        run = Run(secrets.token_hex(8), game, kind, title, time.time(), None)

        def work(sql: sqlite3.Connection) -> None:
            if sql.execute("SELECT count(*) FROM runs").fetchone()[0] >= limits.RUNS:
                raise InputError(f"{limits.RUNS} results are kept. Delete some first.")
            sql.execute("INSERT INTO runs VALUES (?, ?, ?, ?, ?, ?)", run)

        await self._database.run(work)
        return run

    async def end(self, run_id: str, ending: str, parts: dict[str, bytes]) -> None:
        def work(sql: sqlite3.Connection) -> None:
            if sql.execute("UPDATE runs SET ending=? WHERE id=?", (ending, run_id)).rowcount:
                rows = ((run_id, *part) for part in parts.items())
                sql.executemany("INSERT INTO run_parts VALUES (?, ?, ?)", rows)

        await self._database.run(work)

    async def run(self, run_id: str) -> Run:
        query = f"SELECT {_COLUMNS} FROM runs WHERE id=?"
        row = await self._database.run(lambda sql: sql.execute(query, (run_id,)).fetchone())
        if row is None:
            raise NotFound("There is no such result. It may have been deleted.")
        return Run(*row)

    async def part(self, run_id: str, name: str) -> bytes:
        query = "SELECT content FROM run_parts WHERE run_id=? AND name=?"
        row = await self._database.run(lambda sql: sql.execute(query, (run_id, name)).fetchone())
        if row is None:
            raise NotFound("There is no such result. It may have been deleted.")
        return bytes(row[0])

    async def delete(self, run_id: str) -> None:
        query = "DELETE FROM runs WHERE id=?"
        await self._database.run(lambda sql: sql.execute(query, (run_id,)).rowcount)
