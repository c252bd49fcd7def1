"""Terminal games on disk. Each is an ordinary record, so it can be reviewed or imported."""

import json
import re
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from filelock import FileLock, Timeout

from tysiac.bots import OPPONENTS
from tysiac.cli.data_folder import DataFolder
from tysiac.cli.errors import CommandError
from tysiac.cli.files import read_record, replace_file
from tysiac.edits import renamed
from tysiac.game import Game
from tysiac.record import MAX_BYTES, RecordError, Transcript, dumps
from tysiac.record.lines import decode, split_text

_NAME = re.compile(r"game-([0-9]+)\.txt")
_LEVEL = re.compile(rf"(?:(?<=\n)\n)?^# level: ({'|'.join(OPPONENTS)}) *$\n?", re.MULTILINE)


def folder() -> Path:
    """Where games are kept unless a file is named."""
    return DataFolder(None).path / "terminal"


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


class GameFile:
    """A game's file. Whatever is typed in it stays, also if that happens between two moves."""

    def __init__(self, path: Path, game: Game) -> None:
        self._path, self._game = path, game
        self._transcript: Transcript | None = None
        self._written: bytes | None = None
        self._encoding, self._line_end = "utf-8", "\n"

    def save(self, game: Game, level: str) -> None:
        """Write the game, with the opponents' level as a comment."""
        try:
            self._catch_up()
            record = self._transcript.played_on(game.deals) if self._transcript else dumps(game)
            text = f"{record}\n# level: {level}\n".replace("\n", self._line_end)
            content = text.encode(self._encoding)
            if len(content) > MAX_BYTES:
                raise RecordError(None, "too_large")
            replace_file(self._path, content)
        except OSError as error:
            raise CommandError(f"cannot save {self._path}: {error.strerror}") from None
        except RecordError as error:
            raise CommandError(f"cannot save {self._path}: {error}") from None
        self._game, self._written = game, content

    def _catch_up(self) -> None:
        """Go on from the file's own text, unless that is what we wrote last."""
        if not self._path.exists() or (content := self._path.read_bytes()) == self._written:
            return
        text = _LEVEL.sub("", _text(content))
        # What an earlier sitting wrote holds nothing typed, and need not be read again.
        transcript = None if text.rstrip() == dumps(self._game).rstrip() else Transcript(text)
        if transcript and (
            transcript.game.rules != self._game.rules
            or renamed(transcript.game, self._game.names) != self._game
        ):
            raise CommandError(
                f"the game in {self._path} was changed meanwhile, so your last move is not saved: "
                "start again to go on from the file"
            )
        self._transcript, self._encoding = transcript, json.detect_encoding(content)
        self._line_end = "\r\n" if "\r\n" in decode(content) else "\n"


def saved_level(path: Path) -> str | None:
    """The level that was noted in saving, if the record has one."""
    found = _LEVEL.search(_text(path.read_bytes()))
    return found[1] if found else None


def _text(content: bytes) -> str:
    return "\n".join(split_text(decode(content)))


@contextmanager
def locked(path: Path) -> Iterator[None]:
    """Keep other terminals out of a game, whose moves would overwrite ours."""
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        lock = FileLock(f"{path.resolve()}.lock")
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
