"""A player's rating: what their recent decisions lost, on the scale of the opponents' ratings."""

import math
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from tysiac.bots.ratings import RATINGS
from tysiac.formats.grades import Graded
from tysiac.formats.themes import Theme
from tysiac.rules import Rules

FIRST_DEALS = 3
PROVISIONAL_DEALS = 20
WINDOW = 150
"""A deal's weight falls evenly to nothing over this many later deals."""

LEVEL_FAULTS = {"beginner": 0.514, "casual": 0.36, "club": 0.288, "expert": 0.182, "master": 0.092}
"""Each level's mean `fault` a decision, from `tools.benchmarks.rating --seed 501`."""

# A few deals without a slip prove little, so at first some of a beginner's decisions are mixed in.
_ASSUMED_DECISIONS = 14


class Faults(NamedTuple):
    """One deal's decisions, summed."""

    decisions: int
    total: float


class Leeway(NamedTuple):
    """Some rules leave more room to err. This turns the levels' standard faults into theirs."""

    times: float = 1.0
    plus: float = 0.0


LEEWAYS = {
    "standard": Leeway(),
    "polish": Leeway(plus=0.06),
    "russian": Leeway(plus=0.09),
    "ukrainian": Leeway(plus=0.065),
    "two": Leeway(times=1.76),
}


def leeway_of(rules: Rules) -> Leeway:
    return LEEWAYS["two" if rules.players == 2 else rules.nearest_preset()[0]]


def fault(loss: float) -> float:
    """How often a player errs says more than how dearly, which is mostly up to the deal."""
    return math.log1p(max(loss, 0.0))


def rated_losses(deal: Sequence[Graded]) -> list[float]:
    """Playing on where conceding would pay is good manners, which the opponents have too.

    A needless concession has the same theme and does count. It is the deal's last decision.
    """
    return [
        loss
        for place, (_, _, loss, *theme) in enumerate(deal, 1)
        if Theme.WHEN_TO_CONCEDE not in theme or place == len(deal)
    ]


def faults_of(losses: Sequence[float], leeway: Leeway = LEEWAYS["standard"]) -> Faults:
    """As they would be under the standard rules."""
    total = math.fsum(fault(loss) for loss in losses if loss)
    return Faults(len(losses), (total - leeway.plus * len(losses)) / leeway.times)


def rating(deals: Sequence[Faults]) -> int | None:
    """Rate a player by their deals, oldest first."""
    if len(deals) < FIRST_DEALS:
        return None
    decisions = total = 0.0
    for age, deal in enumerate(reversed(deals[-WINDOW:])):
        weight = 1 - age / WINDOW
        decisions += weight * deal.decisions
        total += weight * deal.total
    assumed = _ASSUMED_DECISIONS * max(1 - len(deals) / PROVISIONAL_DEALS, 0)
    cautious = (total + assumed * LEVEL_FAULTS["beginner"]) / (decisions + assumed)
    return round(on_scale(max(cautious, total / decisions)))


def on_scale(mean_fault: float) -> float:
    """A line through the five levels, which goes on beyond both ends."""
    points = sorted((each, RATINGS[level].value) for level, each in LEVEL_FAULTS.items())
    worst, bottom = points[-1]
    if mean_fault > worst:
        # It nears zero ever more slowly, so that even a first game's rating has room to move.
        return bottom * worst / mean_fault
    (low, above), (high, below) = next(
        pair for pair in pairwise(points) if mean_fault <= pair[1][0]
    )
    return above + (below - above) * (mean_fault - low) / (high - low)


def nearest_opponent(value: int) -> str:
    return min(RATINGS, key=lambda opponent: abs(RATINGS[opponent].value - value))
