"""How strong each opponent is. `python -m tools.benchmarks.ratings` measures these figures."""

from typing import NamedTuple

PER_POINT = 40
"""The difference in rating that an edge of one point a deal makes."""
MEAN = 1600
"""The mean rating of the twelve."""


class Rating(NamedTuple):
    """A rating, and half the width of its 95% interval."""

    value: int
    margin: int


RATINGS: dict[str, Rating] = {
    "beginner": Rating(800, 100),
    "gambler": Rating(1000, 100),
    "hoarder": Rating(1200, 100),
    "casual": Rating(1400, 100),
    "dreamer": Rating(1500, 100),
    "careful": Rating(1580, 100),
    "hasty": Rating(1660, 100),
    "club": Rating(1740, 100),
    "stubborn": Rating(1800, 100),
    "expert": Rating(1860, 100),
    "master": Rating(1980, 100),
    "champion": Rating(2000, 100),
}
