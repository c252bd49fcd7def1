"""The list of a player's games."""

from tysiac.app.context import Context, handles
from tysiac.app.games import deleted, deleting, listing
from tysiac.app.store.port import Transaction
from tysiac.app.store.rows import ImportTitleRow, TableRow
from tysiac.app.tables.mode import kinds_in_history
from tysiac.protocol.games import DeleteGame, GetHistory, HistoryPage, ListedGame
from tysiac.refusals import Refusal

PAGE = 30
LAST_OFFSET = 30_000


@handles(GetHistory)
async def history(context: Context, request: GetHistory) -> HistoryPage:
    if not 0 <= request.offset <= LAST_OFFSET:
        raise Refusal("bad_request")
    end = request.offset + PAGE

    def newest(db: Transaction) -> list[ListedGame]:
        played = listing.of_tables(
            db, db.games_of(context.player, end + 1, kind=kinds_in_history(), started=True)
        )
        imported = map(listing.of_record, db.find(ImportTitleRow, player_id=context.player))
        return sorted([*played, *imported], key=lambda game: (-game["when"], game["id"]))

    games = await context.store.read(newest)
    return {"games": games[request.offset : end], "more": len(games) > end}


@handles(DeleteGame)
async def delete(context: Context, request: DeleteGame) -> None:
    def find(db: Transaction) -> TableRow | ImportTitleRow | None:
        return db.first(TableRow, id=request.game) or db.first(ImportTitleRow, id=request.game)

    row = await context.store.read(find) if context.ports.server else None
    names = await deleted.names_of_game(context, row) if row else []
    await deleting.delete(context, request.game)
    await deleted.remember(context, names)
