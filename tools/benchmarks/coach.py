"""Times the coach."""

import argparse
import itertools
import random
import statistics
import time
from collections.abc import Iterator

from tysiac import Game, Move, Rules, View, shuffled
from tysiac.bots import Bot
from tysiac.bots.bot import Player
from tysiac.bots.warmup import warm_up
from tysiac.coach.hints import hint, is_choice
from tysiac.coach.replay import positions
from tysiac.coach.review import review_deal
from tysiac.deal import Deal
from tysiac.view import view_of


def played(player: Player, rules: Rules, seed: int) -> Iterator[Deal]:
    """The deals of whole games, with a player in seat 0 against `club` players."""
    rng, game = random.Random(seed), Game(rules)
    bots = [player, *(Bot("club", seed + seat) for seat in range(1, rules.players))]
    for number in itertools.count():
        if game.winner is not None:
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
    deals = list(itertools.islice(played(Bot("casual", seed), Rules(), seed), count))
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


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--count", type=int, default=25, help="of deals")
    parser.add_argument("--seed", type=int, default=2026)
    wanted = parser.parse_args()
    warm_up()
    speed(wanted.count, wanted.seed)


if __name__ == "__main__":
    main()
