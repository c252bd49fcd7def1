"""A player's progress in the store: a row for each five, tried puzzle and finished step."""

import json
import re
from collections.abc import Iterable, Iterator
from dataclasses import asdict, replace

from tysiac.app.coaching import mistakes
from tysiac.app.practice import rungs
from tysiac.app.store.port import Transaction
from tysiac.app.store.rows import PlayerRow, ProgressRow, TableRow
from tysiac.app.tokens import derived_id, new_id
from tysiac.formats.challenge_link import challenge_id
from tysiac.formats.progress import Five, FiveDeal, Progress, PuzzleTry, Rival, Step
from tysiac.formats.structs import encode, read

DAILY, CHALLENGE, RUNG, TRY, STEP = "daily", "challenge", rungs.KIND, "try", "step"
FIVES = DAILY, CHALLENGE, RUNG
MOST_RIVALS = 20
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
    db.put(ProgressRow(player, kind, name, encode(asdict(item))))


def five_of(db: Transaction, player: str, name: str) -> Five | None:
    row = db.first(ProgressRow, player_id=player, kind=kind_of_five(name), name=name)
    return read(Five, json.loads(row.body)) if row else None


def fives_of(db: Transaction, player: str, kind: str) -> list[Five]:
    rows = db.find(ProgressRow, player_id=player, kind=kind)
    return [read(Five, json.loads(row.body)) for row in rows]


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


def with_rivals(five: Five, rivals: Iterable[Rival]) -> Five:
    """Put these first. A sender counts once, and the player is not their own rival."""
    by_sender: dict[str, Rival] = {}
    for rival in (*rivals, *five.rivals):
        if rival.sender != five.sender:
            by_sender.setdefault(rival.sender, rival)
    return replace(five, rivals=tuple(by_sender.values())[:MOST_RIVALS])


def whole(db: Transaction, player: str) -> Progress:
    return Progress(
        tuple(five for kind in FIVES for five in fives_of(db, player, kind)),
        tuple(tries_of(db, player).values()),
        tuple(mistakes.of_player(db, player).values()),
        tuple(Step(*step) for step in finished(db, player).items()),
    )


def merge(db: Transaction, player: str, other: Progress) -> None:
    """Add progress from elsewhere. Where both sides have tried something, the first try counts."""
    lock(db, player)
    for five in other.fives:
        _merge_five(db, player, replace(five, tables=five.tables or new_id()))
    if any(five.opponent for five in other.fives):
        trim_rungs(db, player)
    if other.steps:
        _add_steps(db, player, other.steps)
    if other.tries:
        tries = tries_of(db, player)
        for theirs in other.tries:
            ours = tries.get(theirs.number, theirs)
            first = min(ours, theirs, key=lambda each: each.at)
            put(db, player, replace(first, solved=ours.solved or theirs.solved))
    if other.mistakes:
        mistakes.merge(db, player, other.mistakes)


def _add_steps(db: Transaction, player: str, steps: Iterable[Step]) -> None:
    known = finished(db, player)
    for step in steps:
        if step.at < known[step.name] if step.name in known else len(known) < MOST_STEPS:
            known[step.name] = step.at
            db.put(ProgressRow(player, STEP, step.name, encode({"at": step.at})))


def _merge_five(db: Transaction, player: str, theirs: Five) -> None:
    ours = five_of(db, player, five_id(theirs))
    if ours is None:
        put(db, player, theirs)
        return
    first, second = sorted((ours, theirs), key=lambda five: five.created)
    shared = tuple(map(_merged_deal, first.deals, second.deals))
    deals = (*shared, *first.deals[len(shared) :], *second.deals[len(shared) :])
    merged = replace(first, deals=deals, on_its_day=first.on_its_day or second.on_its_day)
    playing = [f for f in (first, second) if db.first(TableRow, id=table_of(f, len(deals) + 1))]
    # A table's id is not used again for other moves, since a page may still be watching it.
    unchanged = [ours] if _moves(ours) == _moves(merged) else []
    merged = replace(merged, tables=next((f.tables for f in playing + unchanged), new_id()))
    db.delete(TableRow, id=[*_outdated_tables(ours, merged), *_outdated_tables(theirs, merged)])
    put(db, player, with_rivals(merged, (*first.rivals, *second.rivals)))


def _merged_deal(first: FiveDeal, second: FiveDeal) -> FiveDeal:
    """Two copies of one attempt pool what has been worked out about it."""
    if (first.own, first.chosen, first.seed) != (second.own, second.chosen, second.seed):
        return first
    graded = next((deal for deal in (first, second) if deal.graded is not None), first)
    return replace(graded, master=first.master or second.master)


def _moves(five: Five) -> dict[int, tuple[str, ...]]:
    return {number: (deal.seed, *deal.own.moves) for number, deal in enumerate(five.deals, 1)}


def _outdated_tables(old: Five, merged: Five) -> Iterator[str]:
    """Those that hold other moves than the merged five, or that it does not lead to."""
    for number in range(1, len(old.deals) + 2):
        if old.tables != merged.tables or _moves(old).get(number) != _moves(merged).get(number):
            yield table_of(old, number)
