"""Whether a habit is shown more often than a strong player's chances allow.

The test bets against the player being strong: its stake is multiplied by a likelihood ratio at
each chance. For a strong player that is a fair game, so by Ville's inequality the stake reaches
`_PROOF` with a probability of at most what was put in over `_PROOF`, however often one looks.
In 200 deals 1.5 is put in for each habit, so for all thirteen together that is under 2%.
"""

from collections.abc import Iterable, Sequence
from math import fsum

from tysiac.coach.noticing.spotting import Sighting

_ODDS = (4, 12, 40, 150)  # how many times a habit may multiply the odds of its move
_NEW = 1 / 400  # put in at each deal, so that a habit taken up late is found too
_PROOF = 1000
_MOST = 30 * _PROOF  # so that a habit that is dropped is soon forgotten


def is_proved(deals: Iterable[Sequence[Sighting]]) -> bool:
    """Tell whether one habit's sightings, deal by deal and oldest first, prove it as of now."""
    stakes = [1.0] * len(_ODDS)
    for seen in deals:
        if seen:
            stakes = [
                min((stake + _NEW) * _ratio(seen, odds), _MOST)
                for stake, odds in zip(stakes, _ODDS, strict=True)
            ]
    return fsum(stakes) / len(stakes) >= _PROOF


def _ratio(seen: Sequence[Sighting], odds: float) -> float:
    """Only up to its first showing, since one plan can repeat a move all through a deal."""
    ratio = 1.0
    for each in seen:
        ratio /= 1 + (odds - 1) * each.usual
        if each.shown:
            return ratio * odds
    return ratio
