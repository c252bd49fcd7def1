"""Records on disk, for the commands."""

import os
from pathlib import Path

from tysiac.cli.errors import CommandError
from tysiac.game import Game
from tysiac.language.words import record_error_text
from tysiac.record import MAX_BYTES, RecordError, dumps, loads


def read_record(path: Path, language: str = "en") -> Game:
    """Read a record, taking in no more of a large file than it takes to refuse it."""
    try:
        with path.open("rb") as file:
            return loads(file.read(MAX_BYTES + 1))
    except OSError as error:
        raise CommandError(f"cannot read {path}: {error.strerror}") from None
    except RecordError as error:
        cause = str(error) if language == "en" else record_error_text(language, error)
        raise CommandError(f"{path}: {cause}") from None


def write_record(path: Path, game: Game, remark: str) -> None:
    """Replace a record in one step, so that a crash or a full disk leaves the old one whole."""
    draft = path.with_name(f"{path.name}.{os.getpid()}.part")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            with draft.open("w", encoding="utf-8") as file:
                file.write(f"{dumps(game)}\n# {remark}\n")
                file.flush()
                os.fsync(file.fileno())
            draft.replace(path)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise CommandError(f"cannot save {path}: {error.strerror}") from None
