"""Players' names in a record: any text at all, kept as text."""

import json
import re
import unicodedata
from collections.abc import Sequence

from tysiac.record.lines import QUOTED, Line, tidy
from tysiac.record.notation import read_number

HEADINGS = ("rules", "names", "scores", "dealer")
_KEYWORDS = (*HEADINGS, "tysiac", "tysiąc", "deal", "hand", "musik")
_PLAIN = re.compile(r"[^\W\d_][\w.'’-]*(?: [\w.'’-]+)*")
_FIELD = re.compile(rf"(?:{QUOTED}|[^,;])++")


def write_names(names: Sequence[str]) -> str:
    """List names, quoting any that the reader might take for something else."""
    return ", ".join(name if _PLAIN.fullmatch(name) else _quote(name) for name in names)


def read_names(line: Line) -> tuple[str, ...]:
    """Undo `write_names`."""
    fields = [field.strip() for field in _FIELD.findall(line.body) if tidy(field)]
    try:
        return tuple(
            json.loads(field, strict=False) if field.startswith('"') else tidy(field)
            for field in fields
        )
    except ValueError:
        raise line.error("bad_quotes") from None


def labels(names: Sequence[str]) -> list[str]:
    """Return what to call each seat: its name where that is beyond doubt, or else its number."""
    return [
        name
        if _PLAIN.fullmatch(name)
        and _folded(name).split()[0] not in _KEYWORDS
        and _seats_called(names, name) == [seat]
        else str(seat + 1)
        for seat, name in enumerate(names)
    ]


def read_seat(line: Line, label: str, names: Sequence[str]) -> int:
    """Return the seat that a name, or a number counted from 1, stands for."""
    number = read_number(label)
    seats = _seats_called(names, label) if number is None else [number - 1]
    if len(seats) != 1 or seats[0] not in range(len(names)):
        raise line.error("unknown_player", text=label, count=len(names))
    return seats[0]


def _seats_called(names: Sequence[str], label: str) -> list[int]:
    return [seat for seat, name in enumerate(names) if _folded(name) == _folded(label)]


def _folded(name: str) -> str:
    return unicodedata.normalize("NFC", tidy(name).casefold())


def _quote(name: str) -> str:
    quoted = json.dumps(name, ensure_ascii=False)
    return "".join(sign if sign.isprintable() else json.dumps(sign)[1:-1] for sign in quoted)
