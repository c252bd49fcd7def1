"""A device remembers what its player deletes, so that no copy brings it back."""

from dataclasses import asdict
from functools import partial

from tysiac.app.context import Context
from tysiac.app.games import records
from tysiac.app.games.finished import open_game
from tysiac.app.store.rows import ImportRow, ImportTitleRow, LedgerRow, PadRow, TableRow
from tysiac.formats import copy
from tysiac.formats.kept_pad import KeptPad
from tysiac.formats.structs import encode
from tysiac.formats.versions import game_versions

KIND = "gone"


async def names_of_game(
    context: Context, row: TableRow | ImportTitleRow, versions: list[str] | None = None
) -> list[str]:
    """It replays the game, unless it is given the versions. One that does not replay has none."""
    if isinstance(row, ImportTitleRow) and not records.read_title(row).get("lineups"):
        # A record that was imported on two devices has two dates, and is still one record.
        whole = await context.store.read(lambda db: db.find(ImportRow, id=row.id))
        return [copy.name_of(f"{row.seat} {each.record}") for each in whole]
    if versions is None:
        try:
            game = (await open_game(context, row.id)).game
        except ValueError:
            return []
        versions = await context.ports.workers.run("short", partial(game_versions, game))
    return copy.names_of(row.created, versions)


def names_of_pad(row: PadRow) -> list[str]:
    return copy.names_of(row.created, KeptPad.read(row.body).versions())


async def remember(context: Context, names: list[str]) -> None:
    """Call it once the thing is deleted."""
    if names and context.ports.server:
        gone = copy.Gone(tuple(names), context.ports.clock.time())
        row = LedgerRow(context.player, KIND, names[-1], encode({"gone": asdict(gone)}))
        await context.store.run(lambda db: db.put(row))
