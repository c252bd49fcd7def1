"""Remembering the network's values, since playouts meet the same positions again and again.

An entry is found by all that the network reads, so it can change how long an answer takes, but
never the answer.
"""

from __future__ import annotations

import numpy as np

from tysiac.bots.kernels.features import SIZE
from tysiac.bots.kernels.jit import inner
from tysiac.bots.kernels.state import ACTIONS, Ints, State, States

MOST_VALUES = 14  # so that an entry fills one line of the processor's cache
ENTRY = np.dtype([("key", np.int64), ("values", np.float32, MOST_VALUES)], align=True)
ENTRIES = 1 << 15

_KEYS = np.random.default_rng(0).integers(1 << 63, size=SIZE + ACTIONS)


@inner
def key_of(inputs: Ints, actions: Ints, number: int) -> int:
    """Return a mark for the network's inputs and the first ``number`` of the actions."""
    key = 0
    for i in range(SIZE):
        key += np.uint16(inputs[i]) * _KEYS[i]
    for i in range(number):
        key += _KEYS[SIZE + actions[i]]
    return key


@inner
def entry_for(memo: States, key: int) -> State:
    """Return the one entry that a key may use, whatever it holds now."""
    return memo[key >> 40 & ENTRIES - 1]
