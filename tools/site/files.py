"""The site that is being built, and where its parts come from."""

import gzip
import json
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
PACKAGE = ROOT / "src" / "tysiac"
PYODIDE = ROOT / "node_modules" / "pyodide"
CACHE = ROOT / "build" / "site"


@dataclass(frozen=True)
class Site:
    """A folder, and the address of a server for games with friends."""

    folder: Path
    server: str | None = None

    def __post_init__(self) -> None:
        if self.server is not None and not self.server.startswith(("http://", "https://")):
            raise ValueError(f"a server's address begins with https://, unlike {self.server!r}")

    def write(self, name: str, text: str) -> None:
        (self.folder / name).parent.mkdir(parents=True, exist_ok=True)
        (self.folder / name).write_text(text, encoding="utf-8", newline="\n")

    def write_json(self, name: str, value: object) -> None:
        self.write(name, json.dumps(value, ensure_ascii=False, separators=(",", ":")))


def replaced(path: Path, changes: dict[str, str]) -> str:
    """A file's text with each of these changes made."""
    text = path.read_text(encoding="utf-8")
    for old, new in changes.items():
        if old not in text:
            raise ValueError(f"the build looks for {old!r} in {path}, which no longer has it")
        text = text.replace(old, new)
    return text


def compressed_size(paths: Iterable[Path]) -> int:
    """The bytes that a host sends for these files, with gzip at its usual level."""
    return sum(len(gzip.compress(path.read_bytes(), 6)) for path in paths if path.is_file())
