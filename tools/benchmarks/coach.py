"""Times the coach, and finds what each level loses by its grades."""

import argparse
import math
import random
import statistics
import time
from collections.abc import Iterator
from functools import cache

from tysiac import Game, Move, Rules, View, shuffled
from tysiac.bots import LEVELS, Bot
from tysiac.bots.warmup import warm_up
from tysiac.coach.grades import compare
from tysiac.coach.hints import hint, is_choice, rank
from tysiac.coach.replay import positions
from tysiac.coach.review import review_deal
from tysiac.deal import Deal
from tysiac.view import view_of

Z95 = 1.96


def played(level: str, count: int, seed: int, *, from_zero: bool = False) -> Iterator[Deal]:
    """Deals with a level in seat 0 against `club` players, from whole games by default."""
    rules = Rules()
    rng, game = random.Random(seed), Game(rules)
    bots = [Bot(level, seed), *(Bot("club", seed + seat) for seat in range(1, rules.players))]
    for number in range(count):
        if from_zero or game.winner is not None:
            game = Game(rules, dealer=number % rules.players)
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


MEASURES = {"speed": (speed, 25, 2026), "levels": (levels, 200, 8)}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("measure", nargs="?", choices=MEASURES, help="all by default")
    parser.add_argument("--count", type=int, help="of deals")
    parser.add_argument("--seed", type=int)
    wanted = parser.parse_args()
    warm_up()
    for name in [wanted.measure] if wanted.measure else MEASURES:
        measure, count, seed = MEASURES[name]
        start = time.process_time()
        measure(wanted.count or count, seed if wanted.seed is None else wanted.seed)
        print(f"({name}: {time.process_time() - start:.0f} s of CPU)\n", flush=True)


if __name__ == "__main__":
    main()
