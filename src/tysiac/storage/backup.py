"""A whole copy of the SQLite database, made while a server may be writing to it."""

import os
import sqlite3
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from tysiac.storage.engines import check_file, read_only
from tysiac.storage.errors import explain


def copy(source: Path, target: Path) -> None:
    """The source is only read, never migrated. The target appears whole or not at all."""
    check_file(source)
    with TemporaryDirectory(prefix="tysiac-backup-", dir=target.parent) as folder:
        partial = Path(folder).resolve() / "partial"
        # It holds the cards of deals in play.
        partial.touch(mode=0o600)
        try:
            # One snapshot. SQLite's own backup starts again at every write, and may never end.
            with closing(read_only(source)) as database:
                database.execute("VACUUM INTO ?", (str(partial),))
        except sqlite3.Error as error:
            # Damage is the source's; any other failure is in writing the copy.
            damage = explain(error, str(source))
            failure = damage if damage.code == "storage_damaged" else explain(error, str(target))
            raise failure from error
        with partial.open("r+b") as file:
            os.fsync(file.fileno())
        partial.replace(target)
