"""Count how often each level concedes, in whole games at which it fills every seat."""

import argparse
from itertools import count

from tysiac import Game, Rules, shuffled
from tysiac.bots import LEVELS, Bot
from tysiac.rules import PRESETS


def conceded(level: str, rules: Rules, deals: int, seed: int) -> int:
    """Return how many of that many scored deals are conceded."""
    bot, game, seeds = Bot(level, seed), Game(rules), count(seed << 20)
    endings: list[str] = []
    while len(endings) < deals:
        game = (game if game.winner is None else Game(rules)).deal(shuffled(next(seeds)))
        while game.turn is not None:
            game = game.play(bot.choose(game.view(game.turn)))
        if (ending := game.results[-1].outcome.ending) != "redeal":
            endings.append(ending)
    return endings.count("conceded")


def main() -> None:
    """Print a row for each level, with a cell for each preset that has conceding."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("levels", nargs="*", default=LEVELS[1:], metavar="LEVEL")
    parser.add_argument("--deals", type=int, default=1000)
    parser.add_argument("--seed", type=int, default=2027)
    args = parser.parse_args()
    presets = {name: Rules.preset(name) for name in PRESETS if "concede" in PRESETS[name]}
    for level in args.levels:
        shares = (
            f"{name} {conceded(level, rules, args.deals, args.seed) / args.deals:.1%}"
            for name, rules in presets.items()
        )
        print(f"{level}: {', '.join(shares)}", flush=True)


if __name__ == "__main__":
    main()
