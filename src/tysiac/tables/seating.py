"""How people come to hold seats: new tables, invitations, seat links and rematches."""

from contextlib import suppress
from functools import partial

from sqlalchemy import Connection

from tysiac.storage import games, links, players
from tysiac.storage.errors import ConflictError
from tysiac.storage.games import Terms
from tysiac.storage.tokens import derived_id, derived_token, new_id, new_token
from tysiac.tables import actions, founding
from tysiac.tables.hall import Hall
from tysiac.tables.refusal import Refusal
from tysiac.tables.state import HOST, Event, State
from tysiac.tables.table import Table


async def new_table(
    hall: Hall, player: str, name: str | None, terms: Terms, *, key: str | None, most: int
) -> str:
    """Seat a player at a new table, unless they have `most` unfinished. A key makes one table."""
    table_id = new_id() if key is None else derived_id(player, f"{key} {terms}")
    deal = None if terms.kind == "friends" else hall.room.deal

    def store(connection: Connection) -> None:
        if games.terms_of(connection, table_id) is not None:
            return
        if games.count_unfinished(connection, player) >= most:
            raise Refusal("too_many_tables", limit=most)
        founding.found(connection, table_id, terms, {HOST: (player, name)}, deal)
        if name is not None:
            players.rename(connection, player, name)

    with suppress(ConflictError):  # The same request, arriving twice at once.
        await hall.database.run(store)
    return table_id


async def invitation(hall: Hall, table_id: str, player: str, cookie: str) -> str:
    """The token of an invitation, the same each time that this browser asks."""
    await hall.seat_number(table_id, player)
    token = derived_token(cookie, f"invitation {table_id}")
    await hall.database.run(links.add_invitation, token, table_id)
    return token


async def invited_to(hall: Hall, token: str) -> Table:
    table_id = await hall.database.read(links.invited_table, token)
    if table_id is None:
        raise Refusal("bad_link")
    return await hall.open(table_id)


async def join(hall: Hall, token: str, player: str, name: str) -> str:
    """Give an empty seat to the holder of an invitation, unless they have one already."""
    table = await invited_to(hall, token)
    chosen: list[Event] = []

    def decide(state: State) -> list[Event]:
        chosen[:] = actions.join(state, name)
        return chosen

    def sit(connection: Connection) -> None:
        if games.seat_of(connection, table.id, player) is not None:
            raise ConflictError
        games.add_seat(connection, table.id, chosen[0]["seat"], player, name)
        players.rename(connection, player, name)

    if await hall.database.read(games.seat_of, table.id, player) is None:
        try:
            await table.act(decide, sit)
        except Refusal:
            # A double tap: the first has seated them.
            if await hall.database.read(games.seat_of, table.id, player) is None:
                raise
    return table.id


async def seat_link(hall: Hall, table_id: str, player: str, seat: int) -> str:
    """A token that moves a seat: one's own, or for the host a friend's, which everyone is told."""
    own, token = await hall.seat_number(table_id, player), new_token()
    store = partial(links.add_seat_link, token=token, table_id=table_id, seat=seat)
    if seat == own:
        await hall.database.run(store)
        return token
    if own != HOST:
        raise Refusal("not_host")

    def decide(state: State) -> list[Event]:
        if seat not in range(len(state.seats)) or not state.seats[seat].human:
            raise Refusal("bad_request")
        return [{"type": "notice", "seat": seat}]

    await (await hall.open(table_id)).act(decide, store)
    return token


async def take_seat(hall: Hall, token: str, player: str) -> str:
    place = await hall.database.read(links.linked_seat, token)
    if place is None:
        raise Refusal("bad_link")
    table_id, seat = place
    held = await hall.database.read(games.seat_of, table_id, player)
    if held == seat:
        return table_id
    if held is not None:
        raise Refusal("already_seated")
    await (await hall.open(table_id)).act(
        lambda _: [{"type": "seat_moved", "seat": seat}],
        partial(links.spend_seat_link, token=token),
        partial(games.move_seat, table_id=table_id, seat=seat, player=player),
    )
    return table_id


async def rematch(hall: Hall, table: Table) -> None:
    """Make the table that follows a finished game, once however many ask."""
    table_id = new_id()

    def decide(state: State) -> list[Event]:
        if state.game.winner is None:
            raise Refusal("not_now")
        return [] if state.rematch else [{"type": "rematch", "table": table_id}]

    def store(connection: Connection) -> None:
        founding.found_rematch(connection, table_id, table.id, table.state, hall.room.deal)

    await table.act(decide, store)
