"""Whether a habit is shown more often than a strong player would show it.

The test bets against the player being strong: a stake is multiplied by a likelihood ratio at each
chance. Against a strong player that is a fair game, so by Ville's inequality the stake reaches
`_PROOF` with a probability of at most what was put in over `_PROOF`, however often one looks.
In 200 deals at most 1.5 is put in for a habit, so for all thirteen together that is under 2%.
"""

from collections.abc import Iterable, Sequence
from itertools import product
from math import fsum, inf

from tysiac.coach.noticing.spotting import Sighting

# The stake is shared among guesses at the habit: the most points that the player will lose by it,
# and the share of the time that they have it.
_GUESSES = tuple(product((12, 25, 50, inf), (0.3, 0.85)))
_NEW = 1 / 400  # put in at each deal, so that a habit taken up late is found too
_PROOF = 1000
_MOST = 300 * _PROOF  # so that a habit that is dropped is soon forgotten


def is_proved(deals: Iterable[Sequence[Sighting]]) -> bool:
    """Tell whether one habit's sightings, deal by deal and oldest first, prove it as of now."""
    stakes, mean = [1.0] * len(_GUESSES), 1.0
    for seen in deals:
        stakes = [
            (stake + _NEW) * _ratio(seen, *guess)
            for stake, guess in zip(stakes, _GUESSES, strict=True)
        ]
        mean = fsum(stakes) / len(stakes)
        if mean > _MOST:
            stakes = [stake * _MOST / mean for stake in stakes]
    return mean >= _PROOF


def _ratio(seen: Sequence[Sighting], most: float, share: float) -> float:
    """Only up to its first showing, since one plan can repeat a move all through a deal."""
    ratio = 1.0
    for each in seen:
        if each.least <= most:
            ratio *= 1 - share + (share / each.usual if each.shown else 0)
        if each.shown:
            break
    return ratio
