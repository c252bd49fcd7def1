"""The link that makes another browser the same player."""

from tysiac.app.context import Context, handles
from tysiac.app.players.settings import inherit_settings, settings_of
from tysiac.app.practice import progress
from tysiac.app.store.port import Transaction
from tysiac.app.store.rows import (
    BrowserRow,
    CopyRow,
    ImportTitleRow,
    ItemRow,
    LinkRow,
    PadRow,
    PlayerRow,
    ProgressRow,
    SeatRow,
    TableRow,
)
from tysiac.app.tokens import derived_token, hashed, new_id
from tysiac.protocol.links import MakeHistoryLink, SharedLink, TakeHistory
from tysiac.refusals import Refusal


@handles(MakeHistoryLink)
async def history_link(context: Context, request: MakeHistoryLink) -> SharedLink:
    """A browser is shown the same link each time, until the player's links are ended."""
    player = await context.register()

    def store(db: Transaction) -> str:
        db.lock(PlayerRow, id=player)  # Or a link that is being ended could be stored again.
        if request.afresh:
            db.update(PlayerRow, {"link_salt": new_id()}, id=player)
            db.delete(LinkRow, kind="history", player_id=player)
        salt = "".join(row.link_salt or "" for row in db.find(PlayerRow, id=player))
        token = derived_token(context.caller.token, f"history {player}{salt}")
        db.put(LinkRow(hashed(token), "history", context.ports.clock.time(), player_id=player))
        return token

    return context.caller.link(f"/history/{await context.store.run(store)}")


@handles(TakeHistory)
async def take_history(context: Context, request: TakeHistory) -> None:
    player = await context.register()

    def become(db: Transaction) -> None:
        link = db.first(LinkRow, token_hash=hashed(request.token), kind="history")
        if link is None or link.player_id is None:
            raise Refusal("bad_link")
        if link.player_id != player:
            _merge(db, player, link.player_id)

    await context.store.run(become)


def _merge(db: Transaction, old: str, new: str) -> None:
    """Hand everything that one player has, browsers too, to another."""
    theirs = {seat.table_id: seat for seat in db.find(SeatRow, player_id=new)}
    both = [seat.table_id for seat in db.find(SeatRow, player_id=old) if seat.table_id in theirs]
    if db.first(TableRow, id=both, winner=None):
        raise Refusal("already_seated")
    # A game that both played stays in the history once.
    listed = [table_id for table_id in both if not theirs[table_id].hidden]
    db.update(SeatRow, {"hidden": True}, player_id=old, table_id=listed)
    # The old player's links must not open the new player's history.
    db.delete(LinkRow, kind="history", player_id=old)
    for kind in (BrowserRow, SeatRow, LinkRow, ImportTitleRow, PadRow):
        db.update(kind, {"player_id": new}, player_id=old)
    inherit_settings(db, new, settings_of(db, old))
    progress.merge(db, new, progress.whole(db, old))
    # The old player's devices have all that is in their copy, and send it to the new one's.
    db.delete(ItemRow, player_id=old)
    db.delete(CopyRow, player_id=old)
    db.delete(ProgressRow, player_id=old)
    db.delete(PlayerRow, id=old)
