"""Games with friends that came in a saved file. They are records, yet count in the statistics.

A record has no log to note figures from, so the player's own come with it, and are one note.
"""

import json
from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from tysiac.app.friends.mode import Friends
from tysiac.app.games import records
from tysiac.app.store.port import Transaction
from tysiac.app.store.rows import HelpRow, ImportTitleRow, NoteRow
from tysiac.app.tables import notes
from tysiac.formats.notes import FiguresNote, Share, Title, note_key
from tysiac.rules import Value


class FriendsRecord(NamedTuple):
    """It begins with the fields of a `TableRow` that the statistics read."""

    id: str
    kind: str
    level: str
    updated: float
    deals: int
    scores: Sequence[int]
    winner: int | None
    seat: int
    title: Title
    share: Share

    @property
    def rules(self) -> Mapping[str, Value]:
        return self.title.get("rules", {})

    def notes(self, db: Transaction) -> dict[str, Any]:
        """Those that its table had."""
        numbers, players = range(1, self.deals + 1), len(self.scores)
        graded = db.find(NoteRow, key=[note_key(self.id, "losses", self.seat, n) for n in numbers])
        found = {note.key: json.loads(note.body) for note in graded}
        found[note_key(self.id, "since")] = [self.title.get("since", 1)] * players
        undone, left_out = set(self.share["undone"]), defaultdict(list)
        for number, ply in (*self.title.get("stood_in", ()), *self.title.get("played_out", ())):
            left_out[number].append(ply)
        for number, facts in zip(numbers, self.share["facts"], strict=True):
            found[note_key(self.id, "figures", number)] = FiguresNote(
                undone=number in undone, left_out=left_out[number], seats=[facts] * players
            )
        return found

    def helps(self) -> list[HelpRow]:
        return [HelpRow(self.id, self.seat, *each) for each in self.share["helps"]]


def share_key(game_id: str) -> str:
    return note_key(game_id, "share")


def share_of(db: Transaction, game_id: str) -> Share | None:
    share: Share | None = notes.read(db, share_key(game_id))
    return share


def games_of(db: Transaction, player: str) -> list[tuple[int, FriendsRecord]]:
    """Each with the player's seat."""
    rows = {share_key(row.id): row for row in db.find(ImportTitleRow, player_id=player)}
    shares, games = db.find(NoteRow, key=list(rows)), []
    for note in () if db.waiting() else shares:
        row, share = rows[note.key], json.loads(note.body)
        title = records.read_title(row)
        result = title["deals"], title["scores"], title["winner"]
        game = FriendsRecord(
            row.id, Friends.kind, "", share["updated"], *result, row.seat, title, share
        )
        games.append((row.seat, game))
    return games
