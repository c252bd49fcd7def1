"""All that a player has, each thing under a key, and the item that carries it elsewhere."""

import json
from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import asdict
from typing import NamedTuple

from tysiac.app.context import Context
from tysiac.app.games import deleted, records
from tysiac.app.players import rule_sets
from tysiac.app.players.settings import settings_of, without_sets
from tysiac.app.practice import progress
from tysiac.app.saves import written
from tysiac.app.saves.own_games import games_and_records
from tysiac.app.saves.practice import parts_of
from tysiac.app.store.memory import MemoryTransaction
from tysiac.app.store.port import Transaction
from tysiac.app.store.rows import ImportTitleRow, NoteRow, PadRow, PlayerRow, ProgressRow, TableRow
from tysiac.app.tables import stored
from tysiac.app.tables.mode import kinds_in_history
from tysiac.formats import copy, saved_file
from tysiac.formats.kept_pad import KeptPad
from tysiac.formats.notes import note_key
from tysiac.formats.progress import Progress
from tysiac.formats.saved_file import SavedLine, SavedPad
from tysiac.formats.settings import Setting
from tysiac.formats.structs import encode
from tysiac.protocol.copy import Item

Settings = dict[str, Setting]


class Thing(NamedTuple):
    """`stamp` changes when the thing does, and costs little to read."""

    stamp: str
    source: TableRow | ImportTitleRow | PadRow | ProgressRow | Settings


def kind_of(key: str) -> str:
    return key.partition(" ")[0]


def id_of(key: str) -> str:
    return key.partition(" ")[2]


def of_player(db: Transaction, player: str) -> dict[str, Thing]:
    """The small things come first, and then the games, the latest first."""
    things = _of_settings(settings_of(db, player))
    for part in db.find(ProgressRow, player_id=player):
        things[f"progress {part.kind} {part.name}"] = Thing(copy.name_of(part.body), part)
    for pad in db.find(PadRow, player_id=player):
        things[f"pad {pad.id}"] = Thing(copy.name_of(pad.body), pad)
    for game in sorted(games_and_records(db, player), key=_when, reverse=True):
        things |= _of_game(game)
    return things


def at_a_table(db: Transaction, player: str, games: int) -> dict[str, Thing]:
    """The settings and the latest games, which take no longer to read in a long history."""
    things = _of_settings(settings_of(db, player))
    for _, game in db.games_of(player, games, kind=kinds_in_history()):
        things |= _of_game(game)
    return things


def _of_game(game: TableRow | ImportTitleRow) -> dict[str, Thing]:
    if isinstance(game, ImportTitleRow):
        return {f"game {game.id}": Thing(copy.name_of(game.title), game)}
    stamp = f"{game.deals} {game.scores} {game.updated}"
    return {f"game {game.id}": Thing(stamp, game)} if game.deals else {}


def _when(game: TableRow | ImportTitleRow) -> float:
    return game.updated if isinstance(game, TableRow) else game.created


def _of_settings(settings: Mapping[str, Setting]) -> dict[str, Thing]:
    """Each setting and each set of rules by itself, so that two devices can change one each."""
    parts: dict[str, Settings] = {
        f"setting {json.dumps(name)}": {name: value}
        for name, value in without_sets(settings).items()
    }
    for name, rules in rule_sets.read(settings).items():
        parts[f"set {json.dumps(name)}"] = rule_sets.written({}, {name: rules})
    return {key: Thing(json.dumps(part, sort_keys=True), part) for key, part in parts.items()}


def graded_deals(db: Transaction, player: str, game: TableRow | ImportTitleRow) -> int:
    if isinstance(game, TableRow):
        seat, deals = stored.seat_of(db, game.id, player), game.deals
    else:
        seat, deals = game.seat, records.read_title(game)["deals"]
    keys = [note_key(game.id, "losses", seat or 0, number + 1) for number in range(deals)]
    return len(db.find(NoteRow, key=keys))


async def names(context: Context, key: str, thing: Thing) -> list[str]:
    """Its item's name comes last, after those of its earlier versions."""
    match thing.source:
        case TableRow() | ImportTitleRow() as game:
            return await deleted.names_of_game(context, game)
        case PadRow() as pad:
            return deleted.names_of_pad(pad)
    # A set of rules that is changed is a new one, so that two devices' changes are both kept.
    return [copy.name_of(thing.stamp if kind_of(key) == "set" else key)]


async def item(context: Context, key: str, thing: Thing) -> Item | None:
    """None for a game that a saved file would leave out."""
    match source := thing.source:
        case TableRow() | ImportTitleRow():
            if not (found := [each async for each in written.loadable(context, [source], "en")]):
                return None
            ((game, versions),) = found
            line = SavedLine(game=game)
            *earlier, name = await deleted.names_of_game(context, source, versions)
        case _:
            line = _line(source)
            *earlier, name = await names(context, key, thing)
    text = saved_file.line_of(line)
    if len(text) > saved_file.LONGEST_LINE:
        return None
    return Item(name, f"{key}\n{text.decode()}", tuple(earlier))


def gone_item(name: str, gone: copy.Gone) -> Item:
    key = f"{deleted.KIND} {name}"
    return Item(copy.name_of(key), f"{key}\n{encode(asdict(gone))}", gone.names)


def _line(source: PadRow | ProgressRow | Settings) -> SavedLine:
    match source:
        case ProgressRow():
            return SavedLine(progress=next(parts_of(_progress_in(source))))
        case PadRow():
            pad, past = KeptPad.read(source.body)
            return SavedLine(pad=SavedPad(pad, source.created, source.updated, past))
    return SavedLine(settings=source)


def _progress_in(row: ProgressRow) -> Progress:
    """Reading all of a year's progress for one row would take a phone seconds."""
    alone = MemoryTransaction(defaultdict(dict))
    alone.put(PlayerRow(row.player_id, 0), row)
    return progress.whole(alone, row.player_id)


def fill_a_batch(items: Iterable[Item | None]) -> bool:
    sizes = (len(each.body) + sum(map(len, each.replaces)) for each in items if each)
    return sum(sizes) >= copy.BATCH_BYTES
