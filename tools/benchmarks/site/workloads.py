"""Work for the computer players and the coach, which runs alike here and under Pyodide."""

import random
from collections.abc import Iterator
from time import perf_counter
from zlib import crc32

from tysiac import Game, Rules, View, shuffled
from tysiac.bots import LEVELS, OPPONENTS, Bot
from tysiac.bots.bot import LEARNER
from tysiac.bots.kernels import Beliefs, DrawnLayouts, Knowledge, Playouts, policy_losses
from tysiac.bots.learning import fitted, watched
from tysiac.bots.search.decision import PLAYOUT_TEMPERATURE, READING_TEMPERATURE
from tysiac.coach.example import example
from tysiac.coach.hints import hint
from tysiac.coach.review import review_deal, winning_chances
from tysiac.rules import PRESETS

TABLES = [Rules.preset(name, players=size) for name in PRESETS for size in (2, 3, 4)]
OTHERS = [each for each in OPPONENTS if each not in LEVELS]


def _deal(seed: int) -> Iterator[Game]:
    """Play one deal at the next kind of table, from totals anywhere in a game."""
    rules, rng = TABLES[seed % len(TABLES)], random.Random(seed)
    scores = [rng.randrange(-100, 880, 10) for _ in range(rules.players)]
    game = Game(rules, scores=scores, dealer=rng.randrange(rules.players)).deal(shuffled(seed))
    yield game
    while game.turn is not None:
        game = game.play(Bot("beginner", seed).choose(game.view(game.turn)))
        yield game


def _choices(seed: int) -> list[View]:
    views = (game.view(game.turn) for game in _deal(seed) if game.turn is not None)
    return [view for view in views if len(view.legal_moves) > 1]


def _view(number: int) -> View:
    """Return a real choice, from a deal of its own."""
    return random.Random(number).choice(_choices(number))


def decision(number: int) -> str:
    """Return a move of the next level."""
    level = LEVELS[number % len(LEVELS)]
    return f"{level}: {Bot(level, number).choose(_view(number))}"


def other_decision(number: int) -> str:
    """Return a move of the next opponent that is not a level."""
    opponent = OTHERS[number % len(OTHERS)]
    return f"{opponent}: {Bot(opponent, number).choose(_view(number))}"


def learnt_decision(number: int) -> str:
    """Return a model's checksum after enough deals to be tested for a change, and a move by it."""
    view = _view(number)
    deals = ([*_deal(number + n * len(TABLES))][-1].deals[0] for n in range(1, 25))
    seat, *others = view.after(view.seat)
    model = fitted([watched(deal, seat) for deal in deals], view.rules.players)
    bot = Bot(LEARNER, number).knowing({seat: model} | dict.fromkeys(others, "hasty"))
    return f"{crc32(model.rows)}: {bot.choose(view)}"


def advice(number: int) -> str:
    """Return a hint, with its figures to the last digit, and its example."""
    view = _view(number)
    given = hint(view)
    return repr((given, given.why.moves and example(view, *given.why.moves)))


def review(number: int) -> str:
    """Return the review of a deal and the chances of winning, to the last digit."""
    *_, game = _deal(number)
    (deal,) = game.deals
    return repr((review_deal(deal, deal.active[0]), winning_chances(game)))


def seconds_to_choose(player: str, number: int) -> float:
    """Time a level, or a ``hint``."""
    view, started = _view(number), perf_counter()
    hint(view) if player == "hint" else Bot(player, number).choose(view)
    return perf_counter() - started


def seconds_a_playout(number: int) -> float:
    """Time one call that plays the best two moves out, as often as a hint would."""
    knowledge = Knowledge(_view(number))
    moves = list(policy_losses(knowledge, first_cards=1))[:2]
    beliefs = Beliefs(DrawnLayouts(knowledge, 500, number), READING_TEMPERATURE)
    playouts, each = Playouts(beliefs, PLAYOUT_TEMPERATURE), 500
    started = perf_counter()
    playouts.add(moves, each)
    return (perf_counter() - started) / (each * len(moves))
