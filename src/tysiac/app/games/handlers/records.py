"""Games on their way out as records, and on their way in. Whatever goes out can come back."""

from functools import partial

from tysiac.app.context import Context, handles
from tysiac.app.games.exporting import record_of
from tysiac.app.games.finished import open_game
from tysiac.app.games.importing import import_file
from tysiac.app.store.rows import ImportRow
from tysiac.protocol.games import ExportGame, Imported, ImportGames, RecordFile
from tysiac.table.names import is_visible


@handles(ExportGame)
async def export(context: Context, request: ExportGame) -> RecordFile:
    opened = await open_game(context, request.game)
    row = await context.store.read(lambda db: db.first(ImportRow, id=request.game))
    if row and not opened.lineups and all(map(is_visible, opened.game.names)):
        text = row.record  # As it was typed, comments and all.
    else:
        text = await context.ports.workers.run(
            "short", partial(record_of, opened, request.language)
        )
    return {"name": f"tysiac-{request.game}.txt", "text": text}


@handles(ImportGames)
async def import_games(context: Context, request: ImportGames) -> Imported:
    return await import_file(context, request.file)
