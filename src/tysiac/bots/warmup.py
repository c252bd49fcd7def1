"""Getting every kernel ready before a player waits for it."""

from __future__ import annotations

from tysiac.bots import hindsight
from tysiac.bots.analysis import analyse, win_chances
from tysiac.bots.bot import Bot
from tysiac.cards import shuffled
from tysiac.game import Game


def warm_up() -> None:
    """Compile the kernels of the levels and the coach, or load them from the cache. It blocks."""
    game = Game(dealer=2).deal(shuffled(0)).play("bid 100")
    Bot("club", seed=0).choose(game.view(1))
    analyse(game.view(1), effort=0.01)
    win_chances(game.rules, game.standings, game.dealer)
    hindsight.warm_up()
