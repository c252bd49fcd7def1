"""Loading the networks' weights into the form that the kernels read."""

from __future__ import annotations

import threading
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np

from tysiac.bots.kernels.features import SIZE
from tysiac.bots.kernels.layers import pack
from tysiac.bots.kernels.memo import ENTRIES, ENTRY
from tysiac.bots.kernels.network import GAINS, MATRICES, WORK, Mind
from tysiac.bots.kernels.state import ACTIONS, Floats, Ints

WEIGHTS = Path(__file__).with_name("weights")

_CACHE_LINE = 64
_threads = threading.local()


def _aligned(array: Any) -> Any:
    # A vector that straddles two cache lines takes twice as long to load.
    room = np.empty(array.nbytes + _CACHE_LINE, np.uint8)
    skip = -room.ctypes.data % _CACHE_LINE
    aligned = room[skip : skip + array.nbytes].view(array.dtype).reshape(array.shape)
    aligned[...] = array
    return aligned


def packed(weights: Mapping[str, Floats]) -> tuple[Ints, Floats]:
    """Return the rows and heads for weights given by name."""
    rows = np.concatenate(
        [pack(weights[name].astype(np.float32) * GAINS[name]) for name in MATRICES]
    )
    return _aligned(rows), _aligned(weights["heads"].astype(np.float32))


def new_mind(rows: Ints, heads: Floats) -> Mind:
    """Give weights some scratch space."""
    return Mind(
        rows,
        heads,
        features=_aligned(np.zeros(SIZE, np.float32)),
        work=_aligned(np.zeros(WORK, np.int16)),
        actions=np.zeros(ACTIONS, np.int64),
        values=np.zeros(ACTIONS),
        memo=_aligned(np.zeros(ENTRIES, ENTRY)),
    )


@cache
def _load(path: Path) -> tuple[Ints, Floats]:
    with np.load(path, allow_pickle=False) as weights:
        return packed(weights)


def weights_for(players: int) -> Path:
    """Return the shipped weights for a table size."""
    return WEIGHTS / ("two.npz" if players == 2 else "three.npz")


def mind_of(path: Path) -> Mind:
    """Return this thread's mind for a weights file."""
    minds: dict[Path, Mind] = vars(_threads).setdefault("minds", {})
    if path not in minds:
        minds[path] = new_mind(*_load(path))
    return minds[path]
