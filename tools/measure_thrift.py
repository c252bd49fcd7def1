"""Show whether a level's way of conceding, and its bids on nothing, win it games.

The network plays whole games against `club`, and the level is asked wherever a habit could show.
If it does, the level finishes the deal twice: after its own move, and after the other one. The
network then plays the rest of the game many times from both results. It prints the figures of
the table in docs/benchmarks.md.
"""

import argparse
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from itertools import count

from tools.measure_rules import edge, games_won
from tysiac import Game, Move, Rules, View, shuffled
from tysiac.arena.intervals import ratio
from tysiac.bots import Bot
from tysiac.bots.bot import SEARCHING
from tysiac.bots.kernels import Knowledge, policy_losses
from tysiac.bots.network_player import NetworkPlayer
from tysiac.bots.search.conceding import may_pass_with_nothing
from tysiac.deal import Deal
from tysiac.moves import CONCEDE, PASS, Kind
from tysiac.view import view_of

GAMES = 50  # from each result
_CLOSE = 20  # points by which the network prefers playing on, on about the worst hands


@dataclass(frozen=True)
class Habit:
    """Where a habit could show, the kind of move that shows it, and the move to compare with."""

    arises: Callable[[View], bool]
    kind: Kind
    instead: Callable[[Bot, View], Move]


def _club_plays_on(view: View) -> bool:
    return CONCEDE in view.legal_moves and Bot("club", 0).choose(view) != CONCEDE


def _nearly_hopeless(view: View) -> bool:
    return CONCEDE in view.legal_moves and policy_losses(Knowledge(view), 1)[CONCEDE] < _CLOSE


def play_on(bot: Bot, view: View) -> Move:
    """Return the move that a level would make if there were no conceding."""
    rules = replace(view.rules, concede="no", concede_fine=False)
    legal = tuple(move for move in view.legal_moves if move != CONCEDE)
    return bot.choose(replace(view, rules=rules, legal_moves=legal))


HABITS = {
    "concedes": Habit(_club_plays_on, Kind.CONCEDE, play_on),
    "bids": Habit(may_pass_with_nothing, Kind.BID, lambda _bot, _view: PASS),
    "plays": Habit(_nearly_hopeless, Kind.GIVE, lambda _bot, _view: CONCEDE),
}
# How many deals each row takes. The smaller the gain, the more it needs.
ROWS = {"polish:concedes": 80, "russian:plays": 50, "polish:bids": 200, "ukrainian:concedes": 200}


def turns(rules: Rules, seed: int) -> Iterator[list[Deal]]:
    """Play game after game, and yield for each deal the positions with the network on turn."""
    club, network, seeds = Bot("club", seed), NetworkPlayer(), count(seed << 20)
    for number in count():
        game, seat = Game(rules), number % rules.players
        while game.winner is None:
            game, own = game.deal(shuffled(next(seeds))), []
            while game.turn is not None:
                view = game.view(game.turn)
                if game.turn == seat and len(view.legal_moves) > 1:
                    own.append(game.deals[-1])
                    game = game.play(network.choose(view, seed))
                else:
                    game = game.play(club.choose(view))
            yield own


def finished(deal: Deal, seat: int, bot: Bot) -> Deal:
    """Play a deal out, with `club` in the other seats."""
    club = Bot("club", bot.seed)
    while deal.turn is not None:
        deal = deal.play((bot if deal.turn == seat else club).choose(view_of(deal, deal.turn)))
    return deal


def gain(deal: Deal, habit: Habit, bot: Bot) -> tuple[float, float] | None:
    """Return what a habit gains in edge and in percentage points of games won, if it shows."""
    seat = deal.turn or 0
    view = view_of(deal, seat)
    if not habit.arises(view) or (move := bot.choose(view)).kind is not habit.kind:
        return None
    own, other = (finished(deal.play(each), seat, bot) for each in (move, habit.instead(bot, view)))
    won = games_won(own, seat, bot.seed, GAMES) - games_won(other, seat, bot.seed, GAMES)
    return edge(own, seat) - edge(other, seat), 100 * won


def row(level: str, name: str, size: int, seed: int) -> str:
    """Measure one habit under one preset, on ``size`` deals in which it shows."""
    preset, habit = name.split(":")
    found: list[list[tuple[float, float]]] = []
    deals = enumerate(turns(Rules.preset(preset), seed), 1)
    while len(found) < size:
        played, positions = next(deals)
        bot = Bot(level, (seed << 20) + played)
        if gains := [each for deal in positions if (each := gain(deal, HABITS[habit], bot))]:
            found.append(gains)
    cells = [f"`{level}`", preset, habit, f"{size} of {played:,}"]
    for measure in range(2):
        # Two bids in one deal share their cards, so they are one observation.
        mean = ratio([(sum(each[measure] for each in gains), len(gains)) for gains in found])
        assert mean
        assert mean["high"] is not None
        cells.append(f"{mean['value']:+.1f} ± {mean['high'] - mean['value']:.1f}")
    return f"| {' | '.join(cells)} |"


def main() -> None:
    """Measure the named habits, or all."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", metavar="PRESET:HABIT", help=", ".join(ROWS))
    parser.add_argument("--level", choices=SEARCHING, help="the default is both")
    parser.add_argument("--deals", type=int, help="in which the habit shows")
    parser.add_argument("--seed", type=int, default=2027)
    args = parser.parse_args()
    if unknown := set(args.names) - set(ROWS):
        parser.error(f"unknown row: {', '.join(sorted(unknown))}")
    if args.deals is not None and args.deals < 2:
        parser.error("an interval needs at least 2 deals")
    for level in [args.level] if args.level else SEARCHING:
        for name in args.names or ROWS:
            print(row(level, name, args.deals or ROWS[name], args.seed), flush=True)


if __name__ == "__main__":
    main()
