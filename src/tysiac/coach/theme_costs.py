"""What a player should work on: the themes that have cost them the most."""

import math
from collections import defaultdict
from collections.abc import Sequence

from tysiac.coach.statistics import Z95
from tysiac.protocol.statistics import Slip, ThemeCost

ENOUGH_SLIPS = 3
ENOUGH_SLIPS_FOR_TREND = 10
MOST_THEMES = MOST_EXAMPLES = 3

DealSlips = Sequence[tuple[str, Slip]]
"""A deal's marked decisions, each with its theme."""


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
