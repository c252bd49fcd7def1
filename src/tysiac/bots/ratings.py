"""How strong each opponent is. `python -m tools.benchmarks.ratings` measures these figures."""

from typing import NamedTuple

PER_POINT = 40
"""The difference in rating that an edge of one point a deal makes."""
MEAN = 1500
"""The mean rating of the twelve."""


class Rating(NamedTuple):
    """A rating, and half the width of its 95% interval."""

    value: int
    margin: int


RATINGS: dict[str, Rating] = {
    "beginner": Rating(826, 86),
    "gambler": Rating(1028, 66),
    "hoarder": Rating(1154, 52),
    "casual": Rating(1312, 39),
    "dreamer": Rating(1352, 36),
    "careful": Rating(1470, 38),
    "hasty": Rating(1562, 36),
    "club": Rating(1657, 39),
    "stubborn": Rating(1737, 47),
    "expert": Rating(1822, 51),
    "master": Rating(1969, 77),
    "champion": Rating(2111, 109),
}
