"""Count each opponent's habit, and how often the other eleven do the same in the same positions."""

import argparse
from collections.abc import Callable, Iterable, Iterator
from itertools import count, cycle, islice
from statistics import median
from typing import NamedTuple

from tysiac import Game, Move, Rules, View, shuffled
from tysiac.arena.intervals import share
from tysiac.bots import OPPONENTS, Bot
from tysiac.cards import ACES, RANKS, married_suits
from tysiac.moves import PASS, Kind
from tysiac.rules import PRESETS


class Sign(NamedTuple):
    """What shows a habit. It is counted where a player is free to do it or not."""

    words: str
    done: Callable[[View, Move], bool]
    when: Callable[[View], bool]

    def arises(self, view: View) -> bool:
        """Tell whether the view is one to count."""
        return self.when(view) and len({self.done(view, move) for move in view.legal_moves}) > 1


def _aces(view: View) -> int:
    return sum(card in ACES for card in view.hand)


def _calling(view: View, *, married: bool) -> bool:
    return PASS in view.legal_moves and bool(married_suits(view.hand)) == married


def _leading(view: View) -> bool:
    return view.phase == "play" and not view.trick


def _bids(_view: View, move: Move) -> bool:
    return move.kind is Kind.BID


def _plays_ace(_view: View, move: Move) -> bool:
    return move.kind in (Kind.CARD, Kind.MARRIAGE) and move.card in ACES


def _keeps_aces(view: View, move: Move) -> bool:
    return not _plays_ace(view, move)


def _raises(view: View, move: Move) -> bool:
    return move.kind is Kind.CONTRACT and move.number > view.bid


def _trumps_are_out(view: View) -> bool:
    seen = (*view.hand, *(card for trick in view.tricks for _, card in trick.plays))
    return view.trumps is not None and sum(card.suit is view.trumps for card in seen) < len(RANKS)


def _risks_a_high_card(view: View, move: Move) -> bool:
    return move.kind is Kind.CARD and move.card.suit is not view.trumps and move.card.points >= 10


def _repeats_the_suit(view: View, move: Move) -> bool:
    return move.kind is Kind.CARD and move.card.suit is view.tricks[-1].plays[0][1].suit


SIGNS = {
    "beginner": Sign("declares when it can", lambda _, move: move.kind is Kind.MARRIAGE, _leading),
    "gambler": Sign("bids with no marriage", _bids, lambda view: _calling(view, married=False)),
    "hoarder": Sign("keeps an ace that it could play", _keeps_aces, lambda v: v.phase == "play"),
    "casual": Sign(
        "passes with a marriage",
        lambda _, move: move == PASS,
        lambda view: _calling(view, married=True),
    ),
    "dreamer": Sign(
        "leads a side ace or ten while trumps are out",
        _risks_a_high_card,
        lambda view: _leading(view) and _trumps_are_out(view),
    ),
    "careful": Sign(
        "leaves the contract at the bid with a marriage",
        lambda view, move: not _raises(view, move),
        lambda view: view.phase == "contract" and bool(married_suits(view.hand)),
    ),
    "hasty": Sign("leads an ace when it can", _plays_ace, _leading),
    "club": Sign(
        "bids with a marriage and no ace",
        _bids,
        lambda view: _calling(view, married=True) and not _aces(view),
    ),
    "stubborn": Sign(
        "leads the suit of the last trick again",
        _repeats_the_suit,
        lambda view: _leading(view) and bool(view.tricks),
    ),
    "expert": Sign("leads another card while it holds an ace", _keeps_aces, _leading),
    "master": Sign(
        "leads a nine or a jack as the bidder",
        lambda _, move: move.kind is Kind.CARD and move.card.points <= 2,
        lambda view: _leading(view) and view.seat == view.bidder,
    ),
    "champion": Sign(
        "bids with no marriage and at most one ace, where there is a bomba",
        _bids,
        lambda v: v.rules.concede == "bomba" and _calling(v, married=False) and _aces(v) <= 1,
    ),
}


def choices(seed: int) -> Iterator[View]:
    """Yield the positions of game after game between `club` players, under each preset in turn."""
    bot, seeds = Bot("club", seed), count(seed << 20)
    for name in cycle(PRESETS):
        game = Game(Rules.preset(name))
        while game.winner is None:
            game = game.deal(shuffled(next(seeds)))
            while game.turn is not None:
                yield (view := game.view(game.turn))
                game = game.play(bot.choose(view))


def occasions(sign: Sign, views: Iterable[View], most: int) -> list[View]:
    """Return the first views in which the sign arises."""
    return list(islice(filter(sign.arises, views), most))


def times(opponent: str, sign: Sign, views: Iterable[View]) -> int:
    """Count the views in which an opponent shows the sign."""
    return sum(sign.done(view, Bot(opponent, seed).choose(view)) for seed, view in enumerate(views))


def main() -> None:
    """Print each habit's rate, the median of the others' rates, and everyone's."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("habits", nargs="*", default=OPPONENTS, metavar="OPPONENT")
    parser.add_argument("--count", type=int, default=200, help="positions for each habit")
    parser.add_argument("--seed", type=int, default=2027)
    args = parser.parse_args()
    if unknown := set(args.habits) - set(OPPONENTS):
        parser.error(f"unknown opponent: {', '.join(sorted(unknown))}")
    for owner in args.habits:
        sign = SIGNS[owner]
        views = occasions(sign, choices(args.seed), args.count)
        counts = {each: times(each, sign, views) for each in OPPONENTS}
        own = share(counts[owner], len(views))
        assert own is not None
        others = median(counts[each] for each in OPPONENTS if each != owner) / len(views)
        print(f"{owner} {sign.words}: {own['value']:.0%} ({own['low']:.0%} to {own['high']:.0%})")
        rates = (f"{each} {counts[each] / len(views):.0%}" for each in OPPONENTS)
        print(f"    the others' median {others:.0%}; {', '.join(rates)}", flush=True)


if __name__ == "__main__":
    main()
