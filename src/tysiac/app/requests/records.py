"""Games on their way out as records, and on their way in. Whatever goes out can come back."""

from functools import partial

from tysiac.app import imports, players
from tysiac.app.context import Context, handles
from tysiac.app.store.port import Transaction
from tysiac.app.store.rows import ImportRow, ImportTitleRow
from tysiac.app.study import OpenGame, open_game
from tysiac.edits import renamed
from tysiac.formats.notes import Title
from tysiac.game import Game
from tysiac.language import best_language, translate
from tysiac.protocol.games import ExportGame, Imported, ImportGames, RecordFile
from tysiac.record import RecordError, dumps, read_typed
from tysiac.refusals import Refusal
from tysiac.table.lineups import holders
from tysiac.table.names import is_visible

MOST_RECORDS = 500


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
    found = await context.ports.workers.run("import", partial(_read, request.file))
    player, now = await context.register(), context.ports.clock.time()

    def store(db: Transaction) -> list[str]:
        """All of a file's games, or none. The list of games shows them in the file's order."""
        own, ids = players.name_of(db, player), []
        for place, (title, record, plain) in enumerate(found):
            # Release 1.1.0 kept only the plain form, so that copy gets its typed text back.
            db.update(ImportRow, {"record": record}, player_id=player, record=plain)
            seat = title["names"].index(own) if own in title["names"] else 0
            ids.append(imports.add(db, player, seat, title, record, now - place / 1e5))
        if len(db.find(ImportTitleRow, player_id=player)) > MOST_RECORDS:
            raise Refusal("coach.too_many_records", limit=MOST_RECORDS)
        return ids

    ids = await context.store.run(store)
    return {"id": ids[0], "games": len(set(ids))}


def record_of(opened: OpenGame, language: str) -> str:
    """Each seat that has no name of its own is called what the page calls it."""
    spoken = best_language([language])
    called = [
        name
        if name and is_visible(name)
        else translate(spoken, "app.you" if seat == opened.seat else f"app.seat.{seat}")
        for seat, name in enumerate(opened.names)
    ]
    if lineups := opened.lineups:
        deals, seats = len(opened.game.deals), range(len(called))
        called = [holders(lineups, deals, n, translate(spoken, f"app.seat.{n}")) for n in seats]
    try:
        return dumps(renamed(opened.game, called))
    except RecordError as error:
        raise _refusal(error) from None


def _read(file: bytes) -> list[tuple[Title, str, str]]:
    found = []
    try:
        for game, text in (each for each in read_typed(file) if each[0].deals):
            for number, name in enumerate(game.names, start=1):
                if not is_visible(name):
                    raise Refusal("record.blank_name", number=number)
            found.append((imports.title_of(game), text, _plain(game, text)))
    except RecordError as error:
        raise _refusal(error) from None
    if not found:
        raise Refusal("coach.no_deals")
    return found


def _plain(game: Game, typed: str) -> str:
    try:
        return dumps(game)
    except RecordError:  # Too long in our own words.
        return typed


def _refusal(error: RecordError) -> Refusal:
    rule = error.refusal and Refusal.of(error.refusal).why()
    details = {**error.details, "line": error.line, "refusal": rule}
    return Refusal(f"record.{error.reason}", **details)
