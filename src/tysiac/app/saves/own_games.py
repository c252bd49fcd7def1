"""What a player has already of the games in a file."""

from collections import defaultdict
from collections.abc import Sequence
from typing import Self

from tysiac.app.context import Context
from tysiac.app.games import records, versions
from tysiac.app.games.versions import GameRow
from tysiac.app.saves.copies import Copies
from tysiac.app.saves.played import Gist
from tysiac.app.saves.sound_games import is_storable
from tysiac.app.store.port import Transaction
from tysiac.app.store.rows import ImportRow, ImportTitleRow, SeatRow, TableRow
from tysiac.app.tables.mode import MODES, kinds_in_history
from tysiac.formats.saved_file import SavedGame, SavedLine

_ALL = 10**6


def games_and_records(db: Transaction, player: str, /, **where: object) -> list[GameRow]:
    tables = [row for _, row in db.games_of(player, _ALL, kind=kinds_in_history(), **where)]
    return [*tables, *db.find(ImportTitleRow, player_id=player, **where)]


class OwnGames:
    """Those that were begun at the same moments, and the records with the same text."""

    def __init__(self) -> None:
        self.ids: set[str] = set()
        self.copies: defaultdict[float, Copies] = defaultdict(Copies)
        self._records: dict[tuple[str, int], Gist | None] = {}

    @classmethod
    async def read(
        cls, context: Context, player: str, games: list[SavedGame], ids: Sequence[str] = ()
    ) -> Self:
        """It also learns which of these `ids` the player's games have."""
        own = cls()
        if not (games and player):
            return own
        begun, same, named = await context.store.read(_alike, player, games, list(ids))
        own.ids = named | {row.id for row in (*begun, *same)}
        found = await versions.of_games(context, list({x.id: x for x in (*same, *begun)}.values()))
        for row in begun:
            among_friends = isinstance(row, TableRow) and MODES[row.kind].with_friends
            own.copies[row.created].add(found[row.id], None if among_friends else row.id)
        for row in same:
            gist = Gist(len(records.read_title(row)["names"]), " ".join(found[row.id]))
            own._records[row.record, row.seat] = gist if found[row.id] else None
        return own

    def versions_at(self, created: float) -> set[str]:
        return self.copies[created].seen

    def has_record(self, saved: SavedGame) -> bool:
        """A record that was imported on two devices has two dates, and is still one record."""
        return saved.level is None and (saved.record, saved.seat) in self._records

    def has_all_of(self, line: SavedLine, its_versions: list[str]) -> bool:
        """Whether the line is just a game that is here, with no shorter copy for it to replace."""
        saved = line.game
        if saved is None or line != SavedLine(game=saved):
            return False
        copies = self.copies[saved.created]
        here = self.has_record(saved) or copies.has(its_versions)
        return here and not copies.take_earlier(its_versions)

    def gist_of(self, saved: SavedGame) -> Gist | None:
        """For a record that is here word for word."""
        return self._records[saved.record, saved.seat] if self.has_record(saved) else None

    def add(self, saved: SavedGame, its_versions: list[str], game_id: str) -> None:
        self.ids.add(game_id)
        self.copies[saved.created].add(its_versions, game_id)
        if saved.level is None:
            self._records[saved.record, saved.seat] = None


def _alike(
    db: Transaction, player: str, games: list[SavedGame], ids: list[str]
) -> tuple[list[GameRow], list[ImportRow], set[str]]:
    # A text that cannot be stored is refused later, and a database must not be asked for it.
    texts = [x.record for x in games if x.level is None and is_storable(x.record)]
    return (
        games_and_records(db, player, created=list({float(saved.created) for saved in games})),
        db.find(ImportRow, player_id=player, record=texts) if texts else [],
        {row.table_id for row in db.find(SeatRow, table_id=ids, player_id=player, hidden=False)}
        | {row.id for row in db.find(ImportTitleRow, id=ids, player_id=player)},
    )
