"""Turning trained weights into the rows of whole numbers that the kernels read."""

from __future__ import annotations

from collections.abc import Mapping
from pathlib import Path

import numpy as np

from tysiac.bots.kernels.network.layers import WEIGHT_PARTS
from tysiac.bots.kernels.network.policy import GAINS, HEAD_PARTS, MATRICES, ODDS_HEAD_PARTS
from tysiac.bots.kernels.network.shapes import WIDTH
from tysiac.bots.kernels.rules.state import Floats, Ints


def packed(weights: Mapping[str, Floats]) -> bytes:
    """Return the rows for weights given by name: the matrices, and then the heads."""
    rows = []
    for name, (inputs, _) in MATRICES.items():
        blocks = _whole(weights[name], GAINS[name] * WEIGHT_PARTS).reshape(inputs, -1, WIDTH)
        rows.append(blocks.transpose(1, 0, 2))
    heads = weights["heads"]
    rows += [_whole(heads[:-1], HEAD_PARTS), _whole(heads[-1], ODDS_HEAD_PARTS)]
    return b"".join(part.tobytes() for part in rows)


def packed_file(path: Path) -> bytes:
    """Return the rows for a file of weights. One that ends in ``.weights`` holds rows already."""
    if path.suffix == ".weights":
        return path.read_bytes()
    with np.load(path, allow_pickle=False) as weights:
        return packed(weights)


def _whole(weights: Floats, parts: float) -> Ints:
    whole = (weights.astype(np.float32) * parts).round()
    if not np.abs(whole).max() < WEIGHT_PARTS:
        raise ValueError("a weight is too heavy for the 16 bits that it is kept in")
    return whole.astype(np.int16)
