"""The half of training that needs PyTorch, which `make test-training` installs."""

import numpy as np
import pytest
import torch

from training.model import Networks
from training.muon import Muon
from tysiac.bots.kernels.bindings.engine import weights_for


def test_shipped_weights_come_back_from_the_trainable_networks():
    shipped, networks = np.load(weights_for(3)), Networks()
    networks.adopt(shipped)
    for name, weights in networks.exported().items():
        assert weights == pytest.approx(shipped[name].astype(np.float32), abs=0.05), name


def test_muon_steps_as_pytorch_does():
    torch.manual_seed(1)
    start = torch.randn(24, 16)
    ours, theirs = (start.clone().requires_grad_() for _ in range(2))
    optimisers = (
        Muon([ours], weight_decay=0.03, precision=torch.float32),
        torch.optim.Muon([theirs], weight_decay=0.03, adjust_lr_fn="match_rms_adamw"),
    )
    for _ in range(3):
        ours.grad = theirs.grad = torch.randn_like(start)
        for optimiser in optimisers:
            optimiser.param_groups[0]["lr"] = 0.01
            optimiser.step()
    assert (ours - theirs).norm() < 0.05 * (ours - start).norm()
