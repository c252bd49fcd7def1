"""What a player should work on, and how their play compares with the computer's levels."""

import math
from collections import defaultdict
from collections.abc import Sequence

from tysiac.coach.statistics import Z95
from tysiac.protocol.statistics import Mean, Placement, Slip, ThemeCost

LEVEL_LOSSES = {"beginner": 4.94, "casual": 2.40, "club": 1.40, "expert": 0.79, "master": 0.35}
"""Points lost per decision. docs/developing/benchmarks.md says how to measure them again."""

ENOUGH_TO_PLACE = 200
PLACED_BY = 1000
"""How many of the latest decisions count, so that a player who improves moves up."""
ENOUGH_SLIPS = 3
ENOUGH_SLIPS_FOR_TREND = 10
MOST_THEMES = MOST_EXAMPLES = 3

DealSlips = Sequence[tuple[str, Slip]]
"""A deal's marked decisions, each with its theme."""


def placement(deals: Sequence[Sequence[float]]) -> Placement | None:
    """Place a player by the losses of each deal, oldest first."""
    latest, count = [], 0
    for losses in reversed(deals):
        if count >= PLACED_BY:
            break
        latest.append(losses)
        count += len(losses)
    if count < ENOUGH_TO_PLACE:
        return None
    mean = sum(map(sum, latest)) / count
    # A deal's mistakes come together, so the deal is the unit, as it is for the levels.
    margin = Z95 * math.hypot(*(sum(losses) - mean * len(losses) for losses in latest)) / count
    return {
        "mean": Mean(count, mean, margin),
        "level": _nearest(mean),
        "weakest": _nearest(mean + margin),
        "strongest": _nearest(mean - margin),
        "levels": LEVEL_LOSSES,
    }


def _nearest(loss: float) -> str:
    return min(LEVEL_LOSSES, key=lambda level: abs(LEVEL_LOSSES[level] - loss))


def costliest_themes(deals: Sequence[DealSlips]) -> list[ThemeCost]:
    """Of the mistakes that recur in these deals, oldest first. One blunder is not a habit."""
    by_theme: dict[str, list[tuple[int, Slip]]] = defaultdict(list)
    for number, slips in enumerate(deals):
        for theme, slip in slips:
            by_theme[theme].append((number, slip))
    costs = [
        _cost(theme, slips, len(deals))
        for theme, slips in by_theme.items()
        if len(slips) >= ENOUGH_SLIPS
    ]
    return sorted(costs, key=lambda cost: -cost["loss"])[:MOST_THEMES]


def _cost(theme: str, numbered: list[tuple[int, Slip]], deals: int) -> ThemeCost:
    slips = [slip for _, slip in numbered]
    later = sum(number >= deals // 2 for number, _ in numbered)
    # A player remembers a recent deal, and learns most from a costly one.
    recent = slips[-3 * MOST_EXAMPLES :]
    return {
        "theme": theme,
        "slips": len(slips),
        "loss": sum(slip["loss"] for slip in slips),
        "examples": sorted(recent, key=lambda slip: -slip["loss"])[:MOST_EXAMPLES],
        "halves": (len(slips) - later, later),
        "trend": _trend(len(slips) - later, later),
    }


def _trend(earlier: int, later: int) -> str:
    """With no change, each slip is as likely to fall in one half as in the other."""
    if earlier + later < ENOUGH_SLIPS_FOR_TREND:
        return "few"
    if abs(later - earlier) - 1 <= Z95 * math.sqrt(earlier + later):
        return "level"
    return "better" if later < earlier else "worse"
