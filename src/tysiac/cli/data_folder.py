"""The data folder: which server is using it, and where that server answers."""

import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from filelock import FileLock, Timeout
from platformdirs import user_data_path

from tysiac.cli.errors import CommandError

DEFAULT_PORT = 8120


class DataFolder:
    """Only the database in it matters; the other files may be lost."""

    def __init__(self, folder: Path | None) -> None:
        try:
            self.path = (folder or user_data_path("tysiac", appauthor=False)).expanduser()
        except RuntimeError:
            raise CommandError(f"cannot find the home folder for {folder or '~'}") from None
        self._address = self.path / "address.txt"
        self._opened = self.path / "open-to-network.txt"

    @contextmanager
    def locked(self) -> Iterator[bool]:
        """Hold the folder for one server. Gives False if another has it; dying lets it go."""
        lock = FileLock(self.path / "server.lock", blocking=False)
        try:
            self.path.mkdir(mode=0o700, parents=True, exist_ok=True)
            lock.acquire()
            self._address.unlink(missing_ok=True)
        except Timeout:
            yield False
            return
        except OSError as error:
            raise CommandError(f"cannot keep games in {self.path}: {error.strerror}") from None
        try:
            yield True
        finally:
            self._address.unlink(missing_ok=True)
            lock.release()

    def address(self, timeout: float = 0) -> str | None:
        """Where the running server answers, waiting a while for one that is still starting."""
        deadline = time.monotonic() + timeout
        while True:
            with suppress(OSError):
                if url := self._address.read_text(encoding="utf-8").strip():
                    return url
            if time.monotonic() >= deadline:
                return None
            time.sleep(0.1)

    def save_address(self, url: str) -> None:
        with suppress(OSError):
            self._address.write_text(f"{url}\n", encoding="utf-8")

    def opened_on(self) -> str | None:
        """The home-network address on which the host last agreed to let friends in."""
        with suppress(OSError):
            return self._opened.read_text(encoding="utf-8").strip()
        return None

    def save_opened(self, address: str | None) -> None:
        with suppress(OSError):
            if address is None:
                self._opened.unlink(missing_ok=True)
            else:
                self._opened.write_text(f"{address}\n", encoding="utf-8")
