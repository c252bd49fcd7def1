"""The score pad's routes. The page sends what was written down, and is sent it back scored."""

import asyncio
from typing import Annotated, Any

from fastapi import APIRouter, Body

from tysiac.pad.entries import Pad
from tysiac.pad.tally import tally
from tysiac.storage import pads
from tysiac.storage.tokens import derived_id, hashed, is_id
from tysiac.tables.names import clean_name
from tysiac.tables.refusal import Refusal
from tysiac.tables.sheet import result_json
from tysiac.web.context import Player, Running, Services, Visitor

MAX_PADS = 100

router = APIRouter(prefix="/api/pads")
Key = Annotated[str, Body(max_length=128, pattern=r"^[\w-]+$")]


@router.get("")
async def list_pads(player: Visitor, services: Services) -> list[dict[str, Any]]:
    rows = await services.database.read(pads.pads_of, player) if player else []
    return await asyncio.to_thread(lambda: [_listed(row) for row in rows])


@router.post("")
async def make_pad(key: Key, pad: Pad, player: Player, services: Services) -> dict[str, str]:
    pad_id = derived_id(player, f"pad {key}")
    if not await services.database.run(pads.add_pad, player, pad_id, _body(pad), MAX_PADS):
        raise Refusal.saying("pad.too_many", 429, limit=MAX_PADS)
    return {"id": pad_id}


@router.post("/preview")
def preview_pad(pad: Pad) -> dict[str, Any]:
    return _scored(pad)


@router.get("/{pad_id}")
async def read_pad(pad_id: str, player: Visitor, services: Services) -> dict[str, Any]:
    return _shown((await _stored(services, player, pad_id)).body)


@router.put("/{pad_id}")
async def write_pad(
    pad_id: str, revision: Key, pad: Pad, player: Visitor, services: Services
) -> dict[str, Any]:
    old, body = await _stored(services, player, pad_id), _body(pad)
    # Sending the same change twice, after a lost answer, is no conflict.
    if body != old.body and not (
        revision == hashed(old.body) and await services.database.run(pads.replace_pad, old, body)
    ):
        raise Refusal.saying("pad.changed", 409)
    return _shown(body)


@router.delete("/{pad_id}", status_code=204)
async def delete_pad(pad_id: str, player: Player, services: Services) -> None:
    await _stored(services, player, pad_id)
    await services.database.run(pads.delete_pad, player, pad_id)


async def _stored(services: Running, player: str | None, pad_id: str) -> pads.PadRow:
    if (
        player
        and is_id(pad_id)
        and (row := await services.database.read(pads.pad_of, player, pad_id))
    ):
        return row
    raise Refusal.saying("pad.no_pad", 404)


def _body(pad: Pad) -> str:
    whole = {"names": tuple(map(clean_name, pad.names)), "rules": pad.house_rules.options()}
    return pad.model_copy(update=whole).model_dump_json()


def _shown(body: str) -> dict[str, Any]:
    pad = Pad.model_validate_json(body)
    return {"revision": hashed(body), "pad": pad.model_dump(), **_scored(pad)}


def _scored(pad: Pad) -> dict[str, Any]:
    scored = tally(pad)
    winners = (each.result.winner for each in scored if each.result.winner is not None)
    return {
        "sheet": [
            {"number": number, "dealer": row.dealer, **result_json(each.result)}
            for number, (row, each) in enumerate(zip(pad.rows, scored, strict=True), start=1)
        ],
        "doubts": [[doubt._asdict() for doubt in each.doubts] for each in scored],
        "winner": next(winners, None),
    }


def _listed(row: pads.PadRow) -> dict[str, Any]:
    pad = Pad.model_validate_json(row.body)
    scored = tally(pad)
    totals = (
        [each.total for each in scored[-1].result.standings] if scored else [0] * len(pad.names)
    )
    return {"id": row.id, "names": pad.names, "totals": totals, "updated": row.updated}
