"""Getting every kernel ready before a player waits for it.

The two halves take about as long as each other, so that two processes can share a first compile.
"""

from __future__ import annotations

import numpy as np

from tysiac.bots import hindsight
from tysiac.bots.analysis import prospects, win_chances
from tysiac.bots.beliefs import Beliefs
from tysiac.bots.bot import Bot
from tysiac.bots.knowledge import Knowledge
from tysiac.bots.mind import mind_of, weights_for
from tysiac.cards import shuffled
from tysiac.game import Game


def warm_up() -> None:
    """Compile the kernels of the levels and the coach, or load them from the cache. It blocks."""
    warm_judgement()
    warm_playouts()


def warm_judgement() -> None:
    """Get the network's first thought, the weighing of layouts and the solver ready."""
    view = Game(dealer=2).deal(shuffled(0)).play("bid 100").view(1)
    Bot("club", seed=0).choose(view)
    Beliefs.of(Knowledge(view), mind_of(weights_for(3)), 1, 1.0, np.random.default_rng(0))
    hindsight.warm_up()


def warm_playouts() -> None:
    """Get the playouts and the chances of winning ready."""
    game = Game().deal(shuffled(0))
    while game.turn is not None:
        game = game.play(game.legal_moves[0])
    prospects(game.deals[-1])
    win_chances(game.rules, game.standings, game.dealer)
