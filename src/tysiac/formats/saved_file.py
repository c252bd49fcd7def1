"""The saved file: a version line, then a line of JSON for each thing, all in gzip.

Its checksum is what shows damage. It is read unpacked too, in any of Unicode's encodings.
"""

import gzip
import io
import json
import re
import zlib
from collections.abc import Iterable
from itertools import islice

from tysiac.formats.grades import Graded
from tysiac.formats.pads import Pad
from tysiac.formats.progress import Progress
from tysiac.formats.settings import Setting
from tysiac.formats.structs import Struct, encode_utf8
from tysiac.refusals import Refusal

VERSION = 3
"""Raise it with any addition, so that an earlier release calls the file newer and not damaged."""
MOST_MEGABYTES = 32
MOST_LINES = 5000
MOST_BYTES = MOST_MEGABYTES * 2**20
"""Unpacked."""
LONGEST_LINE = 4 * 2**20
HEADING = b"tysiac games %d\n" % VERSION

_HEADING = re.compile(r"\s*tysiac\s+games\s+([0-9]{1,9})\s")
_LINE = re.compile(r"\S[^\r\n]*")


class SavedGame(Struct):
    """A game's finished deals. Deals are counted from 1, and a ply is a move's place in one."""

    record: str
    created: float
    updated: float
    seat: int
    level: str | None = None
    """The computers' level. A game without one comes back as a record, and cannot be played on."""
    name: str | None = None
    since: int = 1
    stood_in: tuple[tuple[int, int], ...] = ()
    """The deal and the ply of each move that the computer made for a person."""
    undone: tuple[int, ...] = ()
    helps: tuple[tuple[int, int, float | None], ...] = ()
    """Each deal and ply where help was given, and what the move that the tutor stopped lost."""
    losses: tuple[tuple[int, tuple[Graded, ...]], ...] = ()
    """Each reviewed deal, with its decisions."""
    played_out: tuple[tuple[int, int], ...] = ()
    """The deal and the ply of each move that a claim made."""
    guided: bool = False
    """Whether it began as the lesson."""
    lineups: tuple[tuple[int, tuple[str | None, ...]], ...] = ()
    """Among friends: each deal from which the seats had these names. A computer has none."""
    facts: tuple[tuple[int, int, int, int, int], ...] = ()
    """The seat's `DealFacts` in each deal, if it is a record that counts in the statistics."""
    opponents: tuple[str | None, ...] = ()
    """By seat, who plays when no person does. Without them, `level` plays every such seat."""
    others: tuple[str | None, ...] = ()
    """On one phone, the name in each seat after the first. A computer has none."""
    hints: bool = True
    take_backs: bool = True
    """Only people who share a phone can play on without these two."""


class SavedPad(Struct):
    """A score pad."""

    pad: Pad
    created: float
    updated: float
    past: tuple[str, ...] = ()
    """Its earlier versions, oldest first."""


class SavedLine(Struct):
    """One line of the file, which holds one of these."""

    game: SavedGame | None = None
    pad: SavedPad | None = None
    settings: dict[str, Setting] | None = None
    progress: Progress | None = None


def line_of(line: SavedLine) -> bytes:
    return encode_utf8({name: x for name, x in vars(line).items() if x is not None}) + b"\n"


def pack(lines: Iterable[bytes]) -> bytes:
    return gzip.compress(b"".join([HEADING, *lines]), 6, mtime=0)


def too_large() -> Refusal:
    return Refusal("saves.too_large", megabytes=MOST_MEGABYTES, limit=MOST_LINES)


def unpack(file: bytes) -> list[str]:
    """The lines after the heading. The file's limits are checked before any of them is parsed."""
    data = _unzipped(file) if file.startswith(b"\x1f\x8b") else file
    encoding = json.detect_encoding(data)
    heading = _HEADING.match(data[:400].decode(encoding, errors="replace"))
    if heading is None:
        raise Refusal("saves.not_ours")
    if int(heading[1]) > VERSION:
        raise Refusal("saves.newer")
    if len(data) > MOST_BYTES:
        raise too_large()
    try:
        text = data.decode(encoding).rstrip("\x1a")  # The end-of-file sign of Windows' `copy`.
    except UnicodeDecodeError as error:
        cut_short = error.end == len(error.object)
        raise Refusal("saves.damaged" if cut_short else "saves.encoding") from None
    lines = [line[0] for line in islice(_LINE.finditer(text, heading.end()), MOST_LINES + 1)]
    if len(lines) > MOST_LINES or any(len(line) > LONGEST_LINE for line in lines):
        raise too_large()
    return lines


def _unzipped(file: bytes) -> bytes:
    try:
        return gzip.GzipFile(fileobj=io.BytesIO(file)).read(MOST_BYTES + 1)
    except (OSError, EOFError, zlib.error):
        raise Refusal("saves.damaged") from None
