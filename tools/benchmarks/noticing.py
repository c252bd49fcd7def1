"""Count how often a planted habit is noticed, and how often anything is noticed of `master`."""

import argparse
import random
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from itertools import count
from math import fsum

from tysiac import Game, Move, Rules, View, shuffled
from tysiac.bots import Bot
from tysiac.bots.baselines import Styled
from tysiac.bots.bot import Player
from tysiac.bots.habits import ALWAYS, Habit, changes_suit, leads_no_ace, raises, spends_an_ace
from tysiac.bots.network_player import NetworkPlayer
from tysiac.cards import COUPLES, married_suits
from tysiac.coach.noticing import Sighting, noticed, sightings
from tysiac.coach.noticing.naming import supported
from tysiac.coach.noticing.signs import SIGNS
from tysiac.deal import Deal
from tysiac.moves import Kind
from tysiac.rules import PRESETS

Seen = Sequence[Sequence[Sighting]]
"""One seat's sightings, deal by deal."""
LOOKS = (25, 50, 200)
OWN_HABITS = {
    "beginner": "declares_early",
    "gambler": "overbids",
    "hoarder": "hoards_aces",
    "casual": "passes",
    "dreamer": "ignores_trumps",
    "careful": "never_raises",
    "hasty": "rushes_aces",
    "stubborn": "repeats_suit",
}


def _shunning(shuns: Callable[[View, Move], bool], points: float = ALWAYS) -> NetworkPlayer:
    """Below 0, it seeks such moves instead."""
    return NetworkPlayer(habit=Habit(shuns, points))


def _is(kind: Kind) -> Callable[[View, Move], bool]:
    return lambda _, move: move.kind is kind


def _raises_by_under_30(view: View, move: Move) -> bool:
    return move.kind is Kind.CONTRACT and move.number < view.bid + 30


def _gives_a_lone_half(view: View, move: Move) -> bool:
    halves = (card for card in move.seen if card in COUPLES[card.suit])
    return move.kind is Kind.GIVE and any(c.suit not in married_suits(view.hand) for c in halves)


def _leads_a_high_side_card(view: View, move: Move) -> bool:
    leads = move.kind is Kind.CARD and not view.trick
    return leads and view.trumps not in (None, move.card.suit) and move.card.points >= 10


def _follows_high(view: View, move: Move) -> bool:
    return bool(view.trick) and move.kind is Kind.CARD and move.card.points >= 10


# Written apart from the signs that find them, as a person's habits are.
PLANTED = {
    "passes": _shunning(_is(Kind.BID), 30),
    "overbids": _shunning(_is(Kind.PASS), 30),
    "never_raises": _shunning(raises),
    "overraises": _shunning(_raises_by_under_30),
    "concedes": _shunning(_is(Kind.CONCEDE), -100),
    "gives_halves": _shunning(_gives_a_lone_half, -30),
    "declares_early": _shunning(_is(Kind.MARRIAGE), -ALWAYS),
    "declares_late": _shunning(_is(Kind.MARRIAGE), 40),
    "hoards_aces": _shunning(spends_an_ace, 40),
    "rushes_aces": _shunning(leads_no_ace),
    "ignores_trumps": _shunning(_leads_a_high_side_card, -30),
    "repeats_suit": _shunning(changes_suit, 25),
    "throws_tens": _shunning(_follows_high, -20),
}


@dataclass(frozen=True)
class HalfTheTime:
    """Has its habit in every other deal, and is the plain network in the rest."""

    style: NetworkPlayer

    def choose(self, view: View) -> Move:
        """Return the move of this deal's style."""
        return Styled(self.style if view.number % 2 else NetworkPlayer()).choose(view)


def played(player: Player, rules: Rules, deals: int, seed: int) -> list[Deal]:
    """Return the deals of game after game, with one player in every seat."""
    seeds, done, game = count(seed << 20), list[Deal](), Game(rules)
    while len(done) < deals:
        game = (game if game.winner is None else Game(rules)).deal(shuffled(next(seeds)))
        while game.turn is not None:
            game = game.play(player.choose(game.view(game.turn)))
        done.append(game.deals[-1])
    return done


