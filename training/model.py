"""The two networks in PyTorch, matching `tysiac.bots.kernels.network`."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

import torch
from torch import Tensor, nn
from torch.nn.functional import embedding, one_hot, pad, relu

from training.selfplay import FEATURE_UNIT, Decisions
from tysiac.bots.kernels.network.policy import MATRICES
from tysiac.bots.kernels.network.shapes import CARD_HEADS, SUIT_SIZE, TABLE, TRUNK, WIDTH
from tysiac.bots.kernels.rules.state import ACTIONS, AMOUNT, STAY

POINTS = 20.0  # one unit of a head's output

_INPUT_SPREAD = {"context": 0.1, "suit": 0.2, "pattern": 0.05, "table": 0.1, "odds_first": 0.15}


def _contract_shapes() -> Tensor:
    """Return smooth curves over the contracts, so that neighbouring ones learn together."""
    contract = torch.arange(ACTIONS - AMOUNT)[:, None] * 5.0
    centres = torch.tensor([0, 10, 20, 30, 45, 60, 80, 100, 120, 145, 170, 200, 250])
    bumps = torch.exp(-(((contract - centres) / (7 + centres / 7)) ** 2))
    return torch.cat([bumps, contract / 50, (contract / 100) ** 2], 1)


class Networks(nn.Module):
    """The playing network and the odds network."""

    def __init__(self) -> None:
        super().__init__()
        self.shapes = _contract_shapes()
        self.matrices = nn.ParameterDict(
            {
                name: torch.randn(shape) * _INPUT_SPREAD.get(name, 0.7 * shape[0] ** -0.5)
                for name, shape in MATRICES.items()
            }
        )
        # The first table feature is always 1. Starting it low keeps most units off, which is quick.
        for name in ("context", "table"):
            self.matrices[name].data[0] -= 0.6
        self.card_heads = nn.Parameter(torch.zeros(CARD_HEADS, WIDTH))
        self.call_heads = nn.Parameter(torch.zeros(AMOUNT - STAY, TRUNK))
        self.contract_heads = nn.Parameter(torch.zeros(self.shapes.shape[1], TRUNK))
        self.odds_head = nn.Parameter(torch.zeros(WIDTH))

    def trunk_heads(self) -> Tensor:
        """Return the heads of every action that is not a card."""
        return torch.cat([self.call_heads, self.shapes @ self.contract_heads])

    def values(self, batch: Decisions, precision: Any) -> tuple[Tensor, Tensor]:
        """Return the value of each action that the batch tried, in points, and the activity.

        That is the mean of the hidden units. The kernels are quicker the more of them are 0.
        """
        weight = {name: matrix.to(precision) for name, matrix in self.matrices.items()}
        x = batch.features.to(precision).div_(FEATURE_UNIT)
        table = x[:, TABLE:]
        suits = x[:, :TABLE].reshape(-1, 4, SUIT_SIZE) @ weight["suit"]
        suits += (table @ weight["context"])[:, None]
        suits += embedding(batch.patterns[:, :4], self.matrices["pattern"]).to(precision)
        suits = relu(suits)
        is_trump = one_hot(batch.patterns[:, 4] + 1, 5)[:, 1:, None].to(precision)
        pooled = torch.cat([suits.sum(1), (suits * is_trump).sum(1)], 1)
        first = pooled @ weight["pool"] + table @ weight["table"]
        rectified = relu(first)
        trunk = relu(first + rectified @ weight["deeper"])
        advice = relu((trunk @ weight["advice"])[:, None] + suits @ weight["recall"])
        cards = (advice @ self.card_heads.to(precision).T).flatten(1)
        every = torch.cat([cards, trunk @ self.trunk_heads().to(precision).T], 1)
        offset = torch.where(batch.heads < CARD_HEADS, batch.suits, 3) * CARD_HEADS
        activity = pooled.mean() + rectified.mean() + trunk.mean()
        return every.gather(1, batch.heads + offset).float() * POINTS, activity.float()

    def odds(self, features: Tensor) -> Tensor:
        """Return each place's logit of winning the game."""
        hidden = relu(relu(features @ self.matrices["odds_first"]) @ self.matrices["odds_second"])
        return hidden @ self.odds_head

    def exported(self) -> dict[str, Any]:
        """Return the weights by the names that the package loads."""
        widened = (0, TRUNK - WIDTH)
        playing = torch.cat([pad(self.card_heads, widened), self.trunk_heads()]) * POINTS
        heads = torch.cat([playing, pad(self.odds_head, widened)[None]])
        named = {**self.matrices, "heads": heads}
        return {name: weight.detach().numpy() for name, weight in named.items()}

    def adopt(self, exported: Mapping[str, Any]) -> None:
        """Take on weights that `exported` gave."""
        for name, matrix in self.matrices.items():
            matrix.data.copy_(torch.from_numpy(exported[name]))
        heads = torch.from_numpy(exported["heads"]).float()
        cards, calls, contracts = (heads[:-1] / POINTS).split(
            [CARD_HEADS, AMOUNT - STAY, ACTIONS - AMOUNT]
        )
        self.card_heads.data.copy_(cards[:, :WIDTH])
        self.call_heads.data.copy_(calls)
        self.contract_heads.data.copy_(torch.linalg.pinv(self.shapes, rtol=1e-4) @ contracts)
        self.odds_head.data.copy_(heads[-1, :WIDTH])


def regret(values: Tensor, batch: Decisions) -> Tensor:
    """Return the squared error of the differences between actions, where it matters most.

    With weights that follow the network's own soft choice, this has the gradient of its expected
    earnings plus an entropy bonus, so it spends the network on close calls among good actions.
    """
    weights, error = batch.weights, values - batch.earned
    total = weights.sum(1, keepdim=True)
    error = error - (weights * error).sum(1, keepdim=True) / total
    return (total * weights * error**2).sum(1).mean()
