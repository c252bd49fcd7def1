"""What can go wrong with the database, in terms that a player or a host can act on."""

import shutil
import sqlite3
from pathlib import Path

from sqlalchemy.exc import DBAPIError

from tysiac.app.store.port import StorageError


class ReadOnlyError(StorageError):
    """The database can be read, but not written."""

    def __init__(self, place: str) -> None:
        # SQLite gives its side files the permissions that the database had when it made them.
        sides = "" if "://" in place else ", to its folder, and to its -wal and -shm files"
        advice = f"allow writing to it{sides}"
        super().__init__("storage_down", f"the database {place} is read-only; {advice}")


def explain(error: Exception, place: str) -> StorageError:
    """Name the cause of a driver's error. `place` is the file or the server, with no password."""
    original = error.orig if isinstance(error, DBAPIError) else error
    code = getattr(original, "sqlite_errorcode", 0) & 0xFF
    state = getattr(original, "sqlstate", None)
    detail = str(original).strip().partition("\n")[0]
    # SQLite calls a full disk an I/O error when it is its side files that cannot grow.
    cramped = code in (sqlite3.SQLITE_IOERR, sqlite3.SQLITE_CANTOPEN) and no_room(Path(place))
    if code == sqlite3.SQLITE_FULL or state == "53100" or cramped:
        return disk_full(place)
    if code == sqlite3.SQLITE_READONLY or state == "25006":
        return ReadOnlyError(place)
    if code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB) or state in ("XX001", "XX002"):
        return damaged(place, detail)
    return StorageError("storage_down", f"cannot use the database {place}: {detail}")


def disk_full(place: str) -> StorageError:
    return StorageError("disk_full", f"the disk that holds {place} is full; free some space")


def damaged(place: str, detail: str) -> StorageError:
    return StorageError(
        "storage_damaged",
        f"the database {place} is damaged ({detail}) and has been left as it is; "
        "restore a backup, or move it away to start afresh",
    )


def no_room(file: Path) -> bool:
    try:
        return shutil.disk_usage(file.parent).free < 2**20
    except OSError:
        return False
