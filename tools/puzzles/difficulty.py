"""How hard a puzzle is, from how the computer's levels fare in it."""

from collections.abc import Sequence
from statistics import fmean

from tysiac import Move, View
from tysiac.bots import Bot
from tysiac.bots.search.analysis import analyse
from tysiac.coach.why.comparison import Comparison

EASIEST, LEVEL_STEP = 650, 300
TRIVIAL = EASIEST + LEVEL_STEP
"""Below this, not even one level's tries all fail."""
EASY = TRIVIAL + LEVEL_STEP // 4
FINE_POINT = 1400
"""The least for a puzzle that turns on a few percent, which a network sees and a person cannot."""
FEW, KEPT = 0.05, 0.8
TRIES = {"beginner": 4, "casual": 4, "club": 4, "expert": 4, "master": 2}


def difficulty(view: View, accepted: Sequence[Move], tempting: Move) -> int:
    """Each level that always fails adds one step."""
    failures = sum(
        fmean(Bot(level, seed).choose(view) not in accepted for seed in range(tries))
        for level, tries in TRIES.items()
    )
    rating = round(EASIEST + LEVEL_STEP * failures)
    return max(rating, FINE_POINT) if is_fine_point(view, accepted[0], tempting) else rating


def is_fine_point(view: View, best: Move, wrong: Move) -> bool:
    """Whether much of the gain goes when the few layouts at either extreme are left out."""
    gaps = sorted(Comparison(view, analyse(view, only=(best, wrong)), best, wrong).gaps)
    few = round(FEW * len(gaps))
    return fmean(gaps[few : len(gaps) - few]) < KEPT * abs(fmean(gaps))
