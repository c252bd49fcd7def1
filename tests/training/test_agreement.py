"""The networks that play, in Numba, are the ones that are trained, in PyTorch."""

from functools import cache

import numpy as np
import pytest
import torch

from tests.support import positions
from training.model import Networks
from training.selfplay import BRANCHES, FEATURE_UNIT, Decisions, note
from tysiac import Rules
from tysiac.bots.kernels.backends import prepared
from tysiac.bots.kernels.bindings.engine import new_engine, weights_for
from tysiac.bots.kernels.bindings.knowledge import Knowledge
from tysiac.bots.kernels.entry_points import standing_odds, value_actions
from tysiac.bots.kernels.network.odds import describe_standing
from tysiac.bots.kernels.network.packing import packed
from tysiac.bots.kernels.network.policy import head_of
from tysiac.bots.kernels.network.shapes import ODDS_SIZE
from tysiac.bots.kernels.rules.state import DECLARE, HIDDEN
from tysiac.rules import PRESETS

pytestmark = pytest.mark.parametrize("players", [2, 3, 4])


@cache
def both(players):
    """PyTorch's networks with the shipped weights, and the kernels' with what those export."""
    networks = Networks().requires_grad_(False)
    networks.adopt(np.load(weights_for(players)))
    return networks, new_engine(packed(networks.exported()))


def choices(players):
    for seed, name in enumerate(PRESETS):
        for game in positions(seed, Rules.preset(name, players=players), deals=2):
            if len(game.legal_moves) > 1:
                yield prepared(Knowledge(game.view(game.turn)).states)


def as_trained(state, engine, actions):
    """The position just valued, as self-play hands it over, but with its features unrounded."""
    batch = Decisions.empty(1)
    note(state, engine, batch, 0)
    assert batch.features[0] / FEATURE_UNIT == pytest.approx(
        engine.features, abs=0.6 / FEATURE_UNIT
    )
    batch.suits[0, : len(actions)] = actions % DECLARE // 6
    batch.heads[0, : len(actions)] = [head_of(state, action) for action in actions]
    batch = batch._replace(features=engine.features[None] * FEATURE_UNIT)
    return Decisions(*map(torch.from_numpy, batch))


def test_the_values_of_actions_agree(players):
    (networks, engine), errors = both(players), []
    for states in choices(players):
        number = min(value_actions(states, engine, HIDDEN), BRANCHES)
        batch = as_trained(states.view(np.recarray)[0], engine, engine.actions[:number])
        expected = networks.values(batch, torch.float32)[0][0, :number].numpy()
        # The values share their units, so rounding moves a small one as far as the largest.
        margin = 1.5 + 0.02 * float(np.abs(expected).max())
        assert engine.values[:number] == pytest.approx(expected, abs=margin)
        errors.extend(np.abs(engine.values[:number] - expected))
    assert len(errors) > 300
    assert np.mean(errors) < 0.3


def test_the_chances_of_winning_agree(players):
    (networks, engine), spread = both(players), 0
    for states in list(choices(players))[::5]:
        features = np.zeros((players, ODDS_SIZE), np.float32)
        for place in range(players):
            describe_standing(states.view(np.recarray)[0], features[place], place, 0)
        expected = networks.odds(torch.from_numpy(features)).softmax(0).numpy()
        standing_odds(states, engine)
        assert engine.values[:players] == pytest.approx(expected, abs=0.005)
        spread = max(spread, np.ptp(expected))
    assert spread > 0.5
