"""Gathers a player's statistics from the figures noted as deals end, and the reviews so far."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import chain

from tysiac.app.coaching.own_deals import Help, OwnDeal, Played
from tysiac.app.store.rows import TableRow
from tysiac.app.tables.mode import MODES
from tysiac.bots import OPPONENTS
from tysiac.coach import statistics, theme_costs
from tysiac.coach.statistics import STAGES, DealFacts
from tysiac.formats.grades import Graded
from tysiac.protocol.statistics import Slip, Statistics, Wins


def _needs_review(graded: Sequence[Graded] | None) -> bool:
    """An earlier coach's losses still count, but only a new review names their themes."""
    return graded is None or (bool(graded) and len(graded[0]) == 3)


def _against(row: Played) -> str:
    """A game counts once, against the strongest opponent in it."""
    if not isinstance(row, TableRow) or MODES[row.kind].with_friends:
        return "friends"
    return max(filter(None, row.opponents or ()), key=OPPONENTS.index, default=row.level)


class Tally:
    """A player's own deals and unaided decisions, oldest first."""

    def __init__(self) -> None:
        self.unread: list[str] = []
        """The games that have no figures yet."""
        self._games: list[tuple[int, Played]] = []
        self._deals: list[DealFacts] = []
        self._by_game: list[tuple[float, list[float]]] = []
        self._slips: list[theme_costs.DealSlips] = []
        self._by_stage: dict[str, list[float]] = {name: [] for name in STAGES}
        self._undone = 0
        self._ungraded: list[tuple[str, int]] = []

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
            "themes": theme_costs.costliest_themes(self._slips),
            "themed_deals": len(self._slips),
            "undone": self._undone,
            "unread": len(self.unread),
            "ungraded": self._ungraded[::-1],
        }

    def add(self, seat: int, row: Played, deals: Sequence[OwnDeal]) -> None:
        self._games.append((seat, row))
        losses: list[float] = []
        self._by_game.append((row.updated, losses))
        if any(deal.figures is None for deal in deals):
            self.unread.append(row.id)
        for number, figures, graded, helps in deals:
            if figures is None or figures["undone"]:
                self._undone += figures is not None
                continue
            self._deals.append(DealFacts(*figures["seats"][seat]))
            if _needs_review(graded) and self._deals[-1].cards:
                self._ungraded.append((row.id, number))
            if graded:
                instead = {**helps, **dict.fromkeys(figures["left_out"])}
                losses += self._add_grades(row, number, graded, instead)

    def _add_grades(
        self, row: Played, number: int, graded: Sequence[Graded], instead: Help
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
        if not _needs_review(graded):
            self._slips.append(slips)
        return losses

    def _wins(self) -> list[Wins]:
        finished = defaultdict(list)
        for seat, row in self._games:
            if row.winner is not None:
                finished[_against(row)].append((row.winner == seat, 1 / len(row.scores)))
        return [
            {
                "against": against,
                "games": len(games),
                "won": sum(won for won, _ in games),
                "par": sum(par for _, par in games) / len(games),
            }
            for against in (*OPPONENTS, "friends")
            if (games := finished[against])
        ]
