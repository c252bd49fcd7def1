"""Whole rounds of training, from the shipped weights."""

import numpy as np
import pytest
import torch

from training.learner import Learner
from tysiac.bots.kernels.bindings.engine import weights_for
from tysiac.bots.kernels.network.shapes import ODDS_HOUSE_RULES, TABLE_HOUSE_RULES


def trained(*, house_rules=False):
    torch.set_num_threads(1)
    learner = Learner(players=3, seed=1)
    if house_rules:
        learner.keep_to_house_rules()
    learner.adopt(weights_for(3), rounds=100)
    # The first round only gathers what the second fits.
    losses = [learner.learn(rate=1e-3, temperature=2.5) for _ in range(2)]
    assert losses[0] == 0 < losses[1] < 1000
    return learner


def changed_rows(networks):
    shipped, now = np.load(weights_for(3)), networks.exported()
    rows = {name: np.flatnonzero((now[name] != shipped[name]).any(1)) for name in networks.matrices}
    return {name: changed for name, changed in rows.items() if len(changed)}


@pytest.fixture(scope="module")
def learner():
    return trained()


def test_a_round_moves_every_matrix_and_the_average_follows_part_of_the_way(learner):
    assert changed_rows(learner.live).keys() == set(learner.live.matrices)
    shipped = np.load(weights_for(3))["deeper"]
    live, averaged = (each.exported()["deeper"] for each in (learner.live, learner.averaged))
    assert 0 < np.abs(averaged - shipped).sum() < np.abs(live - shipped).sum() / 2


def test_a_checkpoint_brings_back_the_round_and_both_sets_of_weights(learner, tmp_path):
    learner.save(tmp_path / "checkpoint.pt")
    resumed = Learner(players=3, seed=2)
    resumed.restore(tmp_path / "checkpoint.pt")
    assert (resumed.round, resumed.deals) == (102, learner.deals)
    for ours, theirs in ((resumed.live, learner.live), (resumed.averaged, learner.averaged)):
        torch.testing.assert_close(ours.state_dict(), theirs.state_dict(), rtol=0, atol=0)


def test_a_run_for_the_house_rules_leaves_every_other_input_as_it_was():
    changed = changed_rows(trained(house_rules=True).live)
    assert changed.keys() == {"context", "table", "odds_first"}
    assert min(changed["context"][0], changed["table"][0]) >= TABLE_HOUSE_RULES
    assert changed["odds_first"][0] >= ODDS_HOUSE_RULES
