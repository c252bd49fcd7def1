"""What was played on the server itself: games with friends, and all from before it had a site.

They come to the device whether or not it keeps a copy, and stay on the server until deleted.
"""

from collections.abc import Iterator

from tysiac.app.context import Context
from tysiac.app.copy import arriving, server, things
from tysiac.app.copy.exchanging import ROUNDS, Spell
from tysiac.app.copy.ledger import Entry, Ledger
from tysiac.app.store.port import Transaction
from tysiac.app.store.rows import TableRow
from tysiac.app.tables.mode import MODES
from tysiac.formats.copy import undone
from tysiac.protocol.copy import GetServerGames, Item, ListServerGames
from tysiac.protocol.games import DeleteGame
from tysiac.protocol.pads import DeletePad

MOST_KEYS = 200


def offered(db: Transaction, player: str) -> dict[str, things.Thing]:
    """A game with friends waits until it is over, since a seat may yet change hands."""
    return {
        key: thing
        for key, thing in things.of_player(db, player).items()
        if not isinstance(row := thing.source, TableRow)
        or row.winner is not None
        or not MODES[row.kind].with_friends
    }


async def fetch(context: Context, spell: Spell) -> bool:
    """Whether there is more to do."""
    stamps = await server.ask(context, ListServerGames())
    ledger = await Ledger.read(context)
    for _ in range(ROUNDS):
        have = {key: entry.stamp for key, entry in ledger.fetched.items()}
        wanted = [key for key, stamp in stamps.items() if have.get(key) != stamp]
        if not wanted:
            await _delete(context, ledger, stamps)
            return False
        items = await server.ask(context, GetServerGames(tuple(wanted[:MOST_KEYS])))
        arrived = [*_taken_back(context, ledger, items), *filter(None, items.values())]
        spell.arrived |= await arriving.merge(context, arrived, older=True)
        ledger = await Ledger.read(context)
        for key, item in items.items():
            ledger.fetched[key] = Entry(stamps[key], item.name if item else "")
        await ledger.save()
    return True


def _taken_back(context: Context, ledger: Ledger, items: dict[str, Item | None]) -> Iterator[Item]:
    """An older game against the computer goes on at the server, where a deal can be taken back."""
    for key, item in items.items():
        name = ledger.fetched[key].name if key in ledger.fetched else ""
        if item and name and name not in (item.name, *item.replaces):
            yield things.gone_item(*undone(name, context.ports.clock.time()))


async def _delete(context: Context, ledger: Ledger, stamps: dict[str, str]) -> None:
    deleted = ledger.buried(deleted=True)
    for key in (key for key in stamps if ledger.fetched[key].name in deleted):
        kind = DeletePad if things.kind_of(key) == "pad" else DeleteGame
        await server.ask(context, kind(things.id_of(key)))
