"""A damaged file, a full disk, and rules that have changed since a game was stored."""

import shutil
import sqlite3
from contextlib import closing, contextmanager
from types import SimpleNamespace

import pytest
from sqlalchemy import event

from tysiac import choices, scoring
from tysiac.storage.database import FILE_NAME, Database
from tysiac.storage.errors import StorageError, explain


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
    seat.play_deal()
    server.restart()
    assert me.sit(seat.id).game == seat.game


@pytest.mark.parametrize(("free", "cause"), [(0, "disk_full"), (10**9, "storage_down")])
def test_an_io_error_is_put_down_to_a_full_disk_only_if_it_is_full(monkeypatch, free, cause):
    monkeypatch.setattr(shutil, "disk_usage", lambda folder: SimpleNamespace(free=free))
    error = sqlite3.OperationalError("disk I/O error")
    error.sqlite_errorcode = sqlite3.SQLITE_IOERR_SHMSIZE
    assert explain(error, "games.sqlite3").cause == cause


@pytest.mark.parametrize(
    ("module", "name", "fixed"),
    [
        (scoring, "rounded", lambda rules, points: points + 1),
        (choices, "playable", lambda rules, hand, trick, trumps: hand[-1:] if trick else hand),
    ],
)
def test_a_later_fix_to_the_rules_leaves_old_scores_and_a_playable_game(
    serve, browser, monkeypatch, url, module, name, fixed
):
    server = serve(database_url=url)
    me = browser(server)
    old = me.play()
    old.play_until(lambda game: game["deal"] == 3 and sum(game["tricks"]) > 3)
    server.stop()
    monkeypatch.setattr(module, name, fixed)
    server.start()

    seat = me.sit(old.id)
    assert (seat.state["sheet"], seat.game["scores"]) == (old.state["sheet"], old.game["scores"])
    seat.play_until(lambda game: sum(game["tricks"]) > 5)
    server.restart()
    assert me.sit(old.id).game == seat.game