def by_seat(deals: Sequence[Deal]) -> list[Seen]:
    """Return what is seen of each seat."""
    return [[sightings(deal, seat) for deal in deals] for seat in range(deals[0].rules.players)]


def _samples(player: Player, tables: Iterable[Rules], seed: int) -> list[Seen]:
    deals = (played(player, rules, LOOKS[-1], seed + n) for n, rules in enumerate(tables))
    return [seen for each in deals for seen in by_seat(each)]


def _naming(habit: str, samples: Iterable[Seen]) -> int:
    return sum(any(each.habit == habit for each in noticed(seen)) for seen in samples)


def _of_the_strong(name: str, samples: Sequence[Seen], rng: random.Random) -> None:
    looks = range(1, LOOKS[-1] + 1)
    ever = sum(any(noticed(seen[:look]) for look in looks) for seen in samples)
    print(f"{name}, looked at after every deal: something is named of {ever} of {len(samples)}")
    pool = [deal for seen in samples for deal in seen]
    drawn = [rng.choices(pool, k=LOOKS[-1]) for _ in range(1000)]
    named = [sum(bool(noticed(seen[:look])) for seen in drawn) for look in LOOKS]
    print(f"    of {len(drawn)} players drawn from those deals, after {LOOKS}: {named}")
    for habit in SIGNS:
        chances = [each for deal in pool for each in deal if each.habit == habit]
        shown, usual = sum(each.shown for each in chances), fsum(each.usual for each in chances)
        print(f"    {habit:15} {shown:4} of {len(chances):4}, and {usual:4.0f} allowed", flush=True)


def _of_a_habit(name: str, habit: str, samples: Sequence[Seen], strong: Sequence[Seen]) -> None:
    named = [_naming(habit, (seen[:look] for seen in samples)) for look in LOOKS]
    found = [[each.habit for each in supported(seen)] for seen in samples]
    others = Counter(each.habit for seen in samples for each in noticed(seen))
    del others[habit]
    pairs = list(zip(samples, strong, strict=False))
    kept = [_naming(habit, ([*a[:100], *b[:more]] for a, b in pairs)) for more in (0, 50, 100)]
    print(f"{name:9} {habit:15} of {len(samples):2}: named {named}", end="; ")
    print(f"supported {sum(habit in each for each in found)}; dropped {kept}", end="; ")
    print(f"also {dict(others.most_common())}", flush=True)


def main() -> None:
    """Print the counts, with a table of three alike under each preset."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=2027, help="the signs were fitted near 100")
    parser.add_argument("--seats", type=int, choices=(2, 3, 4), default=3)
    parser.add_argument("--strong", choices=("master", "champion", "expert"), default="master")
    args = parser.parse_args()
    tables = [Rules.preset(name, players=args.seats) for name in PRESETS]
    strong = _samples(Bot(args.strong, args.seed), tables, args.seed)
    _of_the_strong(args.strong, strong, random.Random(args.seed))
    print(f"named: among the three, after {LOOKS} deals; supported: at all, after the last")
    print(f"dropped: named after 100 deals, and then 50 and 100 played as {args.strong}")
    players: list[tuple[str, str, Player]] = [
        *((name, habit, Bot(name, args.seed)) for name, habit in OWN_HABITS.items()),
        *(("planted", habit, Styled(style)) for habit, style in PLANTED.items()),
        *(("half", habit, HalfTheTime(style)) for habit, style in PLANTED.items()),
    ]
    for name, habit, player in players:
        allowing = [rules for rules in tables if habit != "concedes" or rules.concede != "no"]
        _of_a_habit(name, habit, _samples(player, allowing, args.seed), strong)


if __name__ == "__main__":
    main()
