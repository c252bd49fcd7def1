"""Making a table, and looking at one without watching it."""

from contextlib import suppress

from tysiac.app.context import Context, handles
from tysiac.app.games import listing, opponents
from tysiac.app.players.rule_sets import checked_rules
from tysiac.app.store.port import ConflictError, Transaction
from tysiac.app.store.rows import PlayerRow, TableRow
from tysiac.app.tables import create
from tysiac.app.tables.mode import MODES
from tysiac.app.tables.subscribers import Subscriber
from tysiac.app.tokens import derived_id, new_id
from tysiac.bots import LEVELS
from tysiac.protocol.games import Created, GetTable, NewTable
from tysiac.protocol.messages import Snapshot
from tysiac.refusals import Refusal
from tysiac.table.names import clean_name
from tysiac.table.state import Terms


@handles(NewTable)
async def new_table(context: Context, wish: NewTable) -> Created:
    ports, rules = context.ports, checked_rules(wish.rules)
    mode = MODES[wish.kind].asked_for(wish, rules.players)
    if wish.level not in LEVELS:
        raise Refusal("bad_rules", cause=f"level: {', '.join(LEVELS)}")
    wanted = Terms(wish.level, wish.hints, wish.take_backs, ports.decks.seed())
    if picked := wish.opponents:
        seated = opponents.seated(picked, rules.players, mode)
        wanted = wanted._replace(level=opponents.level_among(picked), opponents=seated)
    name = clean_name(wish.name or "") if wish.name or mode.with_friends else None
    context.limit_rate()
    player = await context.register()
    table_id = new_id() if wish.key is None else derived_id(player, repr(wish))
    terms, game = mode.set_up(wanted, ports.decks.new_game(rules))

    def store(db: Transaction) -> str:
        if db.first(TableRow, id=table_id):
            return table_id
        games = [row for _, row in listing.unfinished(db, player, ports.unfinished_tables)]
        if halfway := mode.resumed(games):
            return halfway.id
        if len(games) >= ports.unfinished_tables:
            raise Refusal("too_many_tables", limit=ports.unfinished_tables)
        people, events = (
            dict.fromkeys(mode.seats, (player, name)),
            mode.opening(ports.decks.shuffle),
        )
        create.table(table_id, mode, terms, game, people, events, ports.clock.time())(db)
        if name is not None and mode.own_play:
            db.update(PlayerRow, {"name": name}, id=player)
        return table_id

    with suppress(ConflictError):  # The same request, arriving twice at once.
        return {"id": await context.store.run(store)}
    return {"id": table_id}


@handles(GetTable)
async def table(context: Context, request: GetTable) -> Snapshot:
    await context.tables.seat_of(request.table, context.player)
    opened = await context.tables.open(request.table)
    # Asked again, in case the seat has moved while the table was being read.
    seat = await context.tables.seat_of(request.table, context.player)
    return opened.subscribers.snapshot(Subscriber(seat, lambda _: None, opened.mode.viewer(seat)))
