"""A device remembers what its player deletes, so that no copy brings it back."""

from dataclasses import asdict

from tysiac.app.context import Context
from tysiac.app.games import records
from tysiac.app.games.versions import of_games
from tysiac.app.store.rows import ImportRow, ImportTitleRow, LedgerRow, PadRow, TableRow
from tysiac.formats import copy
from tysiac.formats.kept_pad import KeptPad
from tysiac.formats.structs import encode

KIND = "gone"


async def names_of_game(
    context: Context, row: TableRow | ImportTitleRow, versions: list[str] | None = None
) -> list[str]:
    """A game that cannot be read has none."""
    if isinstance(row, ImportTitleRow) and not records.read_title(row).get("lineups"):
        # A record that was imported on two devices has two dates, and is still one record.
        whole = await context.store.read(lambda db: db.find(ImportRow, id=row.id))
        return [copy.name_of(f"{row.seat} {each.record}") for each in whole]
    if versions is None:
        versions = (await of_games(context, [row]))[row.id]
    return copy.names_of(row.created, versions)


def names_of_pad(row: PadRow) -> list[str]:
    return copy.names_of(row.created, KeptPad.read(row.body).versions())


async def remember(context: Context, names: list[str]) -> None:
    """Call it once the thing is deleted."""
    if names and context.ports.server:
        gone = copy.Gone(tuple(names), context.ports.clock.time())
        row = LedgerRow(context.player, KIND, names[-1], encode({"gone": asdict(gone)}))
        await context.store.run(lambda db: db.put(row))
