"""Playing a five, and comparing it with `master`. Nothing is told of a deal before it is over."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from math import fsum

from tysiac.app.context import Context, handles
from tysiac.app.practice import five_tables, progress
from tysiac.app.requests.reviews import grades
from tysiac.app.store.port import ConflictError, Transaction
from tysiac.app.store.rows import TableRow
from tysiac.app.tokens import new_id
from tysiac.bots.version import ENGINE_VERSION
from tysiac.formats.challenge_link import is_plain
from tysiac.formats.progress import DEALS_IN_FIVE, Five, FiveDeal
from tysiac.practice import fives
from tysiac.practice.daily import daily
from tysiac.protocol.base import plain
from tysiac.protocol.coach import GetGrades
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


def find(db: Transaction, player: str, five_id: str, now: float) -> Five:
    """Every player has each day's five, whether or not it is stored."""
    if is_plain(five_id) and (five := progress.five_of(db, player, five_id)):
        return five
    if progress.kind_of_five(five_id) == progress.DAILY:
        return daily(five_id, now)
    raise Refusal("challenge.unknown")


def sheet_of(db: Transaction, five: Five) -> FiveSheet:
    done = len(five.deals)
    return {
        "id": progress.five_id(five),
        "day": five.day,
        "preset": five.seed.partition(".")[2] if five.day else None,
        "rules": Rules.from_options(five.rules).options(),
        "length": DEALS_IN_FIVE,
        "received": bool(five.rivals) and not five.own,
        "rows": [
            {
                "own": deal.own.score,
                "master": deal.master.score if deal.master else None,
                "parting": fives.parting(five, number, deal),
                "lost": deal.lost,
            }
            for number, deal in enumerate(five.deals, 1)
        ],
        "in_play": db.first(TableRow, id=progress.table_of(five, done + 1)) is not None,
        "rivals": [
            {
                "sender": rival.sender,
                "name": rival.name,
                "total": fives.total(rival.scores),
                "scores": rival.scores[:done],
                "other_engine": rival.engine != (five.engine if done else ENGINE_VERSION),
            }
            for rival in five.rivals
        ],
    }


@handles(GetFive)
async def get_five(context: Context, request: GetFive) -> FiveSheet:
    now = context.ports.clock.time()
    return await context.store.read(
        lambda db: sheet_of(db, find(db, context.player, request.five, now))
    )


@handles(PlayFive)
async def play(context: Context, request: PlayFive) -> Created:
    if not context.caller.may_make_table():
        raise Refusal("too_fast")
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
        return five_tables.ensure(db, context.ports, player, five, request.deal)

    with suppress(ConflictError):  # The same request, arriving twice at once.
        return {"id": await context.store.run(store)}
    return {"id": await context.store.run(store)}


@handles(GetFiveOfTable)
async def five_of_table(context: Context, request: GetFiveOfTable) -> FivePlace:
    await context.tables.seat_of(request.table, context.player)
    place = await context.store.read(five_tables.place_of, request.table)
    if place is None:
        raise Refusal("challenge.unknown")
    return {"deal": place[1], "sheet": await get_five(context, GetFive(place[0]))}


@handles(CompareFive)
async def compare(context: Context, request: CompareFive) -> FiveSheet:
    five = await _finished(context, request)
    master = five.deals[request.deal - 1].master
    if master is None:
        await context.ports.workers.until_ready()
        deal = five.seed, Rules.from_options(five.rules), request.deal
        master = await context.coach.ask("review", context.player, fives.played_by_master, *deal)
    return await _change(context, request, lambda played: replace(played, master=master))


@handles(GradeFive)
async def grade(context: Context, request: GradeFive) -> FiveSheet:
    five = await _finished(context, request)
    lost = five.deals[request.deal - 1].lost
    if lost is None:
        table = await context.store.run(
            five_tables.ensure, context.ports, context.player, five, request.deal
        )
        decisions = plain((await grades(context, GetGrades(table, 1)))["decisions"])
        lost = fsum(decision["verdict"]["loss"] for decision in decisions)
    return await _change(context, request, lambda played: replace(played, lost=lost))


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
