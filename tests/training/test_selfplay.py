"""The half of training that needs no PyTorch."""

import numpy as np

from training.experience import DECISIONS, gather
from tysiac.bots.kernels.bindings.engine import engine_of, weights_for


def test_a_round_of_self_play_repeats_and_is_well_formed():
    first, again = (
        gather(engine_of(weights_for(3)), 3, np.random.default_rng(1), 5.0) for _ in range(2)
    )
    decisions, (features, labels) = first.decisions, first.standings
    assert np.array_equal(decisions.earned, again.decisions.earned)
    assert len(decisions.earned) == DECISIONS
    assert ((decisions.weights > 0).sum(1) >= 2).all()
    assert np.isfinite(decisions.earned).all()
    assert np.allclose(labels.sum(1), 1, atol=1e-4)
    # Labels must follow the players round the table: whoever is furthest on is the favourite.
    progress = features[:, :, 21:37].sum(2)
    ahead = np.sort(progress, 1)[:, -1] - np.sort(progress, 1)[:, -2] > 3
    assert labels[ahead, progress[ahead].argmax(1)].mean() > 0.55
