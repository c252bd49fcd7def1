"""Rates computer players in the person's seat, and finds how often their ratings are in order."""

import argparse
import itertools
import json
import random
import statistics
from bisect import bisect_left
from collections.abc import Sequence
from pathlib import Path
from typing import cast

from tools.benchmarks.coach import choices, played
from tysiac import Move, Rules, View
from tysiac.bots import LEVELS, OPPONENTS, Bot
from tysiac.bots.ratings import RATINGS
from tysiac.bots.warmup import warm_up
from tysiac.coach.grades import judge
from tysiac.coach.rating import Faults, faults_of, leeway_of, on_scale, rated_losses, rating
from tysiac.coach.replay import STAGES
from tysiac.formats.grades import Graded, Stage

RUNS = (20, 100)
"""The numbers of deals after which two players are compared."""
_RESAMPLES, _RUNS_EACH = 200, 100

Deals = Sequence[Faults]


def graded(player: str, rules: Rules, count: int, seed: int, journal: Path | None) -> Deals:
    """No two players get the same cards. Deals that the journal has are not graded again."""
    name = f"{player} {rules.changed_options()} {seed}"
    own_seed = random.Random(f"{player} {seed}").getrandbits(31)
    lines = journal.read_text().splitlines() if journal and journal.exists() else []
    losses = [each for whose, each in map(json.loads, lines) if whose == name][:count]
    deals = played(Bot(player, own_seed), rules, own_seed)
    for deal in itertools.islice(deals, len(losses), count) if len(losses) < count else ():
        losses.append(rated_losses([_graded(*choice) for choice in choices(deal)]))
        if journal:
            with journal.open("a") as file:
                print(json.dumps([name, losses[-1]]), file=file)
    leeway = leeway_of(rules)
    return [faults_of(each, leeway) for each in losses if each]


def _graded(view: View, move: Move) -> Graded:
    verdict = judge(view, move)
    return len(view.history), cast("Stage", STAGES[view.phase]), verdict.loss, verdict.theme


def mean_fault(deals: Deals) -> float:
    return sum(deal.total for deal in deals) / sum(deal.decisions for deal in deals)


def runs(deals: Deals, length: int, rng: random.Random) -> list[int]:
    """The ratings after some runs of deals, each drawn from these."""
    return sorted(rating(rng.choices(deals, k=length)) or 0 for _ in range(_RUNS_EACH))


def in_order(weaker: Sequence[int], stronger: Sequence[int]) -> float:
    """The share of pairs of sorted ratings in which the stronger's is higher. A tie is wrong."""
    return sum(bisect_left(weaker, each) for each in stronger) / (len(weaker) * len(stronger))


def interval(values: Sequence[float], form: str) -> str:
    cuts = statistics.quantiles(values, n=40)
    return f"({cuts[0]:{form}} to {cuts[-1]:{form}})"


def report(players: dict[str, Deals], seed: int) -> None:
    """The intervals come from drawing each player's deals again."""
    rng = random.Random(seed)
    drawn = {
        player: [rng.choices(deals, k=len(deals)) for _ in range(_RESAMPLES)]
        for player, deals in players.items()
    }
    for player, deals in players.items():
        mean, rated = mean_fault(deals), [on_scale(mean_fault(each)) for each in drawn[player]]
        print(
            f"{player:9} {len(deals)} deals, fault {mean:.3f}, rated {on_scale(mean):.0f}",
            f"{interval(rated, '.0f')}, by matches {RATINGS[player].value}",
        )
    for length in RUNS:
        rated_runs = {
            player: [runs(each, length, rng) for each in drawn[player]] for player in drawn
        }
        for weaker, stronger in itertools.combinations(players, 2):
            shares = list(map(in_order, rated_runs[weaker], rated_runs[stronger]))
            share = f"{statistics.mean(shares):.1%} {interval(shares, '.1%')}"
            print(f"after {length} deals, {stronger} is above {weaker}: {share}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--players", nargs="+", choices=OPPONENTS, default=LEVELS)
    parser.add_argument("--rules", default="standard", help="a preset")
    parser.add_argument("--seats", type=int, default=3)
    parser.add_argument("--count", type=int, default=600, help="of deals for each player")
    parser.add_argument("--seed", type=int, default=2027)
    parser.add_argument("--journal", type=Path, help="keeps the losses, so that a run can resume")
    wanted = parser.parse_args()
    warm_up()
    rules = Rules.preset(wanted.rules, players=wanted.seats)
    setup = rules, wanted.count, wanted.seed, wanted.journal
    report({player: graded(player, *setup) for player in wanted.players}, wanted.seed)


if __name__ == "__main__":
    main()
