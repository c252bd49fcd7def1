"""A database that is damaged, full or read-only, and rules changed since a game was stored."""

import asyncio
import os
import shutil
import sqlite3
import threading
from contextlib import closing, contextmanager
from types import SimpleNamespace

import pytest
from sqlalchemy import event

from tysiac import choices, deal, scoring
from tysiac.app.store.port import StorageError
from tysiac.cli.main import main
from tysiac.storage import health
from tysiac.storage.database import FILE_NAME, Database
from tysiac.storage.errors import explain


def garbage(path):
    path.write_bytes(b"Dear Ola, this is not a database.\n" * 200)


def overwritten(path):
    Database.open(path.parent).close()
    with path.open("r+b") as file:
        file.seek(5 * 4096)
        file.write(b"\xff" * 8192)


def cut_short(path):
    Database.open(path.parent).close()
    path.write_bytes(path.read_bytes()[: 5 * 4096])


def foreign(path):
    with closing(sqlite3.connect(path)) as file:
        file.execute("CREATE TABLE recipes (name)")


@pytest.mark.parametrize("damage", [garbage, overwritten, cut_short, foreign])
def test_a_damaged_file_is_named_and_left_alone(tmp_path, damage):
    path = tmp_path / FILE_NAME
    damage(path)
    before = path.read_bytes()
    with pytest.raises(StorageError, match="damaged") as error:
        Database.open(tmp_path)
    assert str(path) in str(error.value)
    assert path.read_bytes() == before


@contextmanager
def full_disk(server):
    """SQLite reports a file that may not grow exactly as it reports a full disk."""
    engine, pages = server.database.engine, [1]

    @event.listens_for(engine, "checkout")
    def limit(connection, *_):
        connection.execute(f"PRAGMA max_page_count = {pages[0]}")

    yield
    pages[0] = 10**6


def health_of(visitor):
    response = visitor.get("/health")
    return response.status_code, response.json()["status"]


@pytest.fixture
def uncached(monkeypatch):
    monkeypatch.setattr(health, "_FRESH_FOR", 0)


@pytest.mark.usefixtures("uncached")
def test_a_full_disk_is_reported_and_the_game_goes_on_afterwards(serve, browser):
    server = serve()
    me = browser(server)
    seat = me.play()
    with full_disk(server):
        while not any(message.get("reason") == "disk_full" for message in seat.heard):
            if seat.my_turn:
                seat.send("move", move=seat.game["legal"][0])
            elif seat.game["phase"] == "over":
                seat.send("next")
            else:
                seat.receive()
        assert health_of(me) == (503, "disk_full")
    assert health_of(me) == (200, "ok")
    seat.play_deal()
    server.restart()
    assert me.sit(seat.id).game == seat.game


@pytest.mark.usefixtures("uncached")
def test_health_sees_trouble_with_the_file_before_a_move_is_refused(serve, browser, monkeypatch):
    me = browser(serve())
    with monkeypatch.context() as patch:
        patch.setattr(shutil, "disk_usage", lambda folder: SimpleNamespace(free=0))
        assert health_of(me) == (503, "disk_full")
    with monkeypatch.context() as patch:
        patch.setattr(os, "access", lambda path, mode: False)
        assert health_of(me) == (503, "storage_down")
    assert health_of(me) == (200, "ok")


@contextmanager
def read_only(server):
    """As with a real cause, a connection that is opened meanwhile stays read-only for good."""
    engine, shared = server.database.engine, server.database.other_writers

    def forbid(connection, _):
        connection.execute(
            "SET default_transaction_read_only = on" if shared else "PRAGMA query_only = on"
        )
        connection.commit()

    event.listen(engine, "connect", forbid)
    engine.dispose()
    yield
    event.remove(engine, "connect", forbid)


@pytest.mark.usefixtures("uncached")
def test_a_read_only_database_is_unhealthy_until_it_is_mended(serve, browser, url, caplog):
    server = serve(database_url=url)
    me = browser(server)
    seat = me.play()
    seat.wait_for_turn()
    with read_only(server):
        assert seat.refused("move", move=seat.game["legal"][0]) == "storage_down"
        assert [health_of(me) for _ in range(3)] == [(503, "storage_down")] * 3
    (said,) = [line.getMessage() for line in caplog.records if line.name == health.__name__]
    assert "is read-only" in said
    assert health_of(me) == (200, "ok")
    seat.move()


def test_many_health_checks_share_one_write(database, monkeypatch):
    monkeypatch.setattr(health, "_FRESH_FOR", 3600)
    commits = []
    event.listen(database.engine, "commit", commits.append)

    async def poll():
        check = health.Health(database)
        return [*await asyncio.gather(*(check.trouble() for _ in range(50))), await check.trouble()]

    assert asyncio.run(poll()) == [None] * 51
    assert len(commits) == 1


def test_a_database_that_does_not_answer_is_unhealthy(database, monkeypatch):
    monkeypatch.setattr(health, "_PATIENCE", 0.01)
    answer = threading.Event()
    event.listen(database.engine, "commit", lambda _: answer.wait(60))
    assert asyncio.run(health.Health(database).trouble()) == "storage_down"
    answer.set()


@pytest.mark.parametrize("encoding", ["SQL_ASCII", "LATIN2"])
def test_a_postgres_that_is_not_utf8_gets_one_line(cluster, tmp_path, capsys, encoding):
    import psycopg

    server = f"postgresql://tysiac@127.0.0.1:{cluster.port}"
    with psycopg.connect(f"{server}/postgres", autocommit=True) as connection:
        connection.execute(
            f"""CREATE DATABASE "{encoding}" ENCODING '{encoding}' LOCALE 'C' TEMPLATE template0"""
        )
    assert main(["link", "--data", str(tmp_path), "--database", f"{server}/{encoding}"]) == 2
    (line,) = capsys.readouterr().err.splitlines()
    assert f"has the encoding {encoding}, and Tysiąc needs UTF8" in line


@pytest.mark.parametrize(("free", "cause"), [(0, "disk_full"), (10**9, "storage_down")])
def test_an_io_error_is_put_down_to_a_full_disk_only_if_it_is_full(monkeypatch, free, cause):
    monkeypatch.setattr(shutil, "disk_usage", lambda folder: SimpleNamespace(free=free))
    error = sqlite3.OperationalError("disk I/O error")
    error.sqlite_errorcode = sqlite3.SQLITE_IOERR_SHMSIZE
    assert explain(error, "games.sqlite3").code == cause


@pytest.mark.parametrize(
    ("modules", "name", "fixed"),
    [
        ([scoring], "rounded", lambda rules, points: points + 1),
        (
            [choices, deal],
            "playable",
            lambda rules, hand, trick, trumps: hand[-1:] if trick else hand,
        ),
    ],
)
def test_a_later_fix_to_the_rules_leaves_old_scores_and_a_playable_game(
    serve, browser, monkeypatch, url, modules, name, fixed
):
    server = serve(database_url=url)
    me = browser(server)
    old = me.play()
    old.play_until(lambda game: game["deal"] == 3 and sum(game["tricks"]) > 3)
    server.stop()
    for module in modules:
        monkeypatch.setattr(module, name, fixed)
    server.start()

    seat = me.sit(old.id)
    assert (seat.state["sheet"], seat.game["scores"]) == (old.state["sheet"], old.game["scores"])
    seat.play_until(lambda game: sum(game["tricks"]) > 5)
    server.restart()
    assert me.sit(old.id).game == seat.game
