"""The family's table in the store: a row for each sender's id, and for each result they sent.

A result is kept apart from the player's own five, so that opening a link begins no day.
"""

import hashlib
import json
from collections.abc import Iterable, Sequence
from dataclasses import asdict, astuple, replace

from tysiac.app.store.port import Starting, Transaction
from tysiac.app.store.rows import ProgressRow
from tysiac.formats.progress import DayResult, Rival, Sender
from tysiac.formats.structs import encode, read
from tysiac.practice import family, merging

SENDER, RESULT = "sender", "result"
_FEW = 500
"""More results than this are not looked up by name."""


def senders_of(db: Transaction, player: str) -> dict[str, Sender]:
    rows = db.find(ProgressRow, player_id=player, kind=SENDER)
    return {row.name: Sender(**json.loads(row.body)) for row in rows}


def result_id(result: DayResult) -> str:
    """Rows are found by the day or the sender in it. It fills the store's 32 characters."""
    told = encode(astuple(replace(result, opened=0))).encode()
    return f"{result.five[:10]} {result.sender} {hashlib.sha256(told).hexdigest()[:12]}"


def results_of(db: Transaction, player: str, /, **where: object) -> dict[str, DayResult]:
    rows = db.find(ProgressRow, player_id=player, kind=RESULT, **where)
    return {row.name: read(DayResult, json.loads(row.body)) for row in rows}


def rivals_on(
    db: Transaction, player: str, people: Sequence[family.Person], *days: str
) -> dict[str, list[Rival]]:
    """By five. Their figures are whole, so the caller must hold back what is not yet played."""
    results = results_of(db, player, name=Starting(days)).values() if people else ()
    found = {
        five: family.rivals(people, [each for each in results if each.five == five])
        for five in sorted({each.five for each in results})
    }
    return {five: rivals for five, rivals in found.items() if rivals}


def merge(
    db: Transaction, player: str, senders: Iterable[Sender], results: Sequence[DayResult] = ()
) -> None:
    """A removal deletes the results that were opened before it, whichever of them comes first."""
    known, removals = senders_of(db, player), set()
    for theirs in senders:
        ours = known.get(theirs.id)
        known[theirs.id] = merged = merging.sender(ours or theirs, theirs)
        if merged != ours:
            db.put(ProgressRow(player, SENDER, merged.id, encode(asdict(merged))))
        if merged.removed > (ours.removed if ours else 0):
            removals.add(merged.id)
    # In one query, since a device's store goes through all that has changed for each.
    where = {} if removals or results[_FEW:] else {"name": list(map(result_id, results))}
    rows = db.find(ProgressRow, player_id=player, kind=RESULT, **where)
    bodies = {row.name: row.body for row in rows}
    for result in results:
        name, sender = result_id(result), known.get(result.sender)
        if sender and result.opened <= sender.removed:
            continue
        if name not in bodies or json.loads(bodies[name])["opened"] < result.opened:
            bodies[name] = encode(asdict(result))
            db.put(ProgressRow(player, RESULT, name, bodies[name]))
    for name, body in bodies.items():
        sent_by = name.split()[1]
        if sent_by in removals and json.loads(body)["opened"] <= known[sent_by].removed:
            db.delete(ProgressRow, player_id=player, kind=RESULT, name=name)
