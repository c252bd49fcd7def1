"""The first screen, new tables, and the list of a player's games."""

from collections.abc import Mapping, Sequence
from contextlib import suppress

from tysiac.app import imports, players, rule_sets
from tysiac.app.context import Context, handles
from tysiac.app.practice.daily import latest_days
from tysiac.app.requests.players import settings_of
from tysiac.app.store.port import ConflictError, Containing, Transaction
from tysiac.app.store.rows import ImportTitleRow, NoteRow, PlayerRow, SeatRow, TableRow
from tysiac.app.tables import create
from tysiac.app.tables.subscribers import Subscriber
from tysiac.app.tokens import derived_id, is_id, new_id
from tysiac.bots import LEVELS
from tysiac.protocol.games import (
    CalendarDay,
    Created,
    DeleteGame,
    GetHistory,
    GetHome,
    GetTable,
    HistoryPage,
    Home,
    ListedGame,
    NewTable,
    UnfinishedGame,
)
from tysiac.protocol.messages import Snapshot
from tysiac.protocol.rule_book import rule_book
from tysiac.protocol.rule_sets import RuleSet
from tysiac.refusals import Refusal
from tysiac.rules import Rules
from tysiac.table import actions
from tysiac.table.modes import IN_HISTORY, MODES, Terms
from tysiac.table.names import clean_name
from tysiac.table.state import TableState

PAGE = 30
LAST_OFFSET = 30_000


@handles(GetHome)
async def home(context: Context, _: GetHome) -> Home:
    ready, now = context.ports.workers.ready, context.ports.clock.time()

    def own(db: Transaction) -> Home:
        games = _unfinished(db, context.player, context.ports.unfinished_tables)
        unfinished: list[UnfinishedGame] = [
            {
                **listed,
                "started": row.started,
                "target": int(row.rules["target"]),
                "guided": _is_guided(row),
            }
            for listed, (_, row) in zip(_listed(db, games), games, strict=True)
        ]
        sets = rule_sets.read(settings_of(db, context.player))
        name, daily = players.name_of(db, context.player), latest_days(db, context.player, now)
        return first_screen(name, unfinished, rule_sets.listed(sets), daily, ready=ready)

    return await context.store.read(own) if context.player else first_screen(None, [], ready=ready)


def first_screen(
    name: str | None,
    unfinished: list[UnfinishedGame],
    sets: Sequence[RuleSet] = (),
    daily: Sequence[CalendarDay] = (),
    *,
    ready: bool,
) -> Home:
    return {
        "name": name,
        "unfinished": unfinished,
        "sets": sets,
        "daily": daily,
        **rule_book(),
        "levels": LEVELS,
        "ready": ready,
    }


def checked_rules(options: Mapping[str, object]) -> Rules:
    try:
        return Rules.from_options(options)
    except ValueError as error:
        raise Refusal.caused_by("bad_rules", error) from None


@handles(NewTable)
async def new_table(context: Context, wish: NewTable) -> Created:
    ports, mode = context.ports, MODES[wish.kind]
    rules = checked_rules(wish.rules)
    if wish.level not in LEVELS:
        raise Refusal("bad_rules", cause=f"level: {', '.join(LEVELS)}")
    name = clean_name(wish.name or "") if wish.name or mode.with_friends else None
    if not context.caller.may_make_table():
        raise Refusal("too_fast")
    player = await context.register()
    table_id = new_id() if wish.key is None else derived_id(player, repr(wish))
    wanted = Terms(mode, wish.level, wish.hints, wish.take_backs, ports.decks.seed())
    first = TableState.new(*mode.begin(wanted, ports.decks.new_game(rules)))

    def store(db: Transaction) -> str:
        if db.first(TableRow, id=table_id):
            return table_id
        games = [row for _, row in _unfinished(db, player, ports.unfinished_tables)]
        if mode.guided and (halfway := next(filter(_is_guided, games), None)):
            return halfway.id
        if len(games) >= ports.unfinished_tables:
            raise Refusal("too_many_tables", limit=ports.unfinished_tables)
        deal = [] if mode.with_friends else [actions.next_deal(first, ports.decks.shuffle)]
        create.table(db, ports, table_id, first, {first.host: (player, name)}, deal)
        if name is not None:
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
    return opened.subscribers.snapshot(Subscriber(seat, lambda _: None))


@handles(GetHistory)
async def history(context: Context, request: GetHistory) -> HistoryPage:
    if not 0 <= request.offset <= LAST_OFFSET:
        raise Refusal("bad_request")
    end = request.offset + PAGE

    def newest(db: Transaction) -> list[ListedGame]:
        played = _listed(db, db.games_of(context.player, end + 1, kind=IN_HISTORY, started=True))
        imported = map(_listed_import, db.find(ImportTitleRow, player_id=context.player))
        return sorted([*played, *imported], key=lambda game: (-game["when"], game["id"]))

    games = await context.store.read(newest)
    return {"games": games[request.offset : end], "more": len(games) > end}


@handles(DeleteGame)
async def delete(context: Context, request: DeleteGame) -> None:
    def delete_import(db: Transaction) -> bool:
        if found := db.delete(ImportTitleRow, id=request.game, player_id=context.player):
            db.delete(NoteRow, table_id=None, key=Containing((f"{request.game}:",)))
        return bool(found)

    if not (is_id(request.game) and await context.store.run(delete_import)):
        await context.tables.forget(request.game, context.player)


def _unfinished(db: Transaction, player: str, limit: int) -> list[tuple[int, TableRow]]:
    return db.games_of(player, limit, kind=IN_HISTORY, winner=None)


def _is_guided(row: TableRow) -> bool:
    return MODES[row.kind].guided and not row.deals


def _listed(db: Transaction, games: list[tuple[int, TableRow]]) -> list[ListedGame]:
    seats = db.find(SeatRow, table_id=[row.id for _, row in games])
    names = {(seat.table_id, seat.seat): seat.name for seat in seats}
    return [
        {
            "id": row.id,
            "when": row.updated,
            "seat": seat,
            "names": [names.get((row.id, place)) for place in range(len(row.scores))],
            "scores": row.scores,
            "winner": row.winner,
            "deals": row.deals,
            "imported": False,
            "with_friends": MODES[row.kind].with_friends,
            "level": row.level,
            "taken_back": row.taken_back,
        }
        for seat, row in games
    ]


def _listed_import(row: ImportTitleRow) -> ListedGame:
    title = imports.read_title(row)
    return {
        "id": row.id,
        "when": row.created,
        "seat": row.seat,
        "names": imports.names_of(title),
        "scores": title["scores"],
        "winner": title["winner"],
        "deals": title["deals"],
        "imported": True,
        "with_friends": imports.with_friends(title),
        "level": None,
        "taken_back": False,
    }
