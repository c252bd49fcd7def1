"""A player's record over many games, with no conclusion drawn from too little."""

import math
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from tysiac.cards import ACES, PACK, SUITS, married_suits
from tysiac.deal import Deal
from tysiac.protocol.statistics import Count, Facts, Mean
from tysiac.scoring import Ending

STAGES = ("auction", "gifts", "contract", "cards")
ENOUGH_DECISIONS = 30
"""The fewest decisions that a mean loss is shown for."""
ENOUGH_FOR_TREND = 200
ENOUGH_DEALS = 30
MOST_PERIODS = 12
Z95 = 1.96


class DealFacts(NamedTuple):
    """One seat's share of a finished deal. These are stored, so their order must stay."""

    cards: int
    aces: int
    marriages: int
    contracts: int
    made: int


def deal_facts(deal: Deal, seat: int, *, own_play: bool = True) -> DealFacts:
    """A contract counts only if the player made all of the seat's moves."""
    assert deal.result is not None
    outcome, hand = deal.result.outcome, deal.dealt[seat]
    bidder = own_play and outcome.bidder == seat and outcome.ending is not Ending.REDEAL
    aces, marriages = sum(card in ACES for card in hand), len(married_suits(hand))
    return DealFacts(len(hand), aces, marriages, int(bidder), int(bidder and outcome.made))


def facts_of(deals: Sequence[DealFacts]) -> Facts:
    sizes = Counter(deal.cards for deal in deals)
    return Facts(
        deals=len(deals),
        hands=len(deals) - sizes[0],
        contracts=sum(deal.contracts for deal in deals),
        made=sum(deal.made for deal in deals),
        aces=_count(sum(deal.aces for deal in deals), sizes, 1),
        marriages=_count(sum(deal.marriages for deal in deals), sizes, 2),
    )


def _count(dealt: int, hand_sizes: Counter[int], cards: int) -> Count:
    """Set what some hands held against chance, for a holding of `cards` that each suit has."""
    expected = variance = 0.0
    suits = len(SUITS)
    for size, hands in hand_sizes.items():
        one, two = (math.comb(size, n) / math.comb(len(PACK), n) for n in (cards, 2 * cards))
        mean = suits * one
        expected += hands * mean
        variance += hands * (mean + suits * (suits - 1) * two - mean**2)
    return Count(dealt, expected, variance)


def luck(count: Count, hands: int) -> str:
    """Say `few`, `usual`, `high` or `low`: whether a count is outside chance's 95% range."""
    if hands < ENOUGH_DEALS:
        return "few"
    if abs(count.dealt - count.expected) <= Z95 * math.sqrt(count.variance):
        return "usual"
    return "high" if count.dealt > count.expected else "low"


def mean_of(losses: Sequence[float]) -> Mean:
    count = len(losses)
    if count < ENOUGH_DECISIONS:
        return Mean(count)
    mean = sum(losses) / count
    variance = math.dist(losses, [mean] * count) ** 2 / (count - 1)
    return Mean(count, mean, Z95 * math.sqrt(variance / count))


def over_time(games: Sequence[tuple[float, Sequence[float]]]) -> list[tuple[float, Mean]]:
    """Pool games, given as (when, losses) oldest first, into periods large enough to show."""
    least = max(ENOUGH_DECISIONS, sum(len(losses) for _, losses in games) / MOST_PERIODS)
    periods: list[tuple[float, list[float]]] = []
    for when, losses in games:
        if periods and len(periods[-1][1]) < least:
            periods[-1][1].extend(losses)
            periods[-1] = when, periods[-1][1]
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
