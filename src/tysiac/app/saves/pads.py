"""Merging saved score pads into a player's own."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from functools import partial
from math import inf

from tysiac.app.context import Context
from tysiac.app.saves.copies import Copies
from tysiac.app.saves.sound_games import is_name
from tysiac.app.store.port import Transaction
from tysiac.app.store.rows import PadRow, PlayerRow
from tysiac.app.tokens import new_id
from tysiac.formats.kept_pad import MOST_PAST, MOST_ROWS, KeptPad
from tysiac.formats.saved_file import SavedPad
from tysiac.formats.versions import VERSION_LENGTH

MOST_KEPT = 500
"""More than a player may begin, since browsers are joined and files are merged."""


def is_sound(saved: SavedPad) -> bool:
    return (
        all(map(is_name, saved.pad.names))
        and len(saved.pad.rows) <= MOST_ROWS
        and len(saved.past) <= MOST_PAST
        and all(len(each) == VERSION_LENGTH and each.isalnum() for each in saved.past)
    )


async def merge(
    context: Context, player: str, pads: Sequence[tuple[SavedPad, str | None]]
) -> Counter[str]:
    """The comparing is done outside the store, where it holds up nobody's move."""
    while pads:
        ours = await context.store.read(lambda db: db.find(PadRow, player_id=player))
        rows, counts = await context.ports.workers.run("short", partial(_plan, player, ours, pads))
        if not rows or await context.store.run(_store, player, ours, rows):
            return counts
    return Counter()


def _plan(
    player: str, ours: Sequence[PadRow], pads: Sequence[tuple[SavedPad, str | None]]
) -> tuple[list[PadRow], Counter[str]]:
    copies = {saved.created: Copies() for saved, _ in pads}
    # A pad with no past, if it is shorter than a copy and written later, has had a row removed.
    written: dict[str, float] = {}
    known_until: defaultdict[tuple[float, str], float] = defaultdict(lambda: -inf)

    def note(row: PadRow, kept: KeptPad) -> None:
        copies[row.created].add(versions := kept.versions(), row.id)
        written[row.id] = -inf if kept.past else row.updated
        for version in versions:
            sure, key = kept.past or version == versions[-1], (row.created, version)
            known_until[key] = inf if sure else max(known_until[key], row.updated)

    for row in ours:
        if row.created in copies:
            note(row, KeptPad.read(row.body))
    rows: dict[str, PadRow] = {}
    room, taken = MOST_KEPT - len(ours), {row.id for row in ours}
    counts = Counter[str]()
    for saved, wanted_id in pads:
        kept, same_start = KeptPad(saved.pad, saved.past), copies[saved.created]
        versions = kept.versions()
        if saved.updated <= known_until[saved.created, versions[-1]]:
            counts["known"] += 1
            continue
        earlier = [
            old for old in same_start.take_earlier(versions) if written[old] <= saved.updated
        ]
        if not earlier and room <= 0:
            counts["pads_left_out"] += 1
            continue
        free_id = wanted_id if wanted_id and wanted_id not in taken else new_id()
        taken.add(pad_id := earlier[-1] if earlier else free_id)
        rows[pad_id] = PadRow(pad_id, player, kept.body(), saved.created, saved.updated)
        note(rows[pad_id], kept)
        room -= not earlier
        counts["pads"] += 1
    return list(rows.values()), counts


def _store(db: Transaction, player: str, compared: Sequence[PadRow], rows: list[PadRow]) -> bool:
    """It does nothing if another load, or the scorer, has written meanwhile."""
    db.lock(PlayerRow, id=player)
    db.lock(PadRow, player_id=player)
    unchanged = set(db.find(PadRow, player_id=player)) == set(compared)
    if unchanged:
        db.put(*rows)
    return unchanged
