"""Getting every kernel ready before a player waits for it.

The two halves take about as long as each other, so that two processes can share a first compile.
"""

from __future__ import annotations

from collections.abc import Callable

from tysiac.bots.bot import Bot
from tysiac.bots.kernels import (
    Beliefs,
    DrawnLayouts,
    Fit,
    Knowledge,
    Solver,
    first_lead,
    watched,
    weights_for,
    win_chances,
)
from tysiac.bots.kernels.cache import NotCached, cached_only
from tysiac.bots.search.analysis import prospects
from tysiac.cards import shuffled
from tysiac.game import Game


def warm_up() -> None:
    """Compile the kernels of the levels and the coach, or load them from the cache. It blocks."""
    for half in HALVES.values():
        half()


def load_cached() -> list[str]:
    """Load what the cache holds, and name the halves that are left to compile."""
    missing = []
    for name, half in HALVES.items():
        try:
            with cached_only():
                half()
        except NotCached:
            missing.append(name)
    return missing


def _policy() -> None:
    """Get the policy, the endings, the weighing of layouts and the learning ready."""
    game = Game(dealer=2).deal(shuffled(0)).play("bid 100")
    view, club = game.view(1), Bot("club", seed=0)
    while game.turn is not None:
        game = game.play(club.choose(game.view(game.turn)))
    Beliefs(DrawnLayouts(Knowledge(view), 1, seed=0), temperature=1)
    fit = Fit([watched(game.deals[-1], 0)], weights_for(3))
    fit.learn(1, passes=1)
    fit.likelihood(0)


def _playouts() -> None:
    """Get the drawing of layouts, the playouts, the chances of winning and the solver ready."""
    game = Game(dealer=2).deal(shuffled(0))
    # First, so that the other half finds it in the cache.
    DrawnLayouts(Knowledge(game.view(0)), 1, seed=0)
    while game.turn is not None:
        game = game.play(game.legal_moves[0])
    prospects(game.deals[-1])
    win_chances(game.rules, game.standings, game.dealer)
    Solver(game.rules).solve(first_lead(game.rules, 0), 1)


HALVES: dict[str, Callable[[], None]] = {"policy": _policy, "playouts": _playouts}
