"""How rows lie in the browser's database, and which runs of them a query needs.

A row's key is its table's prefix and then its own key. It is kept as the JSON of its fields, so a
field that is added later needs a default. An older build cannot read such a row, so any change
needs a new version in page/device/worker/migrations.js too. This is a released format.
"""

import json
from collections.abc import Mapping
from itertools import takewhile
from typing import Any, NamedTuple

from tysiac.app.store.memory import Key
from tysiac.app.store.port import Above, Containing
from tysiac.app.store.rows import Row
from tysiac.formats.structs import encode

# A subclass has all of its table's columns.
_KINDS = {
    kind.table: kind for base in Row.__subclasses__() for kind in (base, *base.__subclasses__())
}


class Span(NamedTuple):
    """The rows whose keys begin with `start`, or those of the game `table_id`."""

    table: str
    start: Key = ()
    above: float | None = None
    """What the key's next field must exceed."""
    table_id: str | None = None
    containing: tuple[str, ...] | None = None
    """The key's first field must hold one of these."""


def spans(kind: type[Row], where: Mapping[str, object]) -> list[Span]:
    """Runs of rows that hold every match, and share none."""
    first, *rest = (where.get(name) for name in kind.columns[: kind.keys])
    if (firsts := _choices(first)) is not None:
        known = tuple(takewhile(lambda value: type(value) in (str, int), rest))
        following = rest[len(known)] if len(known) < len(rest) else None
        above = following.bound if isinstance(following, Above) else None
        return [Span(kind.table, (each, *known), above) for each in firsts]
    span = Span(kind.table, containing=first.parts if isinstance(first, Containing) else None)
    games = _choices(where.get("table_id"))
    return [span] if games is None else [span._replace(table_id=game) for game in games]


def wanted(span: Span) -> dict[str, object]:
    """What the database is asked to read."""
    return span._replace(table=_prefix(span.table))._asdict()


def written(table: str, key: Key, row: Row | None) -> dict[str, object]:
    """What the database is told to keep under a key. With no value, the key is deleted."""
    table = _prefix(table)
    if row is None:
        return {"key": [table, *key]}
    value: dict[str, object] = {"row": encode(vars(row))}
    if "table_id" in row.columns[1:] and (table_id := vars(row)["table_id"]) is not None:
        value["game"] = [table, table_id]
    return {"key": [table, *key], "value": value}


def found(asked: list[Span], text: str) -> dict[Span, list[Row]]:
    """Read the database's answer: a list of rows for each span."""
    lists: list[list[dict[str, Any]]] = json.loads(text)
    return {
        span: [_KINDS[span.table](**fields) for fields in rows]
        for span, rows in zip(asked, lists, strict=True)
    }


def _prefix(table: str) -> str:
    """Notes keep their first prefix: a phone has too many of them to rewrite as the game opens."""
    return "reviews" if table == "notes" else table


def _choices(condition: object) -> list[str] | None:
    if isinstance(condition, list):
        return list(dict.fromkeys(condition))
    return [condition] if isinstance(condition, str) else None
