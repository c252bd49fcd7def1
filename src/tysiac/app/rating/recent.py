"""A player's latest games and fives, as one run of deals."""

import json
from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from operator import itemgetter
from typing import NamedTuple

from tysiac.app.coaching import own_deals
from tysiac.app.coaching.own_deals import OwnDeal, Played
from tysiac.app.practice import briefs, progress
from tysiac.app.store.port import Transaction
from tysiac.app.store.rows import ProgressRow
from tysiac.coach.rating import Faults, Leeway, faults_of, leeway_of, rated_losses
from tysiac.coach.statistics import DealFacts
from tysiac.formats.grades import Graded
from tysiac.formats.progress import Five
from tysiac.protocol.rating import Ungraded
from tysiac.rules import Rules, Value

REACH = 400
"""The rating looks for its deals among this many of the latest, however long the history is."""


class RecentDeal(NamedTuple):
    """A deal of either a game or a five."""

    game: str | None
    five: str | None
    number: int
    when: float
    """When its game was last played, or its five begun."""
    leeway: Leeway
    graded: Sequence[Graded] | None
    helped: bool = False
    """By a hint, the tutor or a take-back."""
    unread: bool = False
    """Whether its game has yet to be read again, so that a take-back in it is not known of."""

    @property
    def faults(self) -> Faults | None:
        """None if the deal does not count."""
        if self.helped or self.unread or not self.graded:
            return None
        return faults_of(rated_losses(self.graded), self.leeway)

    @property
    def ungraded(self) -> Ungraded | None:
        if self.graded is not None and not self.unread:
            return None
        return {"game": self.game, "five": self.five, "deal": self.number}


def recent_deals(db: Transaction, player: str, most: int = REACH) -> list[RecentDeal]:
    """Oldest first. Only the games and fives that hold them are read."""
    games = own_deals.latest_games(db, player, most)
    fives = {kind: briefs.of_kind(db, player, kind) for kind in progress.FIVES}
    if db.waiting():
        return []
    sizes = [(row.id, row.updated, row.deals) for _, row in games]
    for kept in fives.values():
        sizes += [(name, five.created, five.deals) for name, five in kept.items() if five.deals]
    needed = set(_holding(most, sizes))
    deals = of_games(db, [(seat, row) for seat, row in games if row.id in needed and row.deals])
    for kind, kept in fives.items():
        rows = db.find(ProgressRow, player_id=player, kind=kind, name=list(needed & kept.keys()))
        for row in sorted(rows, key=lambda row: row.name):
            five = json.loads(row.body)  # Much quicker than reading it as a `Five`.
            grades = [deal.get("graded") for deal in five["deals"]]
            deals += _of_five(row.name, five["rules"], five["created"], grades)
    return sorted(deals, key=lambda deal: deal.when)[-most:]


def of_games(db: Transaction, games: Sequence[tuple[int, Played]]) -> list[RecentDeal]:
    return [
        recent
        for seat, row, deals in own_deals.with_deals(db, games)
        for recent in _of_game(seat, row, deals)
    ]


def of_five(name: str, five: Five) -> list[RecentDeal]:
    return _of_five(name, five.rules, five.created, [deal.graded for deal in five.deals])


def _of_five(
    name: str, rules: Mapping[str, Value], when: float, grades: Sequence[Sequence[Graded] | None]
) -> list[RecentDeal]:
    leeway = _leeway(*rules.items())
    return [RecentDeal(None, name, n, when, leeway, graded) for n, graded in enumerate(grades, 1)]


def _of_game(seat: int, row: Played, deals: Sequence[OwnDeal]) -> Iterator[RecentDeal]:
    leeway = _leeway(*row.rules.items())
    for number, figures, graded, hints in deals:
        if figures and not DealFacts(*figures["seats"][seat]).cards:
            continue  # The player sat it out.
        helped = bool(hints or (figures and figures["undone"]))
        yield RecentDeal(row.id, None, number, row.updated, leeway, graded, helped, not figures)


@lru_cache
def _leeway(*options: tuple[str, Value]) -> Leeway:
    return leeway_of(Rules.from_options(dict(options)))


def _holding(most: int, sizes: Sequence[tuple[str, float, int]]) -> Iterator[str]:
    """The names of the latest games and fives, until they hold so many deals."""
    for name, _, deals in sorted(sizes, key=itemgetter(1), reverse=True):
        yield name
        most -= deals
        if most <= 0:
            return
