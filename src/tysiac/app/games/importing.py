"""Reading a file of records into a player's games."""

import re
from functools import partial

from tysiac.app.context import Context
from tysiac.app.games import records
from tysiac.app.players.settings import name_of
from tysiac.app.store.port import Containing, Transaction
from tysiac.app.store.rows import ImportRow, ImportTitleRow
from tysiac.game import Game
from tysiac.protocol.games import Imported
from tysiac.record import RecordError, dumps, loads, read_typed
from tysiac.refusals import Refusal
from tysiac.rules import Rules
from tysiac.table.names import is_visible

MOST_RECORDS = 500
_RULES = re.compile(r"^rules: [\w= ]+\n", re.MULTILINE)


async def import_file(context: Context, file: bytes) -> Imported:
    found = await context.ports.workers.run("import", partial(_read, file))
    player, now = await context.register(), context.ports.clock.time()

    def store(db: Transaction) -> list[str]:
        """All of a file's games, or none. The list of games shows them in the file's order."""
        own, ids = name_of(db, player), []
        for place, (record, plain) in enumerate(found):
            for row in _plain_copies(db, player, plain):
                db.update(ImportRow, {"record": record.text}, id=row.id)
            names = record.title["names"]
            seat = names.index(own) if own in names else 0
            ids.append(records.add_once(db, player, seat, record, now - place / 1e5))
        if len(db.find(ImportTitleRow, player_id=player)) > MOST_RECORDS:
            raise Refusal("coach.too_many_records", limit=MOST_RECORDS)
        return ids

    ids = await context.store.run(store)
    return {"id": ids[0], "games": len(set(ids))}


def _plain_copies(db: Transaction, player: str, plain: str) -> list[ImportRow]:
    """The game in our own words, which is all that release 1.1.0 kept. It listed every option."""

    def rules_of(record: str) -> Rules:
        return loads("".join(_RULES.findall(record))).rules

    rest = _RULES.sub("", plain)
    alike = db.find(ImportRow, player_id=player, record=Containing((rest.partition("\n")[2],)))
    return [
        row
        for row in alike
        if _RULES.sub("", row.record) == rest and rules_of(row.record) == rules_of(plain)
    ]


def _read(file: bytes) -> list[tuple[records.Prepared, str]]:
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
