"""A few figures of each stored five, kept together, so that no list or streak reads years of moves.

They are written with the five. An earlier release kept none: its fives are read whole until one of
their kind is next stored.
"""

import json
from collections import defaultdict
from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

from tysiac.app.store.port import Transaction
from tysiac.app.store.rows import BriefsRow, ProgressRow
from tysiac.formats.structs import encode
from tysiac.practice.daily import begun_early


class Brief(NamedTuple):
    """One five. These are stored, so their order must stay."""

    created: float
    deals: int
    on_its_day: bool
    opponent: str | None
    leads: list[int | None]
    """In a rung, the player's in each deal so far, once the opponent has played it too."""


def of_kind(db: Transaction, player: str, kind: str) -> dict[str, Brief]:
    """By the five's id."""
    if rows := db.find(BriefsRow, player_id=player, kind=kind):
        return {name: brief for row in rows for name, brief in _read(row.body).items()}
    return {} if db.waiting() else from_fives(db, player, kind)


def from_fives(db: Transaction, player: str, kind: str, /, **where: object) -> dict[str, Brief]:
    """It reads each five whole."""
    fives = db.find(ProgressRow, player_id=player, kind=kind, **where)
    return {row.name: _brief(row.body) for row in fives}


def note(db: Transaction, player: str, kind: str, name: str, body: str | None) -> None:
    """Call it under the player's lock, with a five's new row, or with None as it is deleted."""
    if row := db.first(BriefsRow, player_id=player, kind=kind, part=_part(name)):
        known = dict(_read(row.body))
    else:
        known = of_kind(db, player, kind)
    if body is None:
        known.pop(name, None)
    else:
        known[name] = _brief(body)
    parts = defaultdict[str, dict[str, Brief]](dict, {_part(name): {}})
    for each, brief in known.items():
        parts[_part(each)][each] = brief
    db.put(*(BriefsRow(player, kind, part, encode(briefs)) for part, briefs in parts.items()))


def _part(name: str) -> str:
    """A day's five lies with those of its year. The other kinds have a limit."""
    return name[:4] if "." in name else ""


@lru_cache(32)
def _read(body: str) -> Mapping[str, Brief]:
    return {name: Brief(*fields) for name, fields in json.loads(body).items()}


def _brief(body: str) -> Brief:
    five = json.loads(body)  # Much quicker than reading it as a `Five`.
    created, day, opponent = five["created"], five["day"], five.get("opponent")
    leads = [
        deal["master"] and deal["own"]["score"]["net"] - deal["master"]["score"]["net"]
        for deal in (five["deals"] if opponent else ())
    ]
    on_its_day = five["on_its_day"] or (day is not None and begun_early(day, created))
    return Brief(created, len(five["deals"]), on_its_day, opponent, leads)
