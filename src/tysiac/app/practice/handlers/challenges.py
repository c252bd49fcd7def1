"""Challenges: making one, sending its link, and opening a friend's, or their shared day."""

from dataclasses import replace

from tysiac.app.context import Context, handles
from tysiac.app.players.rule_sets import checked_rules
from tysiac.app.practice import briefs, progress, shared_days
from tysiac.app.practice.sheet import challengers, find, sheet_of
from tysiac.app.store.port import Transaction
from tysiac.app.tokens import new_id
from tysiac.bots.version import ENGINE_VERSION
from tysiac.formats.challenge_link import Signature, code_of, read_code
from tysiac.formats.progress import DEALS_IN_FIVE, Five, Rival, rules_for_five
from tysiac.practice import fives
from tysiac.practice.daily import daily
from tysiac.practice.merging import later_than, latest_rivals
from tysiac.protocol.fives import (
    FiveSheet,
    GetChallenges,
    ListedChallenge,
    NewChallenge,
    OpenChallenge,
    SendChallenge,
)
from tysiac.protocol.games import Created
from tysiac.refusals import Refusal
from tysiac.rules import Value
from tysiac.table.names import clean_name

MOST_CHALLENGES = 1000
LISTED = 30


@handles(NewChallenge)
async def new(context: Context, request: NewChallenge) -> Created:
    rules = rules_for_five(checked_rules(request.rules)).changed_options()
    seed = fives.fresh_seed(context.ports.decks.seed)
    sheet = await _keep(context, seed, rules)
    return {"id": sheet["id"]}


@handles(OpenChallenge)
async def open_link(context: Context, request: OpenChallenge) -> FiveSheet:
    seed, rules, rival, signature = read_code(request.code)
    try:
        rival = replace(rival, name=clean_name(rival.name))
    except Refusal:
        raise Refusal("challenge.damaged") from None
    if signature:
        return await _add_to_day(context, seed, rival, signature)
    return await _keep(context, seed, rules, rival)


async def _add_to_day(context: Context, seed: str, rival: Rival, signature: Signature) -> FiveSheet:
    now = context.ports.clock.time()
    daily(seed, now)  # It refuses a day that has no five.
    context.limit_rate()
    player = await context.register()

    def store(db: Transaction) -> FiveSheet:
        shared_days.take_in(db, player, seed, rival, signature, now)
        return sheet_of(db, player, find(db, player, seed, now))

    return await context.store.run(store)


async def _keep(context: Context, seed: str, rules: dict[str, Value], *rivals: Rival) -> FiveSheet:
    context.limit_rate()
    player, now = await context.register(), context.ports.clock.time()
    fresh = Five(seed, rules, ENGINE_VERSION, now, sender=new_id()[:8], tables=new_id())

    def store(db: Transaction) -> FiveSheet:
        progress.lock(db, player)
        known = progress.five_of(db, player, progress.five_id(fresh))
        if known is None and len(briefs.of_kind(db, player, progress.CHALLENGE)) >= MOST_CHALLENGES:
            raise Refusal("challenge.too_many", limit=MOST_CHALLENGES)
        five = known or fresh
        # Only its maker has a challenge before any friend's results.
        own = five.own or not (five.rivals if known else rivals)
        opened = later_than((each.opened for each in five.rivals), now)
        new = [replace(each, opened=opened) for each in rivals if each.sender != five.sender]
        five = replace(five, own=own, rivals=latest_rivals((*new, *five.rivals)))
        progress.put(db, player, five)
        return sheet_of(db, player, five)

    return await context.store.run(store)


@handles(SendChallenge)
async def send(context: Context, request: SendChallenge) -> str:
    name, now = clean_name(request.name), context.ports.clock.time()
    five = await context.store.read(find, context.player, request.five, now)
    if five.day or five.opponent or len(five.deals) < DEALS_IN_FIVE:
        raise Refusal("not_now")
    return code_of(five, name)


@handles(GetChallenges)
async def listed(context: Context, _: GetChallenges) -> list[ListedChallenge]:
    def latest(db: Transaction) -> list[Five]:
        every = briefs.of_kind(db, context.player, progress.CHALLENGE)
        names = sorted(every, key=lambda name: (-every[name].created, name))[:LISTED]
        return progress.fives_of(db, context.player, progress.CHALLENGE, name=names)

    kept = await context.store.read(latest)
    return [
        {
            "id": progress.five_id(five),
            "when": five.created,
            "deals": len(five.deals),
            "done": len(five.deals) == DEALS_IN_FIVE,
            "total": fives.total(deal.own.score for deal in five.deals),
            "rivals": [rival.name for rival in challengers(five)],
        }
        for five in sorted(kept, key=lambda five: -five.created)
    ]
