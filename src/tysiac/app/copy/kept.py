"""A player's copy on the server: items in the order in which they came, within a limit.

The server merges nothing. It takes items only from a device that has read all the others.
"""

import re
from collections.abc import Sequence
from dataclasses import replace

from tysiac.app.store.port import Above, Transaction
from tysiac.app.store.rows import CopyRow, ItemRow, ItemSizeRow, PlayerRow
from tysiac.app.tokens import new_id
from tysiac.formats import copy
from tysiac.formats.versions import VERSION_LENGTH
from tysiac.protocol.copy import Exchange, Exchanged, Item, Mark

_NAME = re.compile(f"[0-9a-f]{{{VERSION_LENGTH}}}")
_MOST_NAMES = 10_000


def is_sound(request: Exchange) -> bool:
    names = _names(request.items)
    return (
        request.mark.number >= 0
        and len(names) <= _MOST_NAMES
        and all(map(_NAME.fullmatch, names))
        and not any("\0" in item.body for item in request.items)
    )


def _names(items: Sequence[Item]) -> list[str]:
    return [name for item in items for name in (item.name, *item.replaces)]


def news(db: Transaction, player: str, mark: Mark) -> Exchanged | None:
    """What follows the mark. None if the copy has lost something that the device has read."""
    head = db.first(CopyRow, player_id=player) or CopyRow(player, "")
    after = mark.number if mark.copy == head.id else 0
    if after > head.number:
        return None
    if head.turned_off or (mark.copy, after) == (head.id, head.number):
        return Exchanged(mark, on=not head.turned_off)
    numbers: list[int] = []
    size, reached = 0, head.number
    later = db.find(ItemSizeRow, player_id=player, number=Above(after))
    for row in sorted(later, key=lambda row: row.number):
        if size >= copy.BATCH_BYTES or row.number > head.number:
            reached = min(row.number - 1, head.number)
            break
        numbers.append(row.number)
        size += row.size
    rows = sorted(db.find(ItemRow, player_id=player, number=numbers), key=lambda row: row.number)
    items = tuple(Item(row.name, row.body) for row in rows)
    return Exchanged(Mark(head.id, reached), items, behind=True)


def exchange(db: Transaction, player: str, request: Exchange, now: float) -> Exchanged:
    db.lock(PlayerRow, id=player)
    head = db.first(CopyRow, player_id=player)
    if request.turn_on is False:
        db.delete(ItemRow, player_id=player)
        db.put(CopyRow(player, new_id(), turned_off=True))
    elif request.turn_on and head and head.turned_off:
        db.put(CopyRow(player, new_id()))
    found = news(db, player, request.mark)
    if found is None:  # A backup was restored. Under a new id, every device sends all it has.
        db.update(CopyRow, {"id": new_id()}, player_id=player)
        return Exchanged(Mark(), behind=True)
    if found.behind or not found.on or not request.items:
        return found
    return _store(db, replace(head or CopyRow(player, new_id()), updated=now), request.items)


def _store(db: Transaction, head: CopyRow, items: Sequence[Item]) -> Exchanged:
    """An item that there is no room for leaves its earlier version in place."""
    player, left_out = head.player_id, []
    old = {row.name: row.size for row in db.find(ItemSizeRow, player_id=player, name=_names(items))}
    sizes, new = dict(old), dict[str, ItemRow]()
    dropped = set[str]()
    for item in items:
        replaced = sizes.keys() & {item.name, *item.replaces}
        size = len(item.body.encode())
        after = replace(
            head,
            number=head.number + 1,
            items=head.items + bool(size) - len(replaced),
            size=head.size + size - sum(sizes[name] for name in replaced),
        )
        if after.size > copy.MOST_BYTES or after.items > copy.MOST_ITEMS:
            left_out.append(item.name)
            continue
        head = after
        dropped |= replaced
        for name in replaced:
            del sizes[name]
        if size:
            sizes[item.name] = size
            new[item.name] = ItemRow(player, item.name, head.number, size, item.body)
    if stored := dropped & old.keys():
        db.delete(ItemRow, player_id=player, name=sorted(stored))
    db.add(*(row for name, row in new.items() if name in sizes))
    db.put(head)
    return Exchanged(Mark(head.id, head.number), left_out=tuple(left_out))
