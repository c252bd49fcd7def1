"""Show that `expert` does no worse for being told of a house rule than for not being told.

Both play the same deals against `club`, from totals that whole games reach and at which the rule
can matter. Where they end a deal differently, the network plays the rest of the game many times
from both results. It prints the rows of the table in docs/benchmarks.md.
"""

import argparse
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from itertools import count, islice
from statistics import fmean, stdev

import numpy as np

from training.selfplay import LONGEST_GAME, play_game
from tysiac import Game, Move, Rules, View, shuffled
from tysiac.auction import UNMARRIED_LIMIT
from tysiac.bots import Bot
from tysiac.bots.kernels.backends import prepared
from tysiac.bots.kernels.bindings.encoding import setting
from tysiac.bots.kernels.bindings.engine import engine_of, weights_for
from tysiac.bots.kernels.network.shapes import ODDS_SIZE
from tysiac.bots.kernels.rules.state import NOBODY, STATE
from tysiac.choices import Choices
from tysiac.deal import Deal
from tysiac.position import Position
from tysiac.rules import Value, option_text
from tysiac.view import view_of

GAMES = 100  # from each result


@dataclass(frozen=True)
class Trial:
    """A rule, the table that it is added to, and the deals in which it can matter to a seat."""

    value: Value
    table: Rules
    matters: Callable[[Deal, int], bool] = lambda _deal, _seat: True


def _on_barrel(deal: Deal, seat: int) -> bool:
    return deal.rules.on_barrel(deal.scores[seat])


def _golden(deal: Deal, _seat: int) -> bool:
    return deal.golden


def _poor_musik(deal: Deal, _seat: int) -> bool:
    return sum(card.points == 0 for card in deal.musiks[0]) >= 2


_POLISH, _RUSSIAN, _UKRAINIAN = map(Rules.preset, ("polish", "russian", "ukrainian"))
_GOLDEN = Rules.preset("russian", golden_round=True)
TRIALS = {
    "bid_limit": Trial("none", Rules()),
    "silence": Trial(True, _RUSSIAN, lambda deal, _: min(deal.scores) <= 0),
    "barrel_unopposed": Trial(True, _RUSSIAN, lambda deal, _: _on_barrel(deal, deal.active[0])),
    "dark_hides_musik": Trial(True, Rules(dark_bid=True), lambda deal, seat: deal.turn == seat),
    "golden_raise": Trial(False, _GOLDEN, lambda deal, seat: deal.golden and deal.turn == seat),
    "four_jacks": Trial(
        True, Rules(), lambda deal, seat: sum(card.points == 2 for card in deal.hands[seat]) == 4
    ),
    "musik_two_nines": Trial(True, Rules(), _poor_musik),
    "musik_redeal_at_100": Trial(True, Rules(musik_two_nines=True), _poor_musik),
    "concede": Trial("bomba_60", Rules()),
    "concede_limit": Trial(1, _POLISH),
    "concede_fine": Trial(True, Rules.preset("ukrainian", concede_fine=False)),
    "concede_on_barrel": Trial(True, _UKRAINIAN, _on_barrel),
    "round_bidder": Trial(True, Rules()),
    "five_rounds_down": Trial(True, Rules()),
    "fine": Trial(100, _RUSSIAN),
    "bolt_for": Trial("no_points", _RUSSIAN),
    "bidder_bolts": Trial(True, _RUSSIAN),
    "double_bolts": Trial(True, _GOLDEN, _golden),
    "reset_minus_555": Trial(False, _RUSSIAN, lambda deal, _: -700 < min(deal.scores) < -300),
    "barrel_free_misses": Trial(True, _RUSSIAN, _on_barrel),
    "barrel_counts": Trial("contracts", _RUSSIAN, _on_barrel),
    "golden_wipe": Trial(True, _GOLDEN, _golden),
    "sitter_scores": Trial("nothing", Rules(players=4)),
}


