"""A player's progress in the store: a row for each five, tried puzzle and finished step."""

import json
import math
import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import asdict, replace
from typing import Any, TypeVar

from tysiac.app.coaching import mistakes
from tysiac.app.practice import briefs, family, rungs
from tysiac.app.store.port import Transaction
from tysiac.app.store.rows import PlayerRow, ProgressRow, TableRow
from tysiac.app.tables import forgetting
from tysiac.app.tokens import derived_id, new_id
from tysiac.formats.challenge_link import challenge_id
from tysiac.formats.progress import Five, Mistake, Progress, PuzzleTry, Step
from tysiac.formats.structs import encode, read
from tysiac.practice import merging
from tysiac.practice.mistakes import mistake_id

T = TypeVar("T")

DAILY, CHALLENGE, RUNG, TRY, STEP = "daily", "challenge", rungs.KIND, "try", "step"
FIVES = DAILY, CHALLENGE, RUNG
MOST_RUNGS = 200
"""The latest are kept, and besides them the first win against each opponent."""
MOST_STEPS = 500
STEP_NAME = re.compile(r"[a-z0-9_./:-]{1,32}")


def five_id(five: Five) -> str:
    if five.day:
        return five.seed
    name = challenge_id(five.seed, five.rules)
    return f"{RUNG}-{name}" if five.opponent else name


def kind_of_five(name: str) -> str:
    if name.startswith(f"{RUNG}-"):
        return RUNG
    return DAILY if "." in name else CHALLENGE


def table_of(five: Five, number: int) -> str:
    return derived_id(five.tables, str(number))


def lock(db: Transaction, player: str) -> None:
    """Call it before reading what will be changed: two devices may write at once."""
    db.lock(PlayerRow, id=player)


def put(db: Transaction, player: str, item: Five | PuzzleTry) -> None:
    name = five_id(item) if isinstance(item, Five) else str(item.number)
    kind = kind_of_five(name) if isinstance(item, Five) else TRY
    body = encode(asdict(item))
    db.put(ProgressRow(player, kind, name, body))
    if kind != TRY:
        briefs.note(db, player, kind, name, body)


def five_of(db: Transaction, player: str, name: str) -> Five | None:
    row = db.first(ProgressRow, player_id=player, kind=kind_of_five(name), name=name)
    return _five(row) if row else None


def fives_of(db: Transaction, player: str, kind: str, /, **where: object) -> list[Five]:
    rows = db.find(ProgressRow, player_id=player, kind=kind, **where)
    return [_five(row) for row in sorted(rows, key=lambda row: row.name)]


def _five(row: ProgressRow) -> Five:
    return merging.dated(read(Five, json.loads(row.body)))


def tries_of(db: Transaction, player: str) -> dict[int, PuzzleTry]:
    rows = db.find(ProgressRow, player_id=player, kind=TRY)
    return {int(row.name): PuzzleTry(**json.loads(row.body)) for row in rows}


def finish(db: Transaction, player: str, name: str, now: float) -> None:
    """Note a step of the course as finished. The first time stands."""
    if not STEP_NAME.fullmatch(name):
        raise ValueError(f"{name!r} cannot name a step")
    lock(db, player)
    _add_steps(db, player, [Step(name, now)])


def finished(db: Transaction, player: str) -> dict[str, float]:
    """When each step of the course was first finished."""
    rows = db.find(ProgressRow, player_id=player, kind=STEP)
    return {row.name: json.loads(row.body)["at"] for row in rows}


def trim_rungs(db: Transaction, player: str) -> None:
    """Delete the rungs beyond `MOST_RUNGS`, with their tables."""
    stored = rungs.of_player(db, player)
    first_wins = {rung.opponent: rung for rung in reversed(stored) if rung.won}
    for rung in stored[:-MOST_RUNGS]:
        if rung not in first_wins.values() and (five := five_of(db, player, rung.five)):
            db.delete(TableRow, id=[table_of(five, n) for n in range(1, len(five.deals) + 2)])
            db.delete(ProgressRow, player_id=player, kind=RUNG, name=rung.five)
            briefs.note(db, player, RUNG, rung.five, None)


