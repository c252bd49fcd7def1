"""Deleting a player's game, whether it is a record or a table."""

from tysiac.app.context import Context
from tysiac.app.store.port import Starting, Transaction
from tysiac.app.store.rows import ImportTitleRow, NoteRow
from tysiac.app.tokens import is_id


async def delete(context: Context, game_id: str) -> None:
    def delete_record(db: Transaction) -> bool:
        if found := db.delete(ImportTitleRow, id=game_id, player_id=context.player):
            db.delete(NoteRow, table_id=None, key=Starting((f"{game_id}:",)))
        return bool(found)

    if not (is_id(game_id) and await context.store.run(delete_record)):
        await context.tables.forget(game_id, context.player)
