"""Fitting one network to the choices of several."""

import numpy as np
import pytest
import torch

from training.model import Networks
from training.opponents import coarse, surprise, watch
from training.selfplay import BRANCHES, Decisions
from tysiac.bots.kernels.bindings.engine import OPPONENTS, engine_of, weights_for

POLICY = weights_for(3)


def watched(*files):
    return watch(tuple(map(engine_of, files)), np.random.default_rng(1), 2000)


def adopted(file):
    networks = Networks().requires_grad_(False)
    networks.adopt(np.load(file))
    return networks


def surprise_of(networks, decisions):
    batch = Decisions(*map(torch.from_numpy, decisions))
    return float(surprise(networks.values(batch, torch.float32)[0], batch))


def test_the_chances_of_a_choice_add_up_to_one():
    chances = watched(POLICY, OPPONENTS).weights
    listed = (chances > 0).sum(1)
    assert len(chances) == 2000
    assert listed.min() == 2
    assert chances[listed < BRANCHES].sum(1) == pytest.approx(1, abs=1e-4)


def test_only_another_network_is_surprised_by_a_style():
    decisions = watched(POLICY, POLICY)
    assert 0 <= surprise_of(adopted(POLICY), decisions) < 0.01
    assert surprise_of(adopted(OPPONENTS), decisions) > 0.05


def test_coarse_weights_choose_as_the_fine_ones_do():
    rounded = Networks().requires_grad_(False)
    rounded.adopt(weights := coarse(adopted(POLICY)))
    assert len(np.unique(weights["deeper"])) < 256
    assert surprise_of(rounded, watched(POLICY, POLICY)) < 0.02
