"""A player's progress in the store: a row for each five, tried puzzle and own mistake."""

import json
from collections.abc import Iterable, Iterator
from dataclasses import asdict, replace
from typing import TypeVar

from tysiac.app.store.port import Transaction
from tysiac.app.store.rows import PlayerRow, ProgressRow, TableRow
from tysiac.app.tokens import derived_id, new_id
from tysiac.formats.challenge_link import challenge_id
from tysiac.formats.progress import Five, Mistake, Progress, PuzzleTry, Rival
from tysiac.formats.structs import encode, read
from tysiac.practice.mistakes import mistake_id

Item = TypeVar("Item", Five, PuzzleTry, Mistake)

DAILY, CHALLENGE, TRY, MISTAKE = "daily", "challenge", "try", "mistake"
MOST_RIVALS = 20
MOST_MISTAKES = 300


def five_id(five: Five) -> str:
    return five.seed if five.day else challenge_id(five.seed, five.rules)


def kind_of_five(name: str) -> str:
    return DAILY if "." in name else CHALLENGE


def table_of(five: Five, number: int) -> str:
    return derived_id(five.tables, str(number))


def lock(db: Transaction, player: str) -> None:
    """Call it before reading what will be changed: two devices may write at once."""
    db.lock(PlayerRow, id=player)


def put(db: Transaction, player: str, *items: Item, overwrite: bool = True) -> None:
    rows = (ProgressRow(player, *_place(item), encode(asdict(item))) for item in items)
    db.put(*rows, replace=overwrite)


def five_of(db: Transaction, player: str, name: str) -> Five | None:
    row = db.first(ProgressRow, player_id=player, kind=kind_of_five(name), name=name)
    return read(Five, json.loads(row.body)) if row else None


def fives_of(db: Transaction, player: str, kind: str) -> list[Five]:
    rows = db.find(ProgressRow, player_id=player, kind=kind)
    return [read(Five, json.loads(row.body)) for row in rows]


def tries_of(db: Transaction, player: str) -> dict[int, PuzzleTry]:
    rows = db.find(ProgressRow, player_id=player, kind=TRY)
    return {int(row.name): PuzzleTry(**json.loads(row.body)) for row in rows}


def mistakes_of(db: Transaction, player: str, /, **where: str) -> dict[str, Mistake]:
    rows = db.find(ProgressRow, player_id=player, kind=MISTAKE, **where)
    return {row.name: Mistake(**json.loads(row.body)) for row in rows}


def add_mistakes(db: Transaction, player: str, mistakes: Iterable[Mistake]) -> None:
    """A known one keeps its schedule. Past the limit the solved go first, and then the oldest."""
    put(db, player, *mistakes, overwrite=False)
    known = mistakes_of(db, player)
    newest = sorted(known, key=lambda name: (known[name].solved, -known[name].at))
    for name in newest[MOST_MISTAKES:]:
        db.delete(ProgressRow, player_id=player, kind=MISTAKE, name=name)


def with_rivals(five: Five, rivals: Iterable[Rival]) -> Five:
    """Put these first. A sender counts once, and the player is not their own rival."""
    by_sender: dict[str, Rival] = {}
    for rival in (*rivals, *five.rivals):
        if rival.sender != five.sender:
            by_sender.setdefault(rival.sender, rival)
    return replace(five, rivals=tuple(by_sender.values())[:MOST_RIVALS])


def whole(db: Transaction, player: str) -> Progress:
    return Progress(
        (*fives_of(db, player, DAILY), *fives_of(db, player, CHALLENGE)),
        tuple(tries_of(db, player).values()),
        tuple(mistakes_of(db, player).values()),
    )


def merge(db: Transaction, player: str, other: Progress) -> None:
    """Add progress from elsewhere. Where both sides have tried something, the first try counts."""
    lock(db, player)
    for five in other.fives:
        _merge_five(db, player, replace(five, tables=five.tables or new_id()))
    if other.tries:
        tries = tries_of(db, player)
        for theirs in other.tries:
            ours = tries.get(theirs.number, theirs)
            first = min(ours, theirs, key=lambda each: each.at)
            put(db, player, replace(first, solved=ours.solved or theirs.solved))
    if other.mistakes:
        known = mistakes_of(db, player)
        for mistake in other.mistakes:
            both = known.get(mistake_id(mistake), mistake), mistake
            put(db, player, max(both, key=lambda each: (each.solved, each.misses)))
        add_mistakes(db, player, ())


def _merge_five(db: Transaction, player: str, theirs: Five) -> None:
    ours = five_of(db, player, five_id(theirs))
    if ours is None:
        put(db, player, theirs)
        return
    first, second = sorted((ours, theirs), key=lambda five: five.created)
    deals = (*first.deals, *second.deals[len(first.deals) :])
    merged = replace(first, deals=deals, on_its_day=first.on_its_day or second.on_its_day)
    playing = [f for f in (first, second) if db.first(TableRow, id=table_of(f, len(deals) + 1))]
    # A table's id is not used again for other moves, since a page may still be watching it.
    unchanged = [ours] if _moves(ours) == _moves(merged) else []
    merged = replace(merged, tables=next((f.tables for f in playing + unchanged), new_id()))
    db.delete(TableRow, id=[*_outdated_tables(ours, merged), *_outdated_tables(theirs, merged)])
    put(db, player, with_rivals(merged, (*first.rivals, *second.rivals)))


def _moves(five: Five) -> dict[int, tuple[str, ...]]:
    return {number: deal.own.moves for number, deal in enumerate(five.deals, 1)}


def _outdated_tables(old: Five, merged: Five) -> Iterator[str]:
    """Those that hold other moves than the merged five, or that it does not lead to."""
    for number in range(1, len(old.deals) + 2):
        if old.tables != merged.tables or _moves(old).get(number) != _moves(merged).get(number):
            yield table_of(old, number)


def _place(item: Five | PuzzleTry | Mistake) -> tuple[str, str]:
    if isinstance(item, Five):
        return DAILY if item.day else CHALLENGE, five_id(item)
    return (TRY, str(item.number)) if isinstance(item, PuzzleTry) else (MISTAKE, mistake_id(item))
