"""Measure what `champion` gains by watching, paired with herself on the same fresh deals.

With no opponent named, it plays the matches of docs/developing/benchmarks.md. Each block of deals
is kept as it ends, so a stopped run goes on.
"""

import argparse
import hashlib
import json
import random
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from time import process_time

from tysiac import Game, Move, View, shuffled
from tysiac.arena.intervals import ratio
from tysiac.arena.match import Match
from tysiac.arena.players import maker
from tysiac.bots.bot import LEARNER, OPPONENTS, Bot, Player
from tysiac.bots.seeding import seed_for
from tysiac.bots.version import ENGINE_VERSION
from tysiac.position import Phase

SEED = 2027  # never used for tuning
MATCHES = (
    "beginner --watched 25 200 --deals 1200",
    "beginner --noise 0.15 --watched 200 --deals 500",
    "club --before beginner --watched 3 10 --deals 600",
    f"{' '.join(OPPONENTS[:-1])} --watched 5 --known --deals 100",
)
_BLOCK = 25  # deals, after which she watches afresh, so that no lucky history decides
_BEFORE = 200
_STRANGER = "nothing"

Deal = dict[str, tuple[float, float, int]]
"""By what she has watched: her edge, her seconds of thought, and her number of choices."""


@dataclass(frozen=True)
class Noisy:
    """Plays a share of its cards at random."""

    player: Player
    share: float

    def choose(self, view: View) -> Move | str:
        rng = random.Random(seed_for(0, view))
        if view.phase is Phase.PLAY and rng.random() < self.share:
            return rng.choice(view.legal_moves)
        return self.player.choose(view)


def dealt(match: Match, *purpose: str | int) -> Game:
    cards = shuffled(match.seed_for(*purpose))
    return Game(match.rules_in_force, dealer=match.seed_for("dealer", *purpose) % 3).deal(cards)


def history(match: Match, player: Player, deals: int, *purpose: str | int) -> list[View]:
    """Return deals that a player has played in every seat."""
    views = []
    for number in range(deals):
        game = dealt(match, *purpose, number)
        while game.turn is not None:
            game = game.play(player.choose(game.view(game.turn)))
        views.append(game.view(0))
    return views


def in_every_seat(start: Game, bot: Bot, others: Player) -> tuple[float, float, int]:
    edge, seconds, choices = 0.0, 0.0, 0
    for seat in range(3):
        game = start
        while game.turn is not None:
            view, started = game.view(game.turn), process_time()
            game = game.play((bot if view.seat == seat else others).choose(view))
            if view.seat == seat and len(view.legal_moves) > 1:
                seconds, choices = seconds + process_time() - started, choices + 1
        edge += (3 * game.scores[seat] - sum(game.scores)) / 2
    return edge / 3, seconds, choices


def block(args: argparse.Namespace, opponent: str, number: int) -> list[Deal]:
    match = Match(LEARNER, opponent, "deals", _BLOCK, seed=args.seed)
    seed = match.seed_for(opponent.rpartition(":")[2], number)
    others, bot = Noisy(maker(opponent)(seed), args.noise), Bot(LEARNER, seed)
    earlier = (
        history(match, maker(args.before)(seed), _BEFORE, "before", seed) if args.before else []
    )
    seen = history(match, others, max(args.watched), "watched", seed)
    bots = {f"{deals} deals": bot.having_watched(earlier + seen[:deals]) for deals in args.watched}
    if args.known:
        bots["known"] = bot.having_watched([], dict.fromkeys(range(3), opponent))
    starts = (dealt(match, "fresh", seed, deal) for deal in range(_BLOCK))
    bots = {_STRANGER: bot, **bots}
    return [{name: in_every_seat(game, bots[name], others) for name in bots} for game in starts]


def kept_block(args: argparse.Namespace, job: tuple[str, int]) -> list[Deal]:
    what = repr((job, args.watched, args.known, args.noise, args.before, args.seed)).encode()
    path = Path("runs", "learning", ENGINE_VERSION, f"{hashlib.sha256(what).hexdigest()[:16]}.json")
    if not path.exists():
        path.parent.mkdir(parents=True, exist_ok=True)
        path.with_suffix(".part").write_text(json.dumps(block(args, *job)))
        path.with_suffix(".part").rename(path)
    deals: list[Deal] = json.loads(path.read_text())
    return deals


def report(opponent: str, deals: list[Deal]) -> None:
    def pace(name: str) -> float:
        return sum(deal[name][1] for deal in deals) / sum(deal[name][2] for deal in deals)

    for name in list(deals[0])[1:]:
        gain = ratio([(deal[name][0] - deal[_STRANGER][0], 1) for deal in deals])
        assert gain is not None
        assert gain["high"] is not None
        figure = f"{gain['value']:+.1f} ± {gain['high'] - gain['value']:.1f}"
        slower = pace(name) / pace(_STRANGER)
        print(f"| {opponent} | {name} | {len(deals)} | {figure} | {slower:.2f} |", flush=True)


def measure(args: argparse.Namespace) -> None:
    every: list[Deal] = []
    with ProcessPoolExecutor(args.workers) as pool:
        for opponent in args.opponents:
            jobs = [(opponent, number) for number in range(-(-args.deals // _BLOCK))]
            deals = [deal for each in pool.map(partial(kept_block, args), jobs) for deal in each]
            report(opponent, deals)
            every += deals
    if len(args.opponents) > 1:
        report("all", every)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("opponents", nargs="*", help="as the arena names them")
    parser.add_argument("--watched", type=int, nargs="+", default=[200], metavar="DEALS")
    parser.add_argument("--known", action="store_true", help="also with the opponent's own model")
    parser.add_argument("--noise", type=float, default=0, help="the share of cards at random")
    parser.add_argument("--before", metavar="OPPONENT", help=f"watched first, for {_BEFORE} deals")
    parser.add_argument("--deals", type=int, default=1000)
    parser.add_argument("--seed", type=int, default=SEED)
    parser.add_argument("--workers", type=int)
    args = parser.parse_args()
    print("| Opponent | Watched | Deals | Gain | Time to decide, as a multiple |")
    if args.opponents:
        return measure(args)
    for match in MATCHES:
        print(match)
        measure(parser.parse_args(match.split(), argparse.Namespace(**vars(args))))
    return None


if __name__ == "__main__":
    main()
