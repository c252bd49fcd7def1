"""Invitations, and links that move a seat. Opening a link never spends it."""

from collections.abc import AsyncIterator, Mapping
from functools import partial

from tysiac.app.context import Context, handles
from tysiac.app.friends import upkeep
from tysiac.app.store.port import ConflictError, Transaction, Write
from tysiac.app.store.rows import LinkRow, TableRow
from tysiac.app.tables import stored
from tysiac.app.tables.table import Table
from tysiac.app.tokens import derived_token, hashed, new_token
from tysiac.formats.events import SeatMovedEvent
from tysiac.protocol.links import (
    GetInvitation,
    Invitation,
    Invite,
    Join,
    MakeSeatLink,
    OpenNetwork,
    Seated,
    SharedLink,
    TakeSeat,
    Withdraw,
)
from tysiac.refusals import Refusal
from tysiac.table import seating
from tysiac.table.names import clean_name


@handles(OpenNetwork)
async def open_network(context: Context, _: OpenNetwork) -> None:
    context.caller.open_network()


@handles(Invite)
async def invite(context: Context, request: Invite) -> SharedLink:
    await context.tables.seat_of(request.table, context.player)
    tables = [table async for table in _with_rematches(context, request.table)]
    freed = any(each.state.departed.get(context.player) == "free_seat" for each in tables)
    if freed and not await _if_seated(context, tables[-1], context.player):
        raise Refusal("friends.kept_out")  # Their seat at an earlier game is no way back.
    table, cancelled = tables[-1].id, tables[-1].state.cancelled
    purpose = f"invitation {table} {cancelled}" if cancelled else f"invitation {table}"
    token = derived_token(context.caller.token, purpose)
    row = LinkRow(hashed(token), "invitation", context.ports.clock.time(), table)
    await context.store.run(lambda db: db.put(row, replace=False))  # It may just be cancelled.
    return context.caller.link(f"/join/{token}")


@handles(GetInvitation)
async def invitation(context: Context, request: GetInvitation) -> Invitation:
    table = await _invited_to(context, request.token)
    await context.tables.leases.note_latecomer(table, context.player)
    state, asked = table.state, table.state.latecomers.get(context.player)
    return {
        "rules": state.game.rules.options(),
        "level": state.terms.level,
        "opponents": state.terms.opponents,
        "hints": state.terms.hints,
        "take_backs": state.terms.take_backs,
        "host": state.names[state.host],
        "names": state.names,
        "free": len(state.open_seats),
        "started": state.started,
        "over": state.game.winner is not None,
        "by_request": state.by_request,
        "asked": asked.status if asked else None,
        "may_ask": state.may_ask(context.player),
        "deserted": upkeep.deserted(state, table.subscribers.absences(), context.ports.timing),
        "table": await _if_seated(context, table, context.player),
    }


@handles(Withdraw)
async def withdraw(context: Context, request: Withdraw) -> None:
    table = await _invited_to(context, request.token)
    await table.act(partial(seating.withdraw, player=context.player))


@handles(Join)
async def join(context: Context, request: Join) -> Seated:
    name, table = clean_name(request.name), await _invited_to(context, request.token)
    player = await context.register()
    if not await _if_seated(context, table, player):
        try:
            await table.act(partial(seating.join, player=player, name=name))
        except Refusal:
            if not await _if_seated(context, table, player):  # If they are, it was a double tap.
                raise
    return {"id": await _if_seated(context, table, player)}


@handles(MakeSeatLink)
async def seat_link(context: Context, request: MakeSeatLink) -> SharedLink:
    own, token = await context.tables.seat_of(request.table, context.player), new_token()
    now = context.ports.clock.time()
    row = LinkRow(hashed(token), "seat", now, request.table, request.seat, context.player)

    def store(db: Transaction) -> None:
        # A seat has one link at a time, so a new one also cancels one that was lost.
        db.delete(LinkRow, table_id=row.table_id, seat=row.seat)
        db.add(row)

    if request.seat == own:
        await context.store.run(store)
    else:
        table = await context.tables.open(request.table)
        await table.act(partial(seating.reissue, seat=own, guest=request.seat), store)
    return context.caller.link(f"/seat/{token}")


@handles(TakeSeat)
async def take_seat(context: Context, request: TakeSeat) -> Seated:
    link = await _link(context, request.token, "seat")
    assert link.table_id is not None
    assert link.seat is not None
    table_id, seat, player = link.table_id, link.seat, await context.register()
    owners = await context.store.read(stored.owners, table_id)
    if seat not in owners or not _holds_good(link, owners):
        raise Refusal("bad_link")
    if (old := owners[seat]) != player and player in owners.values():
        raise Refusal("already_seated")
    moved: SeatMovedEvent = {"type": "seat_moved", "seat": seat, "player": old, "to": player}
    spend: list[Write] = [partial(_spend, link=link)]
    # The seat goes with its player into the rematches that they have agreed to.
    async for table in _with_rematches(context, table_id):
        owners = await context.store.read(stored.owners, table.id)
        if owners.get(seat) != old or player in owners.values() or not _holds_good(link, owners):
            break
        await table.act(lambda _: [moved], *spend)
        table_id, spend = table.id, []
    return {"id": table_id}


def _holds_good(link: LinkRow, owners: Mapping[int, str]) -> bool:
    """Only where its maker sits, or a freed host would keep a way to a guest's cards."""
    return link.player_id is None or link.player_id in owners.values()


def _spend(db: Transaction, link: LinkRow) -> None:
    if not db.delete(LinkRow, token_hash=link.token_hash):
        raise ConflictError


async def _link(context: Context, token: str, *kinds: str) -> LinkRow:
    row = await context.store.read(lambda db: db.first(LinkRow, token_hash=hashed(token)))
    if row is None or row.kind not in kinds:
        raise Refusal("bad_link")
    return row


async def _invited_to(context: Context, token: str) -> Table:
    """The table of an invitation, or the latest rematch that has followed it."""
    link = await _link(context, token, "invitation", "cancelled")
    tables = [table async for table in _with_rematches(context, link.table_id or "")]
    table, player = tables[-1], context.player
    # Those who are in may go on using it as their way to the table.
    if player in table.state.latecomers_who("promised") or await _if_seated(context, table, player):
        return table
    if link.kind == "cancelled" or any(later.state.cancelled for later in tables[1:]):
        raise Refusal("friends.invitation_cancelled")
    if any(player in each.state.kept_out for each in tables):
        raise Refusal("friends.kept_out")
    return table


async def _with_rematches(context: Context, table_id: str) -> AsyncIterator[Table]:
    table = await context.tables.open(table_id)
    yield table
    while following := table.state.rematch:
        if await context.store.read(lambda db: db.first(TableRow, id=following)) is None:
            return
        table = await context.tables.open(following)
        yield table


async def _if_seated(context: Context, table: Table, player: str) -> str | None:
    return None if await context.store.read(stored.seat_of, table.id, player) is None else table.id
