"""`tysiac backup`, and restoring what it wrote."""

import os
import shutil
import sqlite3
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from tests.storage.test_released import RELEASED
from tysiac.app.tables.stored import entries
from tysiac.cli.main import main
from tysiac.storage import backup
from tysiac.storage.database import FILE_NAME, Database


def test_a_backup_made_during_play_is_restored_and_played_on(serve, browser, tmp_path):
    server, saved = serve(), tmp_path / "copies" / "Ola's gry.sqlite3"
    saved.parent.mkdir()
    me = browser(server)
    seat = me.play(rules={"players": 2})
    seat.play_deal()
    acknowledged, copied = seat.state["revision"], threading.Event()
    with ThreadPoolExecutor(1) as pool:
        playing = pool.submit(seat.play_until, lambda game: copied.is_set() or game["deal"] == 4)
        status = main(["backup", str(saved), "--data", str(tmp_path)])
        copied.set()
        playing.result()
    assert status == 0
    assert list(saved.parent.iterdir()) == [saved]
    assert os.name != "posix" or saved.stat().st_mode & 0o077 == 0
    later = me.new_table()
    log = server.database.run_now(entries, seat.id, 0)

    server.stop()
    for file in tmp_path.glob(f"{FILE_NAME}*"):
        file.unlink()
    shutil.copy(saved, tmp_path / FILE_NAME)
    server.start()
    restored = server.database.run_now(entries, seat.id, 0)
    assert len(restored) >= acknowledged
    assert restored == log[: len(restored)]
    assert me.refused("GetTable", table=later) == "closed.deleted"
    me.sit(seat.id).play_until(lambda game: game["deal"] == 5)


def test_a_backup_before_an_upgrade_migrates_nothing(tmp_path):
    source, saved = shutil.copy(RELEASED[0], tmp_path / FILE_NAME), tmp_path / "saved"
    assert main(["backup", str(saved), "--data", str(tmp_path)]) == 0
    assert source.read_bytes() == RELEASED[0].read_bytes()
    with closing(sqlite3.connect(source)) as one, closing(sqlite3.connect(saved)) as other:
        assert sorted(one.iterdump()) == sorted(other.iterdump())


@pytest.fixture
def refusal(tmp_path, capsys):
    """The one line that a failed backup gives, having changed no file."""
    Database.open(tmp_path).close()
    (tmp_path / "copies").mkdir()
    (tmp_path / "copies" / "old").write_text("kept")

    def attempt(file, *options):
        assert main(["backup", str(tmp_path / "copies" / file), *map(str, options)]) == 2
        assert [left.read_text() for left in (tmp_path / "copies").iterdir()] == ["kept"]
        (line,) = capsys.readouterr().err.splitlines()
        return line

    return attempt


def test_a_mistake_gets_one_line(refusal, tmp_path, monkeypatch):
    assert "already exists" in refusal("old", "--data", tmp_path)
    assert "cannot write" in refusal("no folder/new", "--data", tmp_path)
    assert "no games have been saved" in refusal("new", "--data", tmp_path / "elsewhere")
    (tmp_path / FILE_NAME).write_text("not a database, but a long enough file" * 100)
    assert "damaged" in refusal("new", "--data", tmp_path)
    monkeypatch.setenv("TYSIAC_DATABASE", "postgresql://")
    assert "pg_dump" in refusal("new")


def test_no_room_names_the_copy_s_disk_and_leaves_no_part_of_it(refusal, tmp_path, monkeypatch):
    class Full(sqlite3.Connection):
        def execute(self, *statement):
            super().execute(*statement)
            error = sqlite3.OperationalError("database or disk is full")
            error.sqlite_errorcode = sqlite3.SQLITE_FULL
            raise error

    monkeypatch.setattr(backup, "read_only", Full)
    assert f"{tmp_path / 'copies' / 'new'} is full" in refusal("new", "--data", tmp_path)
