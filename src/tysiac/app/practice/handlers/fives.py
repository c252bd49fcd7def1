"""Playing a five, and comparing it with its yardstick."""

from contextlib import suppress
from dataclasses import replace

from tysiac.app.context import Context, handles
from tysiac.app.practice import grading, progress
from tysiac.app.practice.five_mode import DealOfFive, table_for
from tysiac.app.practice.sheet import find, sheet_of
from tysiac.app.store.port import ConflictError, Transaction
from tysiac.app.tables import stored
from tysiac.app.tables.mode import mode_of
from tysiac.app.tokens import new_id
from tysiac.bots.version import ENGINE_VERSION
from tysiac.formats.progress import DEALS_IN_FIVE
from tysiac.protocol.fives import (
    CompareFive,
    FivePlace,
    FiveSheet,
    GetFive,
    GetFiveOfTable,
    GradeFive,
    PlayFive,
)
from tysiac.protocol.games import Created
from tysiac.refusals import Refusal


@handles(GetFive)
async def get_five(context: Context, request: GetFive) -> FiveSheet:
    return await _sheet(context, request.five)


@handles(PlayFive)
async def play(context: Context, request: PlayFive) -> Created:
    context.limit_rate()
    player, now, tables = await context.register(), context.ports.clock.time(), new_id()

    def store(db: Transaction) -> str:
        progress.lock(db, player)
        five = find(db, player, request.five, now)
        if not 1 <= request.deal <= min(len(five.deals) + 1, DEALS_IN_FIVE):
            raise Refusal("not_now")
        if not five.tables:
            five = replace(five, tables=tables, on_its_day=five.day == request.today)
        if not five.deals:
            progress.put(db, player, replace(five, engine=ENGINE_VERSION))
        return table_for(db, player, five, request.deal, context.ports)

    with suppress(ConflictError):  # The same request, arriving twice at once.
        return {"id": await context.store.run(store)}
    return {"id": await context.store.run(store)}


@handles(GetFiveOfTable)
async def five_of_table(context: Context, request: GetFiveOfTable) -> FivePlace:
    await context.tables.seat_of(request.table, context.player)
    mode = mode_of(await context.store.read(stored.table_row, request.table))
    if not isinstance(mode, DealOfFive):
        raise Refusal("challenge.unknown")
    return {"deal": mode.deal, "sheet": await _sheet(context, mode.five)}


@handles(CompareFive)
async def compare(context: Context, request: CompareFive) -> FiveSheet:
    five = await grading.compare(context, request.five, request.deal)
    return await context.store.read(sheet_of, context.player, five)


@handles(GradeFive)
async def grade(context: Context, request: GradeFive) -> FiveSheet:
    five = await grading.grade(context, request.five, request.deal)
    return await context.store.read(sheet_of, context.player, five)


async def _sheet(context: Context, five_id: str) -> FiveSheet:
    player, now = context.player, context.ports.clock.time()
    return await context.store.read(lambda db: sheet_of(db, player, find(db, player, five_id, now)))
