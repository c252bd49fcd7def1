"""Fit the shipped model of each of the twelve opponents, to whole games among three of its kind."""

from concurrent.futures import ProcessPoolExecutor
from itertools import count

from tysiac import Game, Rules, shuffled
from tysiac.bots import OPPONENTS, Bot
from tysiac.bots.bot import SEARCHING
from tysiac.bots.kernels import KNOWN, Fit, Watched, watched, weights_for
from tysiac.rules import PRESETS

_DEALS, _SEARCHED_DEALS = 1500, 250
_PASSES = 12


def deals_of(opponent: str, least: int) -> list[Watched]:
    """Return each seat's part in so many deals, under the presets in turn."""
    parts: list[Watched] = []
    for number in count():
        game = Game(Rules.preset([*PRESETS][number % len(PRESETS)]))
        bot = Bot(opponent, number)
        while game.winner is None and len(game.deals) < 16:
            game = game.deal(shuffled(100 * number + len(game.deals)))
            while game.turn is not None:
                game = game.play(bot.choose(game.view(game.turn)))
        parts += [watched(deal, seat) for deal in game.deals for seat in deal.active]
        if len(parts) >= 3 * least:
            break
    return parts


def rows_of(opponent: str) -> bytes:
    """Return what an opponent adds to the policy, which most of them play by."""
    deals = deals_of(opponent, _SEARCHED_DEALS if opponent in SEARCHING else _DEALS)
    fit = Fit(deals, weights_for(3))
    fit.learn(len(deals), _PASSES)
    return fit.model.rows


if __name__ == "__main__":
    with ProcessPoolExecutor() as pool:
        KNOWN.write_bytes(b"".join(pool.map(rows_of, OPPONENTS)))