def whole(db: Transaction, player: str) -> Progress:
    """In the same order on every device."""
    forgotten = forgetting.time_of(db, player)
    return Progress(
        tuple(five for kind in FIVES for five in fives_of(db, player, kind)),
        _in_order(tries_of(db, player)),
        _in_order(mistakes.of_player(db, player)),
        tuple(Step(*step) for step in sorted(finished(db, player).items())),
        _in_order(family.senders_of(db, player)),
        _in_order(family.results_of(db, player)),
        () if forgotten == forgetting.NEVER else (forgotten,),
    )


def _in_order(items: Mapping[Any, T]) -> tuple[T, ...]:
    return tuple(items[key] for key in sorted(items))


def merge(db: Transaction, player: str, other: Progress) -> None:
    """Add progress from elsewhere. Neither the order of merges nor a repeat changes the result."""
    lock(db, player)
    for five in other.fives:
        _merge_five(db, player, merging.dated(replace(five, tables=five.tables or new_id())))
    if any(five.opponent for five in other.fives):
        trim_rungs(db, player)
    if other.steps:
        _add_steps(db, player, other.steps)
    if other.tries:
        tries = tries_of(db, player)
        for theirs in other.tries:
            tries[theirs.number] = merging.puzzle_try(tries.get(theirs.number, theirs), theirs)
            put(db, player, tries[theirs.number])
    if other.mistakes:
        _merge_mistakes(db, player, other.mistakes)
    if other.senders or other.results:
        family.merge(db, player, other.senders, other.results)
    if other.forgettings:
        forgetting.note(db, player, max(other.forgettings))


def _add_steps(db: Transaction, player: str, steps: Iterable[Step]) -> None:
    """Past the limit the earliest stay."""
    known = finished(db, player)
    for step in steps:
        if step.at < known.get(step.name, math.inf):
            known[step.name] = step.at
            db.put(ProgressRow(player, STEP, step.name, encode({"at": step.at})))
    for name in sorted(known, key=lambda name: (known[name], len(name), name))[MOST_STEPS:]:
        db.delete(ProgressRow, player_id=player, kind=STEP, name=name)


def _merge_mistakes(db: Transaction, player: str, others: Iterable[Mistake]) -> None:
    known = mistakes.of_player(db, player)
    for theirs in others:
        name = mistake_id(theirs)
        known[name] = merging.mistake(known.get(name, theirs), theirs)
        mistakes.put(db, player, known[name])
    mistakes.add(db, player, ())


def _merge_five(db: Transaction, player: str, theirs: Five) -> None:
    ours = five_of(db, player, five_id(theirs))
    merged = merging.five(ours or theirs, theirs)
    if ours is None:
        put(db, player, merged)
        return
    both, following = sorted((ours, theirs), key=lambda five: five.created), len(merged.deals) + 1
    playing = [f for f in both if db.first(TableRow, id=table_of(f, following))]
    # A table's id is not used again for other moves, since a page may still be watching it.
    unchanged = [ours] if _moves(ours) == _moves(merged) else []
    merged = replace(merged, tables=next((f.tables for f in playing + unchanged), new_id()))
    db.delete(TableRow, id=[*_outdated_tables(ours, merged), *_outdated_tables(theirs, merged)])
    put(db, player, merged)


def _moves(five: Five) -> dict[int, tuple[str, ...]]:
    return {number: (deal.seed, *deal.own.moves) for number, deal in enumerate(five.deals, 1)}


def _outdated_tables(old: Five, merged: Five) -> Iterator[str]:
    """Those that hold other moves than the merged five, or that it does not lead to."""
    for number in range(1, len(old.deals) + 2):
        if old.tables != merged.tables or _moves(old).get(number) != _moves(merged).get(number):
            yield table_of(old, number)
