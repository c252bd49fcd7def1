"""Score pads. Each belongs to one player, and is stored whole."""

from dataclasses import replace
from functools import partial

from tysiac.app.context import Context, handles
from tysiac.app.games import deleted
from tysiac.app.store.port import Transaction
from tysiac.app.store.rows import PadRow
from tysiac.app.tokens import derived_id, hashed, is_id
from tysiac.formats.kept_pad import MOST_ROWS, KeptPad
from tysiac.formats.pads import Pad
from tysiac.pad.questions import questions
from tysiac.pad.sheet import score_sheet, totals
from tysiac.protocol.games import Created
from tysiac.protocol.pads import (
    DeletePad,
    GetPad,
    GetPadQuestions,
    ListedPad,
    ListPads,
    NewPad,
    PadQuestions,
    PadSheet,
    PreviewPad,
    SavePad,
    ShownPad,
)
from tysiac.refusals import Refusal
from tysiac.rules import Rules
from tysiac.table.names import clean_name

MOST_BEGUN = 100


@handles(ListPads)
async def list_pads(context: Context, _: ListPads) -> list[ListedPad]:
    rows = await context.store.read(lambda db: db.find(PadRow, player_id=context.player))
    rows.sort(key=lambda row: -row.updated)
    return await context.ports.workers.run("short", lambda: list(map(_listed, rows)))


@handles(NewPad)
async def new_pad(context: Context, request: NewPad) -> Created:
    pad, player, now = _cleaned(request.pad), await context.register(), context.ports.clock.time()
    pad_id = derived_id(player, f"pad {request.key}")
    row = PadRow(pad_id, player, KeptPad.new(pad, pad_id).body(), now, now)

    def store(db: Transaction) -> None:
        db.put(row, replace=False)
        if len(db.find(PadRow, player_id=player)) > MOST_BEGUN:
            raise Refusal("pad.too_many", limit=MOST_BEGUN)

    await context.store.run(store)
    return {"id": row.id}


@handles(PreviewPad)
async def preview(context: Context, request: PreviewPad) -> PadSheet:
    return await context.ports.workers.run("short", partial(score_sheet, _limited(request.pad)))


@handles(GetPadQuestions)
async def get_questions(_: Context, request: GetPadQuestions) -> PadQuestions:
    return questions(Rules.from_options(request.rules))


@handles(GetPad)
async def get_pad(context: Context, request: GetPad) -> ShownPad:
    return _shown((await _stored(context, request.id)).body)


@handles(SavePad)
async def save_pad(context: Context, request: SavePad) -> ShownPad:
    old = await _stored(context, request.id)
    kept = KeptPad.read(old.body)
    pad = _cleaned(request.pad, kept.pad.names)
    # Sending the same change twice, after a lost answer, is no conflict.
    if pad == kept.pad:
        return _shown(old.body)
    if request.revision != hashed(old.body):
        raise Refusal("pad.changed")
    body = kept.changed_to(pad).body()
    changes = {"body": body, "updated": context.ports.clock.time()}
    if (
        await context.store.run(lambda db: db.update(PadRow, changes, id=old.id, body=old.body))
        == 0
    ):
        raise Refusal("pad.changed")
    return _shown(body)


@handles(DeletePad)
async def delete_pad(context: Context, request: DeletePad) -> None:
    row = await _stored(context, request.id)
    await context.store.run(lambda db: db.delete(PadRow, id=request.id))
    await deleted.remember(context, deleted.names_of_pad(row))


async def _stored(context: Context, pad_id: str) -> PadRow:
    own = {"id": pad_id, "player_id": context.player}
    if is_id(pad_id) and (row := await context.store.read(lambda db: db.first(PadRow, **own))):
        return row
    raise Refusal("pad.no_pad")


def _limited(pad: Pad) -> Pad:
    if len(pad.rows) > MOST_ROWS:
        raise Refusal("pad.too_long", limit=MOST_ROWS)
    return pad


def _cleaned(pad: Pad, stored_names: tuple[str, ...] = ()) -> Pad:
    # A name that an earlier release accepted must not stop its pad from being written in.
    names = tuple(name if name in stored_names else clean_name(name) for name in pad.names)
    return replace(_limited(pad), names=names, rules=pad.house_rules.options())


def _shown(body: str) -> ShownPad:
    pad = Pad.from_json(body)
    rules = pad.house_rules
    return {
        "revision": hashed(body),
        "pad": replace(pad, rules=rules.options()),  # An older pad lacks the newer options.
        "questions": questions(rules),
        **score_sheet(pad),
    }


def _listed(row: PadRow) -> ListedPad:
    pad = Pad.from_json(row.body)
    return {"id": row.id, "names": pad.names, "totals": totals(pad), "updated": row.updated}