def deals(rules: Rules, trial: Trial, seed: int) -> Iterator[tuple[Deal, int]]:
    """Yield fresh deals in which the rule can matter, each with the seat to play it from."""
    club, game, seeds = Bot("club", seed), Game(rules), count(seed << 20)
    while True:
        game = game if game.winner is None else Game(rules)
        for _ in range(3):
            deal = game.deal(shuffled(next(seeds))).deals[-1]
            if seats := [seat for seat in deal.active if trial.matters(deal, seat)]:
                yield deal, seats[next(seeds) % len(seats)]
        game = game.deal(shuffled(next(seeds)))
        while game.turn is not None:
            game = game.play(club.choose(game.view(game.turn)))


def untold(expert: Bot, view: View, table: Rules) -> Move:
    """Return the move that it would make without the rule, unless the rule forbids that."""
    if (
        table.bid_limit != view.rules.bid_limit
        and max(view.bid, view.contract or 0) > UNMARRIED_LIMIT
    ):
        return expert.choose(view)  # Without the rule, no layout may fit the auction.
    believed = replace(view, rules=table)
    legal = Choices(believed, view.seat, view.hand, view.musik).legal()
    move = expert.choose(replace(believed, legal_moves=legal))
    return move if move in view.legal_moves else expert.choose(view)


def both_ends(deal: Deal, seat: int, table: Rules, seed: int) -> tuple[Deal, Deal]:
    """Play a deal out with the seat told of the rule, and with it not told."""
    club, expert = Bot("club", seed), Bot("expert", seed)
    ends = []
    for choose in (expert.choose, lambda view: untold(expert, view, table)):
        now = deal
        while now.turn is not None:
            now = now.play((choose if now.turn == seat else club.choose)(view_of(now, now.turn)))
        ends.append(now)
    return ends[0], ends[1]


def edge(deal: Position, seat: int) -> float:
    """Return a seat's score for a finished deal, less the mean of the others'."""
    assert deal.result
    gains = [line.change for line in deal.result.lines]
    return gains[seat] - (sum(gains) - gains[seat]) / (len(gains) - 1)


def games_won(deal: Position, seat: int, seed: int, games: int = GAMES) -> float:
    """Return the share of games that a seat wins, when the network plays on from a deal's end."""
    assert deal.result
    if deal.result.winner is not None:
        return deal.result.winner == seat
    players, scored = deal.rules.players, deal.result.outcome.ending != "redeal"
    dealer = (deal.dealer + scored) % players
    start = prepared(setting(deal.rules, deal.result.standings, dealer, deal.number + scored))
    seen, labels = np.zeros(LONGEST_GAME, STATE), np.zeros((LONGEST_GAME, 4), np.float32)
    features, won = np.zeros((LONGEST_GAME, 4, ODDS_SIZE), np.float32), 0
    for number in range(games):
        states, rng = start.copy(), np.array([seed * games + number])
        played = play_game(states, engine_of(weights_for(players)), rng, seen, features, labels)
        place = states["winner"][0]
        won += place != NOBODY and (dealer + played + place) % players == seat
    return won / games


def row(name: str, size: int, seed: int) -> str:
    """Measure one rule."""
    trial = TRIALS[name]
    rules = Rules(**trial.table.options() | {name: trial.value})
    edges, chances = [], []
    for number, (deal, seat) in enumerate(islice(deals(rules, trial, seed), size)):
        told, other = both_ends(deal, seat, trial.table, seed + number)
        edges.append(edge(told, seat) - edge(other, seat))
        alike = told.result and other.result and told.result.standings == other.result.standings
        won = 0 if alike else games_won(told, seat, number) - games_won(other, seat, number)
        chances.append(100 * won)
    cells = [f"{fmean(x):+.1f} ± {1.96 * stdev(x) / size**0.5:.1f}" for x in (edges, chances)]
    return f"| `{name}={option_text(trial.value)}` | {' | '.join(cells)} |"


def main() -> None:
    """Measure the named rules, or all."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", metavar="OPTION", help=", ".join(TRIALS))
    parser.add_argument("--deals", type=int, default=150)
    parser.add_argument("--seed", type=int, default=2027)
    args = parser.parse_args()
    if unknown := set(args.names) - set(TRIALS):
        parser.error(f"unknown option: {', '.join(sorted(unknown))}")
    for name in args.names or TRIALS:
        print(row(name, args.deals, args.seed), flush=True)


if __name__ == "__main__":
    main()
