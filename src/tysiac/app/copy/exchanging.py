"""A device reads what is new in its copy, and then sends what has changed here."""

from dataclasses import dataclass, field, replace
from typing import NamedTuple

from tysiac.app.context import Context
from tysiac.app.copy import arriving, server, state, things
from tysiac.app.copy.ledger import Ledger
from tysiac.app.store.port import Write
from tysiac.protocol.copy import Exchange, Exchanged, Item, Mark

ROUNDS = 8
"""In one spell of work."""


@dataclass
class Spell:
    """What has been done so far."""

    sent: int = 0
    arrived: set[str] = field(default_factory=set)


class _Batch(NamedTuple):
    """Items by their keys in the ledger."""

    tombstones: dict[str, Item]
    things: dict[str, Item]
    last: bool = False

    @property
    def items(self) -> tuple[Item, ...]:
        """Tombstones come first, since one may name a version that a later item brings back."""
        return (*self.tombstones.values(), *self.things.values())


async def exchange(context: Context, spell: Spell, *, playing: bool) -> bool:
    """Whether there is more to do."""
    player, behind, ledger = context.player, False, None
    for _ in range(ROUNDS):
        now = await context.store.read(state.of_player, player)
        if not now.on and now.turn_on is None:
            return False
        batch = _Batch({}, {})
        if not behind and now.turn_on is None:
            # It takes as long to read as the history is, so a run of batches shares one reading.
            ledger = ledger or await Ledger.read(context, playing=playing)
            batch = await _next(context, ledger)
        if playing and batch.last and not batch.items:
            return False
        answer = await server.ask(context, Exchange(now.mark, batch.items, now.turn_on))
        if now.turn_on is not None:
            await context.store.run(state.note_heard, player, now.turn_on)
        if not answer.on or (now.mark.copy and answer.mark.copy != now.mark.copy):
            ledger = await Ledger.read(context)
            ledger.start_afresh()
            await ledger.save(_changing(player, mark=Mark(), on=answer.on, copied=None))
        if not answer.on or (answer.behind and playing):
            return False
        if behind := answer.behind:
            spell.arrived |= await arriving.merge(context, answer.items)
        if behind or ledger is None:
            ledger = None
            await context.store.run(state.change, player, mark=answer.mark)
        elif await _note_stored(context, ledger, batch, answer, spell):
            return False
    return True


def _changing(player: str, **changes: object) -> Write:
    return lambda db: state.change(db, player, **changes)


async def _next(context: Context, ledger: Ledger) -> _Batch:
    batch, unsent = _Batch({}, {}), ledger.unsent()
    for key in ledger.entries.keys() - ledger.things.keys():
        if things.kind_of(key) == "progress":  # It has made room for something newer.
            batch.things[key] = Item(ledger.entries[key].name, "")
    while unsent and not things.fill_a_batch(batch.items):
        key = unsent.pop(0)
        if item := await things.item(context, key, ledger.things[key]):
            ledger.note_names(key, [*item.replaces, item.name])
            batch.things[key] = item
        else:
            ledger.note_names(key, [])
            ledger.note_sent(key, ledger.graded.get(key, 0))
    ledger.settle()
    await ledger.save()
    for key in (key for key, each in ledger.tombstones.items() if not each.sent):
        if things.fill_a_batch(batch.tombstones.values()):
            return _Batch(batch.tombstones, {})
        batch.tombstones[key] = things.gone_item(key, ledger.tombstones[key].gone)
    return batch._replace(last=not unsent)


async def _note_stored(
    context: Context, ledger: Ledger, batch: _Batch, answer: Exchanged, spell: Spell
) -> bool:
    """Whether that was all, or all that there is room for."""
    for key, item in batch.tombstones.items():
        ledger.tombstones[key] = replace(
            ledger.tombstones[key], sent=item.name not in answer.left_out
        )
    for key, item in batch.things.items():
        if not item.body:
            del ledger.entries[key]
        elif item.name not in answer.left_out:
            ledger.note_sent(key, ledger.graded.get(key, 0))
    spell.sent += len(batch.items) - len(answer.left_out)
    changes: dict[str, object] = {"mark": answer.mark}
    if answer.left_out:
        changes["full"] = True
    elif batch.last and ledger.whole:
        changes |= {"full": False, "copied": context.ports.clock.time()}
    await ledger.save(_changing(context.player, **changes))
    return batch.last or bool(answer.left_out)
