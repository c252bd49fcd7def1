"""A player's record over many games, with no conclusion drawn from too little."""

import math
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from tysiac.cards import ACES, PACK, SUITS, married_suits
from tysiac.game import Game
from tysiac.scoring import Ending

STAGES = ("auction", "gifts", "contract", "cards")
ENOUGH_DECISIONS = 30
"""The fewest decisions that a mean loss is shown for."""
ENOUGH_FOR_TREND = 200
ENOUGH_DEALS = 30
MOST_PERIODS = 12
Z95 = 1.96

Loss = tuple[str, float]
"""A decision's stage, and the points that it lost."""


@dataclass(frozen=True)
class Count:
    """How often something was dealt, beside the mean and variance that a fair shuffle gives."""

    dealt: int = 0
    expected: float = 0.0
    variance: float = 0.0

    def __add__(self, other: "Count") -> "Count":
        return Count(
            self.dealt + other.dealt, self.expected + other.expected, self.variance + other.variance
        )


@dataclass(frozen=True)
class Facts:
    """What one seat's finished deals show without any search."""

    deals: int = 0
    hands: int = 0
    contracts: int = 0
    made: int = 0
    aces: Count = Count()
    marriages: Count = Count()

    @staticmethod
    def read(stored: Mapping[str, Any]) -> "Facts":
        counts = {name: Count(**stored[name]) for name in ("aces", "marriages")}
        return Facts(**{**stored, **counts})

    def __add__(self, other: "Facts") -> "Facts":
        return Facts(**{name: value + vars(other)[name] for name, value in vars(self).items()})


def facts_of(game: Game, seat: int) -> Facts:
    facts = Facts()
    for deal in game.deals:
        if deal.result is None:
            continue
        outcome, hand = deal.result.outcome, deal.dealt[seat]
        bidder = outcome.bidder == seat and outcome.ending is not Ending.REDEAL
        facts += Facts(
            deals=1,
            hands=int(bool(hand)),
            contracts=int(bidder),
            made=int(bidder and outcome.made),
            aces=_count(sum(card in ACES for card in hand), len(hand), 1),
            marriages=_count(len(married_suits(hand)), len(hand), 2),
        )
    return facts


def _count(dealt: int, hand_size: int, cards: int) -> Count:
    """Set what a hand held against chance, for a holding of `cards` cards that each suit has."""
    one, two = (math.comb(hand_size, n) / math.comb(len(PACK), n) for n in (cards, 2 * cards))
    suits = len(SUITS)
    mean = suits * one
    return Count(dealt, mean, mean + suits * (suits - 1) * two - mean**2)


def luck(count: Count, hands: int) -> str:
    """Say `few`, `usual`, `high` or `low`: whether a count is outside chance's 95% range."""
    if hands < ENOUGH_DEALS:
        return "few"
    if abs(count.dealt - count.expected) <= Z95 * math.sqrt(count.variance):
        return "usual"
    return "high" if count.dealt > count.expected else "low"


@dataclass(frozen=True)
class Mean:
    """The mean loss of some decisions and its 95% margin, or None for too few of them."""

    decisions: int
    loss: float | None = None
    margin: float | None = None


def mean_of(losses: Sequence[float]) -> Mean:
    count = len(losses)
    if count < ENOUGH_DECISIONS:
        return Mean(count)
    mean = sum(losses) / count
    variance = sum((loss - mean) ** 2 for loss in losses) / (count - 1)
    return Mean(count, mean, Z95 * math.sqrt(variance / count))


def by_stage(losses: Iterable[Loss]) -> dict[str, Mean]:
    listed = list(losses)
    return {stage: mean_of([lost for at, lost in listed if at == stage]) for stage in STAGES}


def over_time(games: Sequence[tuple[float, Sequence[float]]]) -> list[tuple[float, Mean]]:
    """Pool games, given as (when, losses) oldest first, into periods large enough to show."""
    least = max(ENOUGH_DECISIONS, sum(len(losses) for _, losses in games) / MOST_PERIODS)
    periods: list[tuple[float, list[float]]] = []
    for when, losses in games:
        if periods and len(periods[-1][1]) < least:
            periods[-1] = when, [*periods[-1][1], *losses]
        elif losses:
            periods.append((when, list(losses)))
    if len(periods) > 1 and len(periods[-1][1]) < ENOUGH_DECISIONS:
        periods[-2:] = [(periods[-1][0], periods[-2][1] + periods[-1][1])]
    means = [(when, mean_of(losses)) for when, losses in periods]
    return [(when, mean) for when, mean in means if mean.loss is not None]


def trend(losses: Sequence[float]) -> str:
    """Compare the later half with the earlier, and say `few`, `level`, `better`, `worse`."""
    if len(losses) < ENOUGH_FOR_TREND:
        return "few"
    early, late = mean_of(losses[: len(losses) // 2]), mean_of(losses[len(losses) // 2 :])
    change = (late.loss or 0.0) - (early.loss or 0.0)
    if abs(change) <= math.hypot(early.margin or 0.0, late.margin or 0.0):
        return "level"
    return "better" if change < 0 else "worse"
