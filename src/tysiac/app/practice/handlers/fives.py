"""Playing a five, and comparing it with `master`."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from math import fsum

from tysiac.app.coaching.reviews import review_of
from tysiac.app.context import Context, handles
from tysiac.app.games.finished import open_deal
from tysiac.app.practice import progress
from tysiac.app.practice.five_mode import DealOfFive, table_for
from tysiac.app.practice.sheet import find, sheet_of
from tysiac.app.store.port import ConflictError, Transaction
from tysiac.app.tables import stored
from tysiac.app.tables.mode import mode_of
from tysiac.app.tokens import new_id
from tysiac.bots.version import ENGINE_VERSION
from tysiac.formats.progress import DEALS_IN_FIVE, Five, FiveDeal
from tysiac.practice import fives
from tysiac.protocol.base import plain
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
from tysiac.rules import Rules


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
        return table_for(db, player, five, request.deal, now)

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
    five = await _finished(context, request)
    master = five.deals[request.deal - 1].master
    if master is None:
        deal = five.seed, Rules.from_options(five.rules), request.deal
        master = await context.coach.run("review", fives.played_by_master, *deal)
    return await _change(context, request, lambda played: replace(played, master=master))


@handles(GradeFive)
async def grade(context: Context, request: GradeFive) -> FiveSheet:
    five = await _finished(context, request)
    lost = five.deals[request.deal - 1].lost
    if lost is None:
        now = context.ports.clock.time()
        table = await context.store.run(table_for, context.player, five, request.deal, now)
        review = await review_of(context, table, 1, await open_deal(context, table, 1, None))
        decisions = plain(review.decisions)
        lost = fsum(decision["verdict"]["loss"] for decision in decisions)
    return await _change(context, request, lambda played: replace(played, lost=lost))


async def _sheet(context: Context, five_id: str) -> FiveSheet:
    now = context.ports.clock.time()
    return await context.store.read(lambda db: sheet_of(db, find(db, context.player, five_id, now)))


async def _finished(context: Context, request: CompareFive | GradeFive) -> Five:
    now = context.ports.clock.time()
    five = await context.store.read(find, context.player, request.five, now)
    if not 1 <= request.deal <= len(five.deals):
        raise Refusal("no_such_deal")
    return five


async def _change(
    context: Context, request: CompareFive | GradeFive, change: Callable[[FiveDeal], FiveDeal]
) -> FiveSheet:
    def store(db: Transaction) -> FiveSheet:
        progress.lock(db, context.player)
        five = find(db, context.player, request.five, context.ports.clock.time())
        deals = (change(d) if n == request.deal else d for n, d in enumerate(five.deals, 1))
        progress.put(db, context.player, five := replace(five, deals=tuple(deals)))
        return sheet_of(db, five)

    return await context.store.run(store)
