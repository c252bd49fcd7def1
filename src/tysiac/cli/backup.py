"""`tysiac backup`: a copy of the saved games, which the server need not be stopped for."""

import os
from pathlib import Path
from typing import Annotated

import typer

from tysiac.cli.errors import CommandError
from tysiac.cli.serve import DataOption


def backup(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A new file for the copy.")],
    data: DataOption = None,
) -> None:
    """Copy the SQLite database to a new file, even while games are being played."""
    from tysiac.app.store.port import StorageError
    from tysiac.cli.data_folder import DataFolder
    from tysiac.storage.backup import copy
    from tysiac.storage.database import FILE_NAME

    if data is None and os.environ.get("TYSIAC_DATABASE"):
        raise CommandError("TYSIAC_DATABASE keeps the games in PostgreSQL; back up with pg_dump")
    source = DataFolder(data).path / FILE_NAME
    if not source.is_file():
        raise CommandError(f"no games have been saved in {source.parent}")
    if os.path.lexists(file):
        raise CommandError(f"{file} already exists; name a new file")
    try:
        copy(source, file)
    except StorageError as error:
        raise CommandError(str(error)) from None
    except OSError as error:
        raise CommandError(f"cannot write {file}: {error.strerror}") from None
    print(f"Copied {source} to {file}")
