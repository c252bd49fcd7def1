"""A file of finished rounds, one JSON line each, from which a stopped match goes on."""

import json
from collections.abc import Mapping
from dataclasses import asdict
from pathlib import Path
from typing import Any

from tysiac.arena.errors import ArenaError
from tysiac.arena.match import Match
from tysiac.arena.players import identity
from tysiac.arena.rounds import Round, Side
from tysiac.arena.timing import DecisionTimes
from tysiac.rules import Rules

_FORMAT = "tysiac arena"
_VERSION = 1
_RULES = "set of rules"


class MatchJournal:
    """The rounds of one match so far. Its length is left out, so a match can also be extended."""

    def __init__(self, path: Path, match: Match) -> None:
        self._path = path
        heading = {
            _FORMAT: _VERSION,
            "player A": identity(match.a),
            "player B": identity(match.b),
            "unit": match.unit,
            _RULES: match.rules_in_force.options(),
            "seed": match.seed,
            "cap on deals": match.max_deals,
        }
        try:
            stored = path.read_bytes() if path.exists() else b""
            self.rounds = self._read(stored, heading) if stored else []
            with path.open("ab") as file:
                file.truncate(stored.rfind(b"\n") + 1)  # A kill can leave half a line.
        except OSError as error:
            raise ArenaError(f"cannot use {path}: {error.strerror}") from error
        if not stored:
            self._write(heading)

    def add(self, played: Round) -> None:
        self._write(asdict(played))

    def _write(self, entry: object) -> None:
        try:
            with self._path.open("ab") as file:
                file.write(json.dumps(entry, separators=(",", ":")).encode() + b"\n")
        except OSError as error:
            raise ArenaError(f"cannot write {self._path}: {error.strerror}") from error

    def _read(self, stored: bytes, heading: Mapping[str, object]) -> list[Round]:
        lines = stored.split(b"\n")[:-1]
        try:
            found = json.loads(lines[0])
            version = found[_FORMAT]
        except (ValueError, LookupError, TypeError):
            raise ArenaError(f"{self._path} is not an arena journal, so it is left alone") from None
        if version != _VERSION:
            raise ArenaError(f"{self._path} was written by a newer release")
        if isinstance(found.get(_RULES), dict):
            # An option that came after the journal was begun had its default in effect.
            found[_RULES] = Rules().options() | found[_RULES]
        for key, value in heading.items():
            if found.get(key) != value:
                raise ArenaError(f"{self._path} holds a match with a different {key}")
        rounds: dict[int, Round] = {}
        for number, line in enumerate(lines[1:], start=2):
            try:
                played = _round(json.loads(line))
                rounds.setdefault(played.number, played)
            except (ValueError, LookupError, TypeError, AttributeError):
                raise ArenaError(f"line {number} of {self._path} is damaged") from None
        return list(rounds.values())


def _round(entry: dict[str, Any]) -> Round:
    return Round(a=_side(entry.pop("a")), b=_side(entry.pop("b")), **entry)


def _side(entry: dict[str, Any]) -> Side:
    timing = DecisionTimes(**entry.pop("timing"))
    timing.buckets = {int(bucket): count for bucket, count in timing.buckets.items()}
    return Side(timing=timing, **entry)
