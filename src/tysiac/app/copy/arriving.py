"""Merging items from the server into a device's own things, as a saved file is merged."""

import json
import logging
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from tysiac.app.context import Context
from tysiac.app.copy import things
from tysiac.app.copy.ledger import Ledger, Tombstone
from tysiac.app.games import deleted
from tysiac.app.players import rule_sets
from tysiac.app.players.settings import save_settings, settings_of
from tysiac.app.saves import checking, games, loading, restoring
from tysiac.app.saves.checking import Checked
from tysiac.app.saves.sound_games import as_refusals
from tysiac.app.store.port import Transaction
from tysiac.app.store.rows import PadRow, TableRow
from tysiac.app.tables import notes
from tysiac.app.tokens import is_id
from tysiac.formats.copy import Gone
from tysiac.formats.structs import read
from tysiac.protocol.copy import Item
from tysiac.refusals import Refusal

log = logging.getLogger(__name__)


class _Arrival(NamedTuple):
    key: str
    item: Item
    checked: Checked


async def merge(context: Context, items: Iterable[Item], *, older: bool = False) -> set[str]:
    """Give the keys of the things that changed. Merging the same items again changes nothing.

    `older` items are the server's own, which the device may have changed or deleted since.
    """
    tombstones, arrivals = await _read(context, items)
    ledger = await Ledger.read(context)
    before = dict(ledger.things)
    await ledger.name_things()
    await _bury(context, ledger, tombstones)
    refused = ledger.buried(unsent=not older)
    arrivals = [each for each in arrivals if each.item.name not in refused]
    ledger.spare({each.item.name for each in arrivals})
    await ledger.save()
    await context.store.run(_merge_settings, context.player, ledger, arrivals, older=older)
    await loading.merge(context, context.player, [each.checked for each in arrivals])

    ledger = await Ledger.read(context)
    for key in before.keys() - ledger.things.keys():
        ledger.entries.pop(key, None)  # What took its place is on the server already.
    await ledger.name_things()
    await _note_arrived(context, ledger, arrivals)
    await ledger.save()
    return {key for key, _ in _stamps(before) ^ _stamps(ledger.things)}


def _stamps(found: dict[str, things.Thing]) -> set[tuple[str, str]]:
    return {(key, thing.stamp) for key, thing in found.items()}


async def _read(context: Context, items: Iterable[Item]) -> tuple[dict[str, Gone], list[_Arrival]]:
    """An item from a newer release waits for the update. A damaged one holds up nothing."""
    tombstones, arrivals = {}, []
    for item in items:
        key, _, text = item.body.partition("\n")
        name = things.id_of(key)
        try:
            if things.kind_of(key) == deleted.KIND:
                with as_refusals():
                    tombstones[name] = read(Gone, json.loads(text))
                continue
            checked = await context.ports.workers.run("import", partial(checking.check_line, text))
            arrivals.append(_Arrival(key, item, checked._replace(id=name if is_id(name) else None)))
        except Refusal as refusal:
            if refusal.code != "saves.damaged":
                raise Refusal("newer_copy") if refusal.code == "saves.newer" else refusal from None
            log.warning("A damaged item of the copy was passed over")
    return tombstones, arrivals


async def _bury(context: Context, ledger: Ledger, tombstones: dict[str, Gone]) -> None:
    keys = {entry.name: key for key, entry in ledger.entries.items()}
    for name, gone in tombstones.items():
        known = ledger.tombstones.get(name)
        if known and known.gone.at == gone.at:  # It is this device's, and the answer was lost.
            ledger.tombstones[name] = replace(known, sent=True)
            continue
        ledger.tombstones[name] = Tombstone(gone, sent=True)
        for key in (keys.pop(each) for each in gone.names if each in keys):
            if await _delete(context, key, gone.at):
                del ledger.entries[key]
            else:
                ledger.entries[key] = replace(ledger.entries[key], sent=None)


async def _delete(context: Context, key: str, when: float) -> bool:
    match things.kind_of(key):
        case "game":
            return await games.delete_unless_played(context, things.id_of(key), when)
        case "pad":
            await context.store.run(lambda db: db.delete(PadRow, id=things.id_of(key)))
        case "set":
            await context.store.run(_delete_set, context.player, json.loads(things.id_of(key)))
    return True


def _delete_set(db: Transaction, player: str, name: str) -> None:
    settings = settings_of(db, player)
    sets = {each: rules for each, rules in rule_sets.read(settings).items() if each != name}
    save_settings(db, player, rule_sets.written(settings, sets))


def _merge_settings(
    db: Transaction, player: str, ledger: Ledger, arrivals: list[_Arrival], *, older: bool
) -> None:
    """A setting that has been changed here stays, unless this device has only just joined."""
    for key, _, checked in arrivals:
        if not (theirs := checked.line.settings):
            continue
        ours, entry = settings_of(db, player), ledger.entries.get(key)
        if new_sets := rule_sets.read(theirs):
            sets = rule_sets.read(ours)
            displaced = {name: sets[name] for name in new_sets.keys() & sets.keys()}
            with suppress(Refusal):  # There is no room for another.
                both = rule_sets.merged(sets | new_sets, displaced)
                save_settings(db, player, rule_sets.written(ours, both))
        elif entry is None or (not older and entry.sent in (None, entry.stamp)):
            save_settings(db, player, ours | theirs)


async def _note_arrived(context: Context, ledger: Ledger, arrivals: list[_Arrival]) -> None:
    """What is now just as it came need not be sent back."""
    keys = {entry.name: key for key, entry in ledger.entries.items() if key in ledger.things}
    for _, item, checked in arrivals:
        if (key := keys.get(item.name)) is None:
            continue
        thing, game = ledger.things[key], checked.line.game
        if game:  # It may have been here before it was graded.
            game_id, imported = things.id_of(key), not isinstance(thing.source, TableRow)
            grades = restoring.losses(game_id, game)
            await notes.save(context.ports, game_id, grades, imported=imported, replace=False)
            ledger.note_sent(key, len(grades))
        elif checked.line.pad or await things.item(context, key, thing) == item:
            ledger.note_sent(key, 0)
