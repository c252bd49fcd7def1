"""A device's record of what the server has of its things, and so of what is left to send."""

import json
from dataclasses import asdict, replace
from itertools import islice
from typing import Self, TypeVar

from tysiac.app.context import Context
from tysiac.app.copy import things
from tysiac.app.games import deleted
from tysiac.app.store.port import Transaction, Write
from tysiac.app.store.rows import ImportTitleRow, LedgerRow, TableRow
from tysiac.formats.copy import Gone, undone
from tysiac.formats.structs import Struct, encode, read

T = TypeVar("T")

_WATCHED_GAMES = 10
"""The latest games are sent again when more of their deals are graded."""


class Entry(Struct):
    """What a thing's item was called at one stamp, and the stamp that the server has."""

    stamp: str
    name: str
    sent: str | None = None
    graded: int = 0


class Tombstone(Struct):
    """It is kept once it is sent, since the player may later join another copy."""

    gone: Gone
    sent: bool = False


class Ledger:
    """Read with the player's things at one moment. `save` writes only what was changed."""

    def __init__(self, db: Transaction, context: Context, *, playing: bool = False) -> None:
        self._context, player = context, context.player

        def rows(kind: type[T], name: str, **where: object) -> dict[str, T]:
            found = db.find(LedgerRow, player_id=player, kind=name, **where)
            return {row.key: read(kind, json.loads(row.body)) for row in found}

        self.tombstones = rows(Tombstone, deleted.KIND)
        self.whole = not playing or not all(each.sent for each in self.tombstones.values())
        """At a table it has only a few things, unless a tombstone must be held against them all."""
        if self.whole:
            self.things, self.entries = things.of_player(db, player), rows(Entry, "entry")
        else:
            self.things = things.at_a_table(db, player, _WATCHED_GAMES)
            self.entries = rows(Entry, "entry", key=list(self.things))
        self.fetched = rows(Entry, "fetched") if self.whole else {}
        """The server's own things that have been brought here."""
        self._saved = self._rows()
        games = (
            (key, source)
            for key, (_, source) in self.things.items()
            if isinstance(source, TableRow | ImportTitleRow)
        )
        self.graded = {
            key: things.graded_deals(db, player, game)
            for key, game in islice(games, _WATCHED_GAMES)
        }

    @classmethod
    async def read(cls, context: Context, *, playing: bool = False) -> Self:
        return await context.store.read(cls, context, playing=playing)

    def _rows(self) -> dict[tuple[str, str], Entry | Tombstone]:
        return {
            **{("entry", key): each for key, each in self.entries.items()},
            **{("fetched", key): each for key, each in self.fetched.items()},
            **{(deleted.KIND, key): each for key, each in self.tombstones.items()},
        }

    async def save(self, also: Write | None = None) -> None:
        """`also` is stored in the same transaction."""
        rows, player = self._rows(), self._context.player
        changed = [
            LedgerRow(player, *at, encode(asdict(each)))
            for at, each in rows.items()
            if (saved := self._saved.get(at)) is not each and saved != each
        ]
        dropped = self._saved.keys() - rows.keys()

        def write(db: Transaction) -> None:
            for kind, key in dropped:
                db.delete(LedgerRow, player_id=player, kind=kind, key=key)
            db.put(*changed)
            if also:
                also(db)

        if changed or dropped or also:
            await self._context.store.run(write)
        self._saved = rows

    def unsent(self) -> list[str]:
        return [
            key
            for key, thing in self.things.items()
            if (entry := self.entries.get(key)) is None
            or entry.sent != thing.stamp
            or entry.graded < self.graded.get(key, 0)
        ]

    def note_names(self, key: str, names: list[str]) -> None:
        """A version that this one has not grown from was taken back."""
        old = self.entries.get(key, Entry("", ""))
        names = names or [old.name]  # A game that cannot be saved now leaves its copy as it is.
        if old.name and old.name not in names:
            self._undo(old.name)
        self.entries[key] = replace(old, stamp=self.things[key].stamp, name=names[-1])

    def note_sent(self, key: str, graded: int) -> None:
        entry = self.entries[key]
        self.entries[key] = replace(entry, sent=entry.stamp, graded=max(graded, entry.graded))

    async def name_things(self) -> None:
        for key, thing in self.things.items():
            if key not in self.entries or self.entries[key].stamp != thing.stamp:
                self.note_names(key, await things.names(self._context, key, thing))
        self.settle()

    def settle(self) -> None:
        """Bury what has vanished, and spare what is here, such as a game loaded from a file."""
        buried = self.buried(deleted=True)
        for key in self.entries.keys() - self.things.keys():
            if things.kind_of(key) == "progress":
                continue  # A limit took it, and the server is told so with no tombstone.
            if (name := self.entries.pop(key).name) not in buried:
                self._undo(name)
        stamps = {key: thing.stamp for key, thing in self.things.items()}
        here = (each for key, each in self.entries.items() if each.stamp == stamps.get(key))
        self.spare({each.name for each in here})

    def spare(self, names: set[str]) -> None:
        for key, tombstone in list(self.tombstones.items()):
            if left := tuple(name for name in tombstone.gone.names if name and name not in names):
                self.tombstones[key] = replace(tombstone, gone=replace(tombstone.gone, names=left))
            else:
                del self.tombstones[key]

    def buried(self, *, deleted: bool = False, unsent: bool = False) -> set[str]:
        """The names on the tombstones, or on those that are one or both of these."""
        return {
            name
            for each in self.tombstones.values()
            if (each.gone.deleted or not deleted) and not (unsent and each.sent)
            for name in each.gone.names
        }

    def _undo(self, name: str) -> None:
        key, gone = undone(name, self._context.ports.clock.time())
        self.tombstones[key] = Tombstone(gone)

    def start_afresh(self) -> None:
        """The server has another copy now, which may lack anything."""
        self.entries = {key: replace(each, sent=None) for key, each in self.entries.items()}
        self.tombstones = {key: Tombstone(each.gone) for key, each in self.tombstones.items()}
