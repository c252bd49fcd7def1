"""Networks with their optimisers."""

from __future__ import annotations

from typing import Any

import torch
from torch import Tensor

from training.model import Networks
from training.muon import Muon
from tysiac.bots.kernels.network.policy import GAINS

_HEAVIEST = 0.99  # of what the kernels can hold
_HIDDEN = ("pool", "deeper", "advice", "recall")


class Fitter:
    """Moves the networks' weights down a loss, and keeps them within what the kernels hold."""

    def __init__(self, networks: Networks) -> None:
        self.networks = networks
        fast_halves = torch.ops.mkldnn._is_mkldnn_bf16_supported()  # noqa: SLF001 - no public twin
        self.precision = torch.bfloat16 if fast_halves else torch.float32
        named = dict(networks.named_parameters())
        hidden = [named.pop(f"matrices.{name}") for name in _HIDDEN]
        self.optimisers: tuple[Any, ...] = (
            Muon(hidden, weight_decay=0.03, precision=self.precision),
            torch.optim.AdamW(named.values(), betas=(0.9, 0.99), weight_decay=0.03, fused=True),
        )

    def step(self, loss: Tensor, rate: float) -> None:
        """Take one step at this learning rate, times each group's own speed."""
        loss.backward()
        for optimiser in self.optimisers:
            for group in optimiser.param_groups:
                group["lr"] = rate * group.get("speed", 1)
            optimiser.step()
            optimiser.zero_grad()
        for name, matrix in self.networks.matrices.items():
            matrix.data.clamp_(-_HEAVIEST / GAINS[name], _HEAVIEST / GAINS[name])
