"""How rows lie in the browser's database, and which runs of them a query needs.

A row's key is its table's prefix and then its own key. It is kept as the JSON of its fields, so a
field that is added later needs a default. An older build cannot read such a row, so any change
needs a new version in page/device/worker/migrations.js too. This is a released format.
"""

import json
from collections.abc import Mapping
from typing import Any, NamedTuple

from tysiac.app.store.memory import Key
from tysiac.app.store.port import Above, Starting
from tysiac.app.store.rows import ImportTitleRow, Row, TableRow
from tysiac.formats.structs import encode

TITLES = "titles"
"""Each record is kept a second time here, without its long text."""
# A subclass has all of its table's columns.
_KINDS: dict[str, type[Row]] = {
    kind.table: kind for base in Row.__subclasses__() for kind in (base, *base.__subclasses__())
}
_KINDS[TITLES] = ImportTitleRow
BEGUN = "begun"
"""Each table's id is kept here under the moment when it was begun, as a saved file knows it."""


class Span(NamedTuple):
    """The rows whose keys begin with `start`, in the order of their keys."""

    table: str
    start: Key = ()
    above: float | None = None
    """What the key's next field must exceed."""
    starting: str | None = None
    """What that field must begin with."""
    indexed: bool = False
    """Whether it is their keys in the index that are meant."""
    most: int | None = None
    counted: bool = False
    """Whether only their number is wanted."""


def spans(kind: type[Row], where: Mapping[str, object]) -> list[Span]:
    """Runs of rows that hold every match, and share none."""
    found = [Span(kind.table)]
    for name in kind.columns[: kind.keys]:
        match where.get(name):
            case str() | int() as value:
                found = [span._replace(start=(*span.start, value)) for span in found]
            case list(values):
                values = list(dict.fromkeys(values))
                found = [span._replace(start=(*span.start, v)) for span in found for v in values]
            case Above(bound):
                return [span._replace(above=bound) for span in found]
            case Starting(parts):
                return [span._replace(starting=p) for span in found for p in _shortest(parts)]
            case _:
                break
    games = _choices(where.get("table_id"))
    if games is None or not found or found[0].start:
        return found
    return [Span(kind.table, (game,), indexed=True) for game in games]


def wanted(span: Span) -> dict[str, object]:
    """What the database is asked to read."""
    return {**span._asdict(), "table": _prefix(span.table)}


def written(table: str, key: Key, row: Row | None) -> dict[str, object]:
    """What the database is told to keep under a key. With no value, the key is deleted."""
    table = _prefix(table)
    if row is None:
        return {"key": [table, *key]}
    value: dict[str, object] = {"row": encode(vars(row))}
    if isinstance(row, TableRow):
        value["game"] = [table, row.kind, int(row.winner is not None), -row.updated]
    elif "table_id" in row.columns[1:] and (table_id := vars(row)["table_id"]) is not None:
        value["game"] = [table, table_id]
    return {"key": [table, *key], "value": value}


def latest_tables(where: Mapping[str, object]) -> list[Span] | None:
    """Runs in the index, each with the latest updated first. None if it is of no help."""
    if "id" in where or (kinds := _choices(where.get("kind"))) is None:
        return None
    won = (0,) if where.get("winner", 0) is None else (0, 1)
    return [Span(TableRow.table, (kind, each), indexed=True) for kind in kinds for each in won]


def found(asked: list[Span], text: str) -> dict[Span, list[Any]]:
    """Read the database's answer: a list of rows for each span, or of one number."""
    answers = dict(zip(asked, json.loads(text), strict=True))
    for span, rows in answers.items():
        if not span.counted and span.table != BEGUN:
            answers[span] = [_KINDS[span.table](**fields) for fields in rows]
    return answers


def _shortest(parts: tuple[str, ...]) -> list[str]:
    """Without those that begin with another."""
    kept: list[str] = []
    for part in sorted(parts):
        if not (kept and part.startswith(kept[-1])):
            kept.append(part)
    return kept


def _prefix(table: str) -> str:
    """Notes keep their first prefix: a phone has too many of them to rewrite as the game opens."""
    return "reviews" if table == "notes" else table


def _choices(condition: object) -> list[str] | None:
    if isinstance(condition, list):
        return list(dict.fromkeys(condition))
    return [condition] if isinstance(condition, str) else None
