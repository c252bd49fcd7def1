"""From a file, however an editor saved it, to numbered lines without comments."""

import codecs
import re
from collections.abc import Iterator
from typing import NamedTuple

from tysiac.record.errors import RecordError

MAX_BYTES = 1_000_000

QUOTED = r'"(?:[^"\\]|\\.)*+"'
_BEFORE_COMMENT = re.compile(rf'(?:{QUOTED}|[^#"])*+')
_BREAK = re.compile(r"\r*\n|\r")
# Marks that ride along with pasted text and with suit signs, and the old end-of-file sign.
_INVISIBLE = re.compile("[\ufeff\u200b\u200e\u200f\u2060\ufe0e\ufe0f\x1a]")
_BYTE_ORDER_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)


class Line(NamedTuple):
    """``label: body``. A line without a colon is all body."""

    number: int
    label: str
    body: str

    def error(self, reason: str, **details: int | str) -> RecordError:
        """Return an error that names this line."""
        return RecordError(self.number, reason, **details)


def tidy(text: str) -> str:
    """Drop invisible marks, and make each run of spaces one."""
    return " ".join(_INVISIBLE.sub("", text).split())


def read_lines(source: str | bytes) -> Iterator[Line]:
    """Yield the lines that hold anything."""
    for number, whole in enumerate(_BREAK.split(_decode(source)), start=1):
        found = _BEFORE_COMMENT.match(whole)
        text = found[0] if found else ""
        if whole[len(text) :].startswith('"'):
            raise RecordError(number, "bad_quotes")
        if tidy(text):
            label, colon, body = text.partition(":")
            yield Line(number, tidy(label), body) if colon else Line(number, "", text)


def _decode(source: str | bytes) -> str:
    if not isinstance(source, str | bytes | bytearray):
        raise TypeError(f"a record is text or bytes, not {type(source).__name__}")
    if len(source) > MAX_BYTES:
        raise RecordError(None, "too_large")
    if isinstance(source, str):
        if len(source.encode(errors="replace")) > MAX_BYTES:
            raise RecordError(None, "too_large")
        return source
    encoding = _encoding(source)
    try:
        return source.decode(encoding)
    except UnicodeDecodeError as error:
        before = source[: error.start].decode(encoding, errors="replace")
        raise RecordError(len(_BREAK.split(before)), "encoding") from None


def _encoding(data: bytes) -> str:
    for mark, encoding in _BYTE_ORDER_MARKS:
        if data.startswith(mark):
            return encoding
    # A record opens with a plain letter, space or "#", whose other half in UTF-16 is a zero.
    if data[:1] == b"\0":
        return "utf-16-be"
    return "utf-16-le" if data[1:2] == b"\0" else "utf-8"
