"""The kernels' own arithmetic, against the standard library's."""

import math
import statistics

import numpy as np
import pytest

from tysiac.bots.kernels.arithmetic import exp
from tysiac.bots.kernels.entry_points import MEASURES, summarise


def test_exp_is_close_and_falls_to_almost_nothing():
    for power in range(-40, 41):
        assert exp(power) == pytest.approx(math.exp(power), rel=1e-6, abs=0)
    assert 0 < exp(-1e9) < exp(-200) < 1e-80


@pytest.mark.parametrize("rivals", [0, 30, 70])
def test_results_are_summed_up_alone_or_against_rivals(rivals):
    rng, summary = np.random.default_rng(rivals), np.zeros((2, MEASURES))
    ours, theirs = (rng.normal(100, 60, (count, MEASURES)) for count in (50, rivals))
    summarise(ours, theirs, summary)
    columns = (theirs[:50] - ours[:rivals] if rivals else ours).T.tolist()
    assert summary[0] == pytest.approx([*map(statistics.fmean, columns)])
    assert summary[1] == pytest.approx([*map(statistics.pvariance, columns)])
