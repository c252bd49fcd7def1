"""The schema and the log, on both databases."""

import asyncio
from concurrent.futures import ThreadPoolExecutor

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import event, func, select, text

from tysiac import Rules
from tysiac.storage import games, players, schema
from tysiac.storage.database import Database
from tysiac.storage.errors import ConflictError, StorageError
from tysiac.storage.journal import Append, Entry, Journal, entries_after
from tysiac.storage.upgrade import MIGRATIONS, VERSIONS

TERMS = games.Terms("solo", "club", Rules().options(), True, True, 2, [0, 0, 0])
FRESH = games.Digest(True, 0, [0, 0, 0], None, False)


def add_tables(database, *ids):
    for number, table_id in enumerate(ids):
        database.run_now(games.add_table, table_id, TERMS, FRESH, number)


def append(table_id, *revisions, also=()):
    return Append(table_id, [Entry(revision, 0.5, {"type": "ż"}) for revision in revisions], also)


def together(database, *appends):
    async def run():
        journal = Journal(database)
        return await asyncio.gather(*map(journal.append, appends), return_exceptions=True)

    return [type(outcome) if outcome else None for outcome in asyncio.run(run())]


def test_the_migrations_build_the_schema(database):
    def differences(connection):
        return compare_metadata(MigrationContext.configure(connection), schema.metadata)

    assert database.run_now(differences) == []
    known = [script.revision for script in ScriptDirectory(str(MIGRATIONS)).walk_revisions()]
    assert known == list(reversed(VERSIONS))


def test_a_newer_release_s_database_is_refused(database, url, tmp_path):
    database.run_now(lambda c: c.execute(text("UPDATE alembic_version SET version_num = '99'")))
    with pytest.raises(StorageError, match="newer"):
        Database.open(tmp_path, url)


def test_appends_made_together_share_one_commit(database):
    add_tables(database, *"abc")
    commits = []
    event.listen(database.engine, "commit", commits.append)
    assert together(database, append("a", 1, 2), append("b", 1), append("c", 1)) == [None] * 3
    assert len(commits) == 1
    assert database.run_now(entries_after, "a", 1) == [Entry(2, 0.5, {"type": "ż"})]


def test_a_taken_revision_fails_whole_and_alone(database):
    add_tables(database, *"ab")
    together(database, append("a", 1))
    won = games.Digest(True, 1, [9, 9, 9], 0, False)
    loser = append("a", 1, 2, also=[lambda c: games.save_digest(c, "a", won, 0)])
    outcomes = together(database, loser, append("b", 1), append("missing", 1))
    assert outcomes == [ConflictError, None, ConflictError]
    assert [len(database.run_now(entries_after, name, 0)) for name in "ab"] == [1, 1]
    assert database.run_now(lambda c: c.scalar(select(func.max(schema.tables.c.deals)))) == 0


def test_one_of_many_racing_writers_wins(database):
    add_tables(database, "a")
    with ThreadPoolExecutor(4) as pool:
        outcomes = list(pool.map(lambda _: together(database, append("a", 1)), range(4)))
    assert outcomes.count([None]) == 1
    assert outcomes.count([ConflictError]) == 3


def test_a_player_s_games_are_listed_newest_first_and_deleted_whole(database):
    add_tables(database, *"abc")
    me = database.run_now(players.register, "token")
    for table_id in "abc":
        database.run_now(games.add_seat, table_id, 1, me, "Ola")
    together(database, append("b", 1))
    listed = database.run_now(games.games_of, me, limit=2)
    assert [game.id for game in listed] == ["c", "b"]
    assert (listed[0].names, listed[0].rules) == ([None, "Ola", None], Rules().options())
    assert [(p.id, p.games) for p in database.run_now(players.recent, 5)] == [(me, 3)]

    assert database.run_now(games.forget, "b", me)
    assert [game.id for game in database.run_now(games.games_of, me)] == ["c", "a"]
    assert database.run_now(entries_after, "b", 0) == []
