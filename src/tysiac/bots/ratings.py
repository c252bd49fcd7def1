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
    "beginner": Rating(829, 84),
    "gambler": Rating(1030, 65),
    "hoarder": Rating(1156, 51),
    "casual": Rating(1314, 39),
    "dreamer": Rating(1354, 36),
    "careful": Rating(1472, 37),
    "hasty": Rating(1565, 36),
    "club": Rating(1659, 38),
    "stubborn": Rating(1741, 46),
    "expert": Rating(1827, 50),
    "master": Rating(1962, 80),
    "champion": Rating(2090, 117),
}
