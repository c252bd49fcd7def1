"""Gathers a player's statistics from the figures noted as deals end, and the reviews so far."""

import json
from collections import defaultdict
from collections.abc import Mapping, Sequence
from itertools import chain
from typing import Any

from tysiac.app.friends import loaded
from tysiac.app.friends.loaded import FriendsRecord
from tysiac.app.store.port import Containing, Transaction
from tysiac.app.store.rows import HelpRow, NoteRow, TableRow
from tysiac.app.tables.mode import MODES, kinds_in_history
from tysiac.bots import LEVELS
from tysiac.coach import placement, statistics
from tysiac.coach.statistics import STAGES, DealFacts
from tysiac.formats.notes import FiguresNote, note_key
from tysiac.formats.saved_file import Graded
from tysiac.protocol.statistics import Slip, Statistics, Wins

MOST_GAMES = 500
# With many more, their notes pile up and the garbage collector takes longer than the sums.
_READ_AT_ONCE = 10
_NOTES = Containing((":since", ":figures", ":losses"))

Played = TableRow | FriendsRecord
Helped = dict[tuple[str, int, int], dict[int, float | None]]
"""For a game, seat and deal: each ply with help, and the loss of a move that the tutor stopped."""


def _needs_review(graded: Sequence[Graded] | None) -> bool:
    """An earlier coach's losses still count, but only a new review names their themes."""
    return graded is None or (bool(graded) and len(graded[0]) == 3)


class Tally:
    """A player's own deals and unaided decisions, oldest first."""

    def __init__(self, db: Transaction, player: str) -> None:
        self.unread: list[str] = []
        """The games that have no figures yet."""
        games: list[tuple[int, Played]] = [
            *db.games_of(player, MOST_GAMES, kind=kinds_in_history(), started=True),
            *loaded.games_of(db, player),
        ]
        self._games = sorted(games, key=lambda game: -game[1].updated)[:MOST_GAMES][::-1]
        self._deals: list[DealFacts] = []
        self._by_game: list[tuple[float, list[float]]] = []
        self._by_deal: list[list[float]] = []
        self._slips: list[placement.DealSlips] = []
        self._by_stage: dict[str, list[float]] = {name: [] for name in STAGES}
        self._undone = 0
        self._ungraded: list[tuple[str, int]] = []
        for start in range(0, len(self._games), _READ_AT_ONCE):
            some = self._games[start : start + _READ_AT_ONCE]
            ids = [row.id for _, row in some]
            # One document parses faster than thousands of small ones.
            members = (f'"{n.key}":{n.body}' for n in db.find(NoteRow, table_id=ids, key=_NOTES))
            notes = json.loads(f"{{{','.join(members)}}}")
            helps = db.find(HelpRow, table_id=ids)
            for game in (row for _, row in some if isinstance(row, FriendsRecord)):
                notes |= game.notes(db)
                helps += game.helps()
            helped: Helped = defaultdict(dict)
            for each in helps:
                helped[each.table_id, each.seat, each.deal][each.ply] = each.loss
            for seat, row in some:
                self._add(seat, row, notes, helped)

    def summary(self) -> Statistics:
        total = statistics.facts_of(self._deals)
        losses = list(chain.from_iterable(game for _, game in self._by_game))
        return {
            "wins": self._wins(),
            "facts": total,
            "luck": {
                name: {
                    "dealt": count.dealt,
                    "expected": count.expected,
                    "verdict": statistics.luck(count, total.hands),
                }
                for name, count in (("aces", total.aces), ("marriages", total.marriages))
            },
            "overall": statistics.mean_of(losses),
            "stages": {stage: statistics.mean_of(lost) for stage, lost in self._by_stage.items()},
            "periods": statistics.over_time(self._by_game),
            "trend": statistics.trend(losses),
            "themes": placement.costliest_themes(self._slips),
            "themed_deals": len(self._slips),
            "placement": placement.placement(self._by_deal),
            "placement_needs": max(placement.ENOUGH_TO_PLACE - len(losses), 0),
            "undone": self._undone,
            "unread": len(self.unread),
            "ungraded": self._ungraded[::-1],
        }

    def _add(self, seat: int, row: Played, notes: Mapping[str, Any], helped: Helped) -> None:
        losses: list[float] = []
        self._by_game.append((row.updated, losses))
        figures, grades = note_key(row.id, "figures"), note_key(row.id, "losses", seat)
        since = notes.get(note_key(row.id, "since"))
        first = max(since[seat] if since else 1, MODES[row.kind].guided_deals + 1)
        numbers = range(first, row.deals + 1)
        noted: list[FiguresNote | None] = [notes.get(f"{figures}:{number}") for number in numbers]
        if None in noted:
            self.unread.append(row.id)
        for number, deal in zip(numbers, noted, strict=True):
            if deal is None or deal["undone"]:
                self._undone += deal is not None
                continue
            self._deals.append(DealFacts(*deal["seats"][seat]))
            graded = notes.get(f"{grades}:{number}")
            if _needs_review(graded) and self._deals[-1].cards:
                self._ungraded.append((row.id, number))
            if graded:
                instead = helped.get((row.id, seat, number), {}) | dict.fromkeys(deal["left_out"])
                losses += self._add_grades(row, number, graded, instead)

    def _add_grades(
        self,
        row: Played,
        number: int,
        graded: Sequence[Graded],
        instead: Mapping[int, float | None],
    ) -> list[float]:
        """Count one deal's decisions, and return their losses."""
        losses, slips = [], []
        for ply, stage, loss, *theme in graded:
            # Where the tutor stepped in, the move first chosen counts; after a hint, none does.
            own = instead.get(ply, loss)
            if own is None:
                continue
            losses.append(own)
            self._by_stage[stage].append(own)
            # A move that is marked for the chance of the game alone has no points to add up.
            if loss >= 1 and theme and theme[0]:
                slip = Slip(game=row.id, deal=number, ply=ply, loss=loss, played=row.updated)
                slips.append((theme[0], slip))
        self._by_deal.append(losses)
        if not _needs_review(graded):
            self._slips.append(slips)
        return losses

    def _wins(self) -> list[Wins]:
        finished = defaultdict(list)
        for seat, row in self._games:
            if row.winner is not None:
                against = "friends" if MODES[row.kind].with_friends else row.level
                finished[against].append((row.winner == seat, 1 / len(row.scores)))
        return [
            {
                "level": level,
                "games": len(games),
                "won": sum(won for won, _ in games),
                "par": sum(par for _, par in games) / len(games),
            }
            for level in (*LEVELS, "friends")
            if (games := finished[level])
        ]
