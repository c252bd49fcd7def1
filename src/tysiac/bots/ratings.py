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
    "beginner": Rating(829, 93),
    "gambler": Rating(1032, 72),
    "hoarder": Rating(1155, 57),
    "casual": Rating(1314, 43),
    "dreamer": Rating(1354, 41),
    "careful": Rating(1472, 42),
    "hasty": Rating(1565, 40),
    "club": Rating(1660, 44),
    "stubborn": Rating(1744, 53),
    "expert": Rating(1833, 59),
    "master": Rating(1944, 129),
    "champion": Rating(2100, 172),
}
