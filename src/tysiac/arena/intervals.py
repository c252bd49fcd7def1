"""95% confidence intervals."""

import math
from collections.abc import Sequence
from typing import TypedDict

_Z = 1.959964
_STUDENT = (12.706, 4.303, 3.182, 2.776)  # Where the series below is too rough.


class Estimate(TypedDict):
    """A measured value and its interval, which one observation is too few to give."""

    value: float
    low: float | None
    high: float | None


def ratio(pairs: Sequence[tuple[float, float]]) -> Estimate | None:
    """The sum of the first members over the sum of the second, each pair being independent.

    Deals that share their cards are not independent, so they go into one pair.
    """
    weight = sum(below for _, below in pairs)
    if not weight:
        return None
    value = math.fsum(above for above, _ in pairs) / weight
    count = len(pairs)
    if count < 2:
        return Estimate(value=value, low=None, high=None)
    squares = math.fsum((above - value * below) ** 2 for above, below in pairs)
    margin = _student(count - 1) * math.sqrt(squares * count / (count - 1)) / weight
    return Estimate(value=value, low=value - margin, high=value + margin)


def share(hits: int, tries: int) -> Estimate | None:
    """Wilson's interval, which stays honest near none and near all."""
    if not tries:
        return None
    middle = (hits + _Z**2 / 2) / (tries + _Z**2)
    margin = _Z * math.sqrt(hits * (tries - hits) / tries + _Z**2 / 4) / (tries + _Z**2)
    low, high = max(0.0, middle - margin), min(1.0, middle + margin)
    return Estimate(value=hits / tries, low=low, high=high)


def _student(freedom: int) -> float:
    if freedom <= len(_STUDENT):
        return _STUDENT[freedom - 1]
    first = (_Z**3 + _Z) / 4
    second = (5 * _Z**5 + 16 * _Z**3 + 3 * _Z) / 96
    third = (3 * _Z**7 + 19 * _Z**5 + 17 * _Z**3 - 15 * _Z) / 384
    return _Z + first / freedom + second / freedom**2 + third / freedom**3
