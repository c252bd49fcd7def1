"""Reading a file of records into a player's games."""

import re
from functools import partial

from tysiac.app.context import Context
from tysiac.app.games import records
from tysiac.app.players.settings import name_of
from tysiac.app.store.port import Transaction
from tysiac.app.store.rows import ImportRow, ImportTitleRow
from tysiac.game import Game
from tysiac.protocol.games import Imported
from tysiac.record import RecordError, dumps, loads, read_typed
from tysiac.refusals import Refusal
from tysiac.rules import Rules
from tysiac.table.names import is_visible

MOST_RECORDS = 500
_HEADING = re.compile(r"tysiac 1\n(rules: [\w= ]+\n)+")

Found = list[tuple[records.Prepared, str]]
"""Each game as it was typed, and as we would write it."""


async def import_file(context: Context, file: bytes) -> Imported:
    found = await context.ports.workers.run("import", partial(_read, file))
    player, now = await context.register(), context.ports.clock.time()

    def store(db: Transaction) -> list[str]:
        """All of a file's games, or none. The list of games shows them in the file's order."""
        own, ids = name_of(db, player), []
        _restore_typed_text(db, player, found)
        for place, (record, _) in enumerate(found):
            names = record.title["names"]
            seat = names.index(own) if own in names else 0
            ids.append(records.add_once(db, player, seat, record, now - place / 1e5))
        if len(db.find(ImportTitleRow, player_id=player)) > MOST_RECORDS:
            raise Refusal("coach.too_many_records", limit=MOST_RECORDS)
        return ids

    ids = await context.store.run(store)
    return {"id": ids[0], "games": len(set(ids))}


def _restore_typed_text(db: Transaction, player: str, found: Found) -> None:
    """Release 1.1.0 kept only our own words for a game, with every option written out."""
    scores = {tuple(record.title["scores"]) for record, _ in found}
    titles = db.find(ImportTitleRow, player_id=player)
    alike = [row.id for row in titles if tuple(records.read_title(row)["scores"]) in scores]
    stored = {row.record: row.id for row in db.find(ImportRow, id=alike)}
    typed = {_form(plain): record.text for record, plain in found if record.text not in stored}
    for text, record_id in stored.items():
        if as_typed := typed.pop(_form(text), None):
            db.update(ImportRow, {"record": as_typed}, id=record_id)


def _form(record: str) -> tuple[Rules, str] | str:
    """The same for a record that we wrote, however its rules were put."""
    heading, names, rest = record.partition("names: ")
    return (loads(heading).rules, names + rest) if _HEADING.fullmatch(heading) else record


def _read(file: bytes) -> Found:
    found = []
    try:
        for game, text in (each for each in read_typed(file) if each[0].deals):
            for number, name in enumerate(game.names, start=1):
                if not is_visible(name):
                    raise Refusal("record.blank_name", number=number)
            found.append((records.prepared(game, text, records.title_of(game)), _plain(game, text)))
    except RecordError as error:
        raise records.refusal(error) from None
    if not found:
        raise Refusal("coach.no_deals")
    return found


def _plain(game: Game, typed: str) -> str:
    try:
        return dumps(game)
    except RecordError:  # Too long in our own words.
        return typed
