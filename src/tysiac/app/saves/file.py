"""The saved file: a version line, then a line of JSON for each thing, all in gzip.

Its checksum is what shows damage.
"""

import gzip
import io
import json
import re
import zlib
from collections.abc import Iterable, Iterator
from dataclasses import asdict

from tysiac.protocol.base import encode
from tysiac.protocol.reading import read
from tysiac.protocol.refusal import Refusal
from tysiac.protocol.saves import SavedLine

VERSION = 1
MOST_MEGABYTES = 32
MOST_LINES = 5000
MOST_BYTES = MOST_MEGABYTES * 2**20
"""Of the lines, unpacked."""

_LONGEST_LINE = 4 * 2**20
_HEADING = re.compile(rb"tysiac games (\d{1,9})\n")


def line_of(line: SavedLine) -> bytes:
    parts = {name: part for name, part in asdict(line).items() if part is not None}
    return f"{encode(parts)}\n".encode()


def pack(lines: Iterable[bytes]) -> bytes:
    return gzip.compress(b"".join([b"tysiac games %d\n" % VERSION, *lines]), 6, mtime=0)


def unpack(file: bytes) -> list[SavedLine]:
    if not file.startswith(b"\x1f\x8b"):
        raise Refusal("saves.not_ours")
    try:
        lines = list(_lines(gzip.GzipFile(fileobj=io.BytesIO(file))))
        return [read(SavedLine, json.loads(line)) for line in lines]
    except (OSError, EOFError, zlib.error, ValueError, RecursionError):
        raise Refusal("saves.damaged") from None


def _lines(text: gzip.GzipFile) -> Iterator[bytes]:
    heading = _HEADING.fullmatch(text.readline(100))
    if heading is None:
        raise Refusal("saves.not_ours")
    if int(heading[1]) > VERSION:
        raise Refusal("saves.newer")
    size = 0
    for count, line in enumerate(iter(lambda: text.readline(_LONGEST_LINE), b""), 1):
        size += len(line)
        if size > MOST_BYTES or count > MOST_LINES or len(line) == _LONGEST_LINE:
            raise Refusal("saves.too_large", megabytes=MOST_MEGABYTES, limit=MOST_LINES)
        yield line
