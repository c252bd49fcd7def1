"""Gathers a player's statistics from the figures noted as deals end, and the reviews so far."""

from collections import defaultdict
from itertools import chain

from tysiac.app.coaching.game_figures import GameFigures
from tysiac.app.coaching.own_deals import Played
from tysiac.app.store.rows import TableRow
from tysiac.app.tables.mode import MODES
from tysiac.bots import OPPONENTS
from tysiac.coach import statistics, theme_costs
from tysiac.coach.statistics import STAGES, DealFacts
from tysiac.protocol.statistics import Statistics, Wins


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

    def add(self, seat: int, row: Played, game: GameFigures) -> None:
        self._games.append((seat, row))
        self._by_game.append((row.updated, game.losses))
        self._deals += map(DealFacts._make, game.facts)
        self._undone += len(game.undone)
        self._ungraded += ((row.id, number) for number in game.ungraded)
        if game.unread:
            self.unread.append(row.id)
        for stage, losses in game.by_stage.items():
            self._by_stage[stage] += losses
        for deal, slips in game.slips:
            self._slips.append(
                [
                    (
                        theme,
                        {
                            "game": row.id,
                            "deal": deal,
                            "ply": ply,
                            "loss": loss,
                            "played": row.updated,
                        },
                    )
                    for theme, ply, loss in slips
                ]
            )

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
