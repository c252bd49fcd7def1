"""Terminal games on disk. Each is an ordinary record, so it can be reviewed or imported."""

import re
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from filelock import FileLock, Timeout

from tysiac.bots import LEVELS
from tysiac.cli.errors import CommandError
from tysiac.cli.files import read_record, write_record
from tysiac.cli.home import DataFolder
from tysiac.game import Game

_NAME = re.compile(r"game-([0-9]+)\.txt")
_LEVEL = re.compile(rf"^# level: ({'|'.join(LEVELS)})\s*$".encode(), re.MULTILINE)


def folder() -> Path:
    """Where games are kept unless a file is named."""
    return DataFolder(None).folder / "terminal"


def usual_file(*, new: bool) -> Path:
    """The latest game if it is unfinished and wanted, or else a fresh name: none is overwritten."""
    found = (_NAME.fullmatch(path.name) for path in folder().glob("game-*.txt"))
    last = max((int(name[1]) for name in found if name), default=0)
    latest = folder() / f"game-{last}.txt"
    if new or not latest.exists():
        return folder() / f"game-{last + 1}.txt"
    try:
        return latest if read_record(latest).winner is None else usual_file(new=True)
    except CommandError as error:
        raise CommandError(f"{error} (--new starts another game)") from None


def save(path: Path, game: Game, level: str) -> None:
    """Write the game, with the opponents' level as a comment."""
    write_record(path, game, f"level: {level}")


def saved_level(path: Path) -> str | None:
    """The level that `save` noted, if the record has one."""
    found = _LEVEL.search(path.read_bytes())
    return found[1].decode() if found else None


@contextmanager
def claimed(path: Path) -> Iterator[None]:
    """Keep other terminals out of a game, whose moves would overwrite ours."""
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        lock = FileLock(f"{path}.lock")
        lock.acquire(blocking=False)
    except Timeout:
        raise CommandError(f"{path} is being played in another terminal") from None
    except OSError as error:
        raise CommandError(f"cannot save {path}: {error.strerror}") from None
    try:
        yield
    finally:
        lock.release()
        with suppress(OSError):
            Path(lock.lock_file).unlink()
