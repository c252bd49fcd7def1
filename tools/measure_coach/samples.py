"""The deals and decisions that the coach is measured on."""

import math
import random
from collections.abc import Iterator
from itertools import cycle, islice

from tysiac import Game, Move, Rules, View, shuffled
from tysiac.bots import Bot
from tysiac.coach.hints import is_choice
from tysiac.coach.replay import positions
from tysiac.deal import Deal
from tysiac.rules import PRESETS
from tysiac.view import view_of

Z95 = 1.96
# Another seed than a review's own, so that a larger search shares none of its luck.
CHECKING_SEED = 100
STANDARD = Rules()
ENDLESS = 10**9


def played(
    level: str, count: int, seed: int, *, rules: Rules = STANDARD, from_zero: bool = False
) -> Iterator[Deal]:
    """Deals with a level in seat 0 against `club` players, from whole games by default."""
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


def weak_choices(seed: int) -> Iterator[tuple[Deal, Move]]:
    """Choices of `beginner` and `casual` in whole games, a deal of each preset and size in turn."""
    tables = [
        (level, Rules.preset(name, players=players))
        for players in (3, 2, 3, 4)
        for name in PRESETS
        for level in ("beginner", "casual")
    ]
    games = [
        played(level, ENDLESS, 100 * seed + place, rules=rules)
        for place, (level, rules) in enumerate(tables)
    ]
    for game in cycle(games):
        # Every third deal, so that a small sample reaches the ends of games too.
        *_, deal = islice(game, 3)
        for position, move in positions(deal):
            if move and position.turn == 0 and is_choice(view_of(position, 0)):
                yield position, move


def share(outcomes: list[bool]) -> str:
    """A proportion with Wilson's 95% interval."""
    hits, count = sum(outcomes), len(outcomes)
    if not count:
        return "none to count"
    middle = (hits + Z95**2 / 2) / (count + Z95**2)
    margin = Z95 * math.sqrt(hits * (count - hits) / count + Z95**2 / 4) / (count + Z95**2)
    return f"{hits} of {count}, {hits / count:.1%} ({middle - margin:.1%} to {middle + margin:.1%})"
