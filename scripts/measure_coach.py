"""Measures the coach: its speed, how it ranks the levels, and how well its marks hold."""

import argparse
import math
import random
import statistics
import time
from collections.abc import Iterator

from tysiac import Game, Move, Rules, View, shuffled
from tysiac.bots import LEVELS, Bot
from tysiac.bots.warmup import warm_up
from tysiac.coach.grades import MISTAKE, is_choice, judge
from tysiac.coach.hints import hint
from tysiac.coach.replay import positions
from tysiac.coach.review import review_deal
from tysiac.deal import Deal
from tysiac.view import view_of

Z95 = 1.96
# Another seed than a review's own, so that the larger look shares none of its luck.
CHECKING_SEED = 100


def played(level: str, count: int, seed: int, *, from_zero: bool = False) -> Iterator[Deal]:
    """Deals with a level in seat 0 against two `club` players, from whole games by default."""
    rng, game = random.Random(seed), Game(Rules())
    bots = [Bot(level, seed), Bot("club", seed + 1), Bot("club", seed + 2)]
    for number in range(count):
        if from_zero or game.winner is not None:
            game = Game(Rules(), dealer=number % 3)
        game = game.deal(shuffled(rng.getrandbits(32)))
        while game.turn is not None:
            game = game.play(bots[game.turn].choose(game.view(game.turn)))
        yield game.deals[-1]


def choices(deal: Deal) -> Iterator[tuple[View, Move]]:
    for position, move in positions(deal):
        if move and position.turn == 0 and is_choice(view := view_of(position, 0)):
            yield view, move


def speed(count: int, seed: int) -> None:
    deals = list(played("casual", count, seed))
    hints, reviews = [], []
    for deal in deals:
        for view, _ in choices(deal):
            start = time.perf_counter()
            hint(view)
            hints.append(time.perf_counter() - start)
        start = time.perf_counter()
        review_deal(deal, 0)
        reviews.append(time.perf_counter() - start)
    p95 = statistics.quantiles(hints, n=20)[-1]
    print(f"{len(hints)} hints: 95th percentile {p95:.2f} s, slowest {max(hints):.2f} s")
    print(f"one deal: mean {statistics.mean(reviews):.2f} s, slowest {max(reviews):.2f} s")
    print(f"{count} deals: {sum(reviews):.1f} s")


def levels(count: int, seed: int) -> None:
    """Every level gets the same cards. Intervals treat a deal, not a decision, as the unit."""
    below = None
    for level in LEVELS:
        deals = played(level, count, seed, from_zero=True)
        losses = [[judge(*choice).loss for choice in choices(deal)] for deal in deals]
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


def share(outcomes: list[bool]) -> str:
    """A proportion with Wilson's 95% interval."""
    hits, count = sum(outcomes), len(outcomes)
    if not count:
        return "none to count"
    middle = (hits + Z95**2 / 2) / (count + Z95**2)
    margin = Z95 * math.sqrt(hits * (count - hits) / count + Z95**2 / 4) / (count + Z95**2)
    return f"{hits} of {count}, {hits / count:.1%} ({middle - margin:.1%} to {middle + margin:.1%})"


MEASURES = {"speed": (speed, 25), "levels": (levels, 300), "marks": (marks, 300)}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("measure", nargs="?", choices=MEASURES, help="all three by default")
    parser.add_argument("--deals", type=int)
    parser.add_argument("--seed", type=int, default=2026)
    wanted = parser.parse_args()
    warm_up()
    for name in [wanted.measure] if wanted.measure else MEASURES:
        measure, deals = MEASURES[name]
        start = time.process_time()
        measure(wanted.deals or deals, wanted.seed)
        print(f"({name}: {time.process_time() - start:.0f} s of CPU)\n", flush=True)


if __name__ == "__main__":
    main()
