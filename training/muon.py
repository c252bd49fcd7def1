"""The Muon optimiser (Jordan and others, 2024), in a precision of our choice.

PyTorch's own always works in bfloat16, which is twenty times slower on a processor without it.
"""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any

import torch
from torch import Tensor

_MOMENTUM = 0.95
_QUINTIC = (3.4445, -4.775, 2.0315)  # the paper's, which pulls singular values towards 1
_PULLS = 5


class Muon(torch.optim.Optimizer):
    """Steps along the momentum with all its directions made about equally long."""

    def __init__(self, matrices: Iterable[Tensor], weight_decay: float, precision: Any) -> None:
        super().__init__(matrices, {"lr": 0.0, "weight_decay": weight_decay})
        self._precision = precision

    def step(self, _closure: Any = None) -> Any:
        """Move each matrix about as far as AdamW would at the same rate."""
        (group,) = self.param_groups
        for matrix in group["params"]:
            momentum = self.state[matrix].setdefault("momentum", torch.zeros_like(matrix))
            ahead = matrix.grad.lerp(momentum.lerp_(matrix.grad, 1 - _MOMENTUM), _MOMENTUM)
            length = 0.2 * max(matrix.shape) ** 0.5 * group["lr"]
            matrix.data *= 1 - group["lr"] * group["weight_decay"]
            matrix.data -= length * _levelled(ahead.to(self._precision))


def _levelled(matrix: Tensor) -> Tensor:
    """Return the matrix with its singular values near 1. It is quickest on a tall one."""
    linear, cubic, quintic = _QUINTIC
    matrix = matrix / (matrix.norm() + 1e-7)
    for _ in range(_PULLS):
        square = matrix.T @ matrix
        matrix = linear * matrix + matrix @ (cubic * square + quintic * square @ square)
    return matrix
