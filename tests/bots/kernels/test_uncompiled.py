"""Before anything is compiled, `casual` and `club` make the moves that they would make after."""

import numpy as np
import pytest

from tests.bots.kernels.test_network import run
from tests.bots.test_signatures import views
from tysiac.bots.bot import Bot, UncompiledBot
from tysiac.bots.kernels.backends import prepared
from tysiac.bots.kernels.bindings.engine import new_engine, weights_for
from tysiac.bots.kernels.bindings.knowledge import Knowledge
from tysiac.bots.kernels.entry_points import value_actions
from tysiac.bots.kernels.jit import uncompiled
from tysiac.bots.kernels.network.packing import packed
from tysiac.bots.kernels.rules.state import HIDDEN

pytestmark = pytest.mark.filterwarnings("error")


def thought(view, weights):
    engine, states = new_engine(weights), prepared(Knowledge(view).states)
    number = value_actions(states, engine, HIDDEN)
    return states, engine.work, engine.actions[:number], engine.values[:number]


def test_the_state_every_unit_and_every_value_are_the_same_to_the_last_bit():
    weights = {size: packed(np.load(weights_for(size))) for size in (2, 3, 4)}
    for view in views()[::7]:
        compiled = thought(view, weights[view.rules.players])
        with uncompiled():
            plain = thought(view, weights[view.rules.players])
        for ours, theirs in zip(plain, compiled, strict=True):
            assert np.array_equal(ours, theirs)


@pytest.mark.parametrize(("level", "first"), [("casual", 1), ("club", 2), ("dreamer", 3)])
def test_the_moves_are_the_same(level, first):
    for seed, view in enumerate(views()[first::14]):
        assert UncompiledBot(level, seed).choose(view) == Bot(level, seed).choose(view)


def test_a_deal_is_played_with_nothing_compiled(tmp_path):
    code = """
from numba.core.event import install_recorder
from tysiac import Game, shuffled
from tysiac.bots.bot import UncompiledBot
game = Game().deal(shuffled(1))
with install_recorder("numba:compile") as compiles:
    while game.turn is not None:
        game = game.play(UncompiledBot("club", 1).choose(game.view(game.turn)))
print(len(compiles.buffer), len(game.results))
"""
    assert run(code, NUMBA_CACHE_DIR=str(tmp_path)) == "0 1"
