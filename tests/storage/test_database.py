"""The schema and the log, on both databases."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from types import NoneType
from typing import get_args, get_type_hints

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import JSON, event, text

from tests.storage.rows import KINDS, table
from tysiac.app.ports import Ports
from tysiac.app.store.port import ConflictError, StorageError
from tysiac.app.store.rows import ImportRow, TableRow
from tysiac.app.tables.log import Append, LogWriter
from tysiac.app.tables.stored import entries
from tysiac.formats.events import Entry
from tysiac.storage import schema
from tysiac.storage.database import Database
from tysiac.storage.health import HealthRow
from tysiac.storage.upgrade import MIGRATIONS, VERSIONS


def add_tables(database, *ids):
    database.run_now(lambda db: db.add(*map(table, ids)))


def append(table_id, *revisions, also=()):
    return Append(table_id, [Entry(revision, 0.5, {"type": "ż"}) for revision in revisions], also)


def together(database, *appends):
    async def run():
        log_writer = LogWriter(Ports(database, None))
        return await asyncio.gather(*map(log_writer.append, appends), return_exceptions=True)

    return [type(outcome) if outcome else None for outcome in asyncio.run(run())]


def test_the_migrations_build_the_schema(database):
    def differences(db):
        return compare_metadata(MigrationContext.configure(db.connection), schema.metadata)

    assert database.run_now(differences) == []
    known = [script.revision for script in ScriptDirectory(str(MIGRATIONS)).walk_revisions()]
    assert known == list(reversed(VERSIONS))


def test_the_rows_and_the_schema_agree():
    kinds = {kind.table: kind for kind in (*KINDS, HealthRow)}
    assert kinds.keys() == schema.metadata.tables.keys()
    for name, kind in kinds.items():
        stored, hints = schema.metadata.tables[name], get_type_hints(kind)
        assert sorted(kind.columns) == sorted(stored.c.keys())
        assert kind.columns[: kind.keys] == tuple(stored.primary_key.columns.keys())
        for column in stored.c:
            hint = hints[column.name]
            optional = NoneType in get_args(hint)
            # An import's seat may be null in the schema, but no release has left it so.
            assert column.nullable == optional or (kind, column.name) == (ImportRow, "seat"), column
            if not isinstance(column.type, JSON):
                wanted = column.type.python_type
                assert wanted in (hint, *get_args(hint), *map(type, get_args(hint))), column


def test_a_newer_release_s_database_is_refused(database, url, tmp_path):
    database.run_now(
        lambda db: db.connection.execute(text("UPDATE alembic_version SET version_num = '99'"))
    )
    with pytest.raises(StorageError, match="newer"):
        Database.open(tmp_path, url)


def test_appends_made_together_share_one_commit(database):
    add_tables(database, *"abc")
    commits = []
    event.listen(database.engine, "commit", commits.append)
    assert together(database, append("a", 1, 2), append("b", 1), append("c", 1)) == [None] * 3
    assert len(commits) == 1
    assert database.run_now(entries, "a", 1) == [Entry(2, 0.5, {"type": "ż"})]


def test_a_taken_revision_fails_whole_and_alone(database):
    add_tables(database, *"ab")
    together(database, append("a", 1))
    loser = append("a", 1, 2, also=[lambda db: db.update(TableRow, {"deals": 1}, id="a")])
    outcomes = together(database, loser, append("b", 1), append("missing", 1))
    assert outcomes == [ConflictError, None, ConflictError]
    assert [len(database.run_now(entries, name, 0)) for name in "ab"] == [1, 1]
    assert database.run_now(lambda db: db.first(TableRow, id="a")).deals == 0


def test_one_of_many_racing_writers_wins(database):
    add_tables(database, "a")
    with ThreadPoolExecutor(4) as pool:
        outcomes = list(pool.map(lambda _: together(database, append("a", 1)), range(4)))
    assert outcomes.count([None]) == 1
    assert outcomes.count([ConflictError]) == 3
