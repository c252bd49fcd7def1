"""Players' names in a record: any text at all, kept as text."""

import json
import re
import unicodedata
from collections.abc import Sequence

from tysiac.record.lines import QUOTED, TextLine, quotes_close, tidy
from tysiac.record.notation import Words, read_number
from tysiac.record.vocabulary import APOSTROPHES

_KEYWORDS = ("rules", "names", "scores", "dealer", "tysiac", "tysiąc", "deal", "hand", "musik")
_PLAIN = re.compile(r"[^\W\d_][\w.'’-]*(?: [\w.'’-]+)*")
_FIELD = re.compile(rf"(?:{QUOTED}|[^,;])++")
_ONE_APOSTROPHE = str.maketrans(dict.fromkeys(APOSTROPHES, "'"))
_LONGEST_LABEL = 32
_MOST_WORDS = 8
# Normalising a run of accents takes quadratic time, so longer text is compared as it is.
_LONGEST_NORMALISED = 256


def write_names(names: Sequence[str]) -> str:
    """List names, quoting any that the reader might take for something else."""
    return ", ".join(name if _PLAIN.fullmatch(name) else _quote(name) for name in names)


def read_names(line: TextLine) -> tuple[str, ...]:
    """Undo `write_names`."""
    if not quotes_close(line.body):
        raise line.error("bad_quotes")
    fields = [field.strip() for field in _FIELD.findall(line.body) if tidy(field)]
    try:
        return tuple(
            json.loads(field, strict=False) if field.startswith('"') else tidy(field)
            for field in fields
        )
    except ValueError:
        raise line.error("bad_quotes") from None


def labels(names: Sequence[str]) -> list[str]:
    """Return what to call each seat: its name if that is short and beyond doubt, or its number."""
    players = Players(names)
    return [
        name
        if len(name) <= _LONGEST_LABEL
        and _PLAIN.fullmatch(name)
        and _folded(name).split()[0] not in _KEYWORDS
        and players.named(name) == seat
        else str(seat + 1)
        for seat, name in enumerate(names)
    ]


class Players:
    """Finds the seat that a record's words stand for."""

    def __init__(self, names: Sequence[str]) -> None:
        self.names = names
        self._exact = [_folded(name) for name in names]
        self._loose = [name.translate(_ONE_APOSTROPHE) for name in self._exact]
        self._words = [_loose_words(Words(name).typed) for name in names]

    def named(self, label: str) -> int | None:
        """Return the one seat of that name. Apostrophes count only if they tell two names apart."""
        exact = _folded(label)
        for names, name in ((self._exact, exact), (self._loose, exact.translate(_ONE_APOSTROPHE))):
            if label and names.count(name) == 1:
                return names.index(name)
        return None

    def seat(self, line: TextLine, label: str) -> int:
        """Return the seat that a name, or a number counted from 1, stands for."""
        number = read_number(label)
        seat = self.named(label) if number is None else number - 1
        if not label and self._exact.count("") == 1:
            seat = self._exact.index("")
        if seat is None or seat not in range(len(self.names)):
            raise line.error("unknown_player", text=label, count=len(self.names))
        return seat

    def read(self, line: Words) -> int | None:
        """Step past the longest name that the next words spell, and return its seat."""
        if read_number(line.peek()) is not None:
            return None
        found = [
            name
            for name in self._words
            if 0 < len(name) <= _MOST_WORDS and _loose_words(line.ahead(len(name))) == name
        ]
        longest = max(found, key=len, default=None)
        if longest is None:
            return None
        seat = self._words.index(longest)
        if found.count(longest) > 1:
            exact = self.named(" ".join(line.ahead(len(longest))))
            if exact is None:
                return None
            seat = exact
        line.place += len(longest)
        return seat


def _loose_words(typed: Sequence[str]) -> list[str]:
    return [_folded(word).translate(_ONE_APOSTROPHE).rstrip(".)") for word in typed]


def _folded(name: str) -> str:
    name = tidy(name).casefold()
    return unicodedata.normalize("NFC", name) if len(name) <= _LONGEST_NORMALISED else name


def _quote(name: str) -> str:
    quoted = json.dumps(name, ensure_ascii=False)
    return "".join(sign if sign.isprintable() else json.dumps(sign)[1:-1] for sign in quoted)
