"""Work that waits together is committed together, and still fails alone."""

import asyncio
import sqlite3
from contextlib import closing

from playmat.core.errors import StorageError
from playmat.storage.database import SqliteFile

SCHEMA = ["CREATE TABLE notes (text TEXT UNIQUE)"]


def note(text):
    return lambda sql: sql.execute("INSERT INTO notes VALUES (?)", [text]).rowcount


def test_only_the_work_at_fault_fails(tmp_path):
    async def story():
        database = SqliteFile(tmp_path / "notes", SCHEMA)
        work = (database.run(note(text)) for text in "aab")
        first, second, third = await asyncio.gather(*work, return_exceptions=True)
        assert (first, type(second), third) == (1, StorageError, 1)
        await database.close()

    asyncio.run(story())


def test_the_loop_goes_on_while_another_program_holds_the_database(tmp_path):
    async def story():
        database = SqliteFile(tmp_path / "notes", SCHEMA)
        with closing(sqlite3.connect(tmp_path / "notes", isolation_level=None)) as other:
            other.execute("BEGIN IMMEDIATE")
            saving = asyncio.create_task(database.run(note("a")))
            await asyncio.sleep(0.05)
            assert not saving.done()
        assert await saving == 1
        await database.close()

    asyncio.run(story())
