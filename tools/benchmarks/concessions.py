"""Count how often each level concedes, in whole games at which it fills every seat."""

import argparse
from itertools import count, product

from tysiac import Game, Rules, shuffled
from tysiac.arena.intervals import share
from tysiac.bots import LEVELS, Bot
from tysiac.bots.manners import bid_by_choice
from tysiac.rules import PRESETS


def conceded(level: str, rules: Rules, deals: int, seed: int) -> list[bool]:
    """Play that many scored deals, and tell of each one conceded if it was bid for by choice."""
    bot, game, seeds = Bot(level, seed), Game(rules), count(seed << 20)
    scored, found = 0, []
    while scored < deals:
        game = (game if game.winner is None else Game(rules)).deal(shuffled(next(seeds)))
        while game.turn is not None:
            view = game.view(game.turn)
            game = game.play(bot.choose(view))
        ending = game.results[-1].outcome.ending
        scored += ending != "redeal"
        if ending == "conceded":
            found.append(bid_by_choice(view))
    return found


def main() -> None:
    """Print a row for each level, under each preset that has conceding."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("levels", nargs="*", default=[*LEVELS, "champion"], metavar="LEVEL")
    parser.add_argument("--deals", type=int, default=1000)
    parser.add_argument("--seed", type=int, default=2027)
    presets = [name for name in PRESETS if "concede" in PRESETS[name]]
    parser.add_argument("--rules", nargs="+", choices=presets, default=presets)
    args = parser.parse_args()
    for level, name in product(args.levels, args.rules):
        found = conceded(level, Rules.preset(name), args.deals, args.seed)
        rate = share(len(found), args.deals)
        assert rate is not None
        print(
            f"{level}, {name}: {rate['value']:.1%} ({rate['low']:.1%} to {rate['high']:.1%}),"
            f" and {sum(found) / args.deals:.1%} after a bid by choice",
            flush=True,
        )


if __name__ == "__main__":
    main()
