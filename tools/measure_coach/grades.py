"""The coach's speed, how its grades rank the levels, and how its marks hold."""

import math
import statistics
import time
from functools import cache

from tools.measure_coach.samples import CHECKING_SEED, Z95, choices, played, share
from tysiac import Move, View
from tysiac.bots import LEVELS
from tysiac.coach.grades import MISTAKE, compare, judge
from tysiac.coach.hints import hint, rank
from tysiac.coach.review import review_deal


def speed(count: int, seed: int) -> None:
    deals = list(played("casual", count, seed))
    hints, reviews = [], []
    for deal in deals:
        for view, _ in choices(deal):
            start = time.process_time()
            hint(view)
            hints.append(time.process_time() - start)
        start = time.process_time()
        review_deal(deal, 0)
        reviews.append(time.process_time() - start)
    p95 = statistics.quantiles(hints, n=20)[-1]
    print(f"{len(hints)} hints: 95th percentile {p95:.2f} s, slowest {max(hints):.2f} s")
    print(f"one deal: mean {statistics.mean(reviews):.2f} s, slowest {max(reviews):.2f} s")
    print(f"{count} deals: {sum(reviews):.1f} s")


@cache
def _starred(view: View) -> list[Move]:
    return rank(view).starred


@cache
def _loss(view: View, move: Move) -> float:
    """As `judge` finds it. The levels meet many of the same views, and each is searched once."""
    starred = _starred(view)
    return 0.0 if move in starred else compare(view, move, starred[0])[0].loss


def levels(count: int, seed: int) -> None:
    """Every level gets the same cards. Intervals treat a deal, not a decision, as the unit."""
    below = None
    for level in LEVELS:
        deals = played(level, count, seed, from_zero=True)
        losses = [[_loss(*choice) for choice in choices(deal)] for deal in deals]
        decisions = sum(map(len, losses))
        mean = sum(map(sum, losses)) / decisions
        shares = [(sum(deal) - mean * len(deal)) / decisions for deal in losses]
        line = f"{level:9} {decisions} decisions, loss {mean:.2f} ± {Z95 * math.hypot(*shares):.2f}"
        if below:
            paired = math.hypot(*(a - b for a, b in zip(below[1], shares, strict=True)))
            line += f", less than the level below by {below[0] - mean:.2f} ± {Z95 * paired:.2f}"
        print(line, flush=True)
        below = mean, shares


def marks(count: int, seed: int) -> None:
    pairs = [
        (judge(view, move), judge(view, move, budget=10, seed=CHECKING_SEED))
        for deal in played("casual", count, seed)
        for view, move in choices(deal)
    ]
    cleared = [not larger.grade.marked for usual, larger in pairs if usual.grade.marked]
    found = [usual.grade.marked for usual, larger in pairs if larger.loss >= MISTAKE]
    print(f"{count} deals, {len(pairs)} decisions")
    print(f"marks that ten times the budget clears: {share(cleared)}")
    print(f"its losses of {MISTAKE:.0f} points or more that were marked: {share(found)}")
