"""Remembering the network's values, since playouts meet the same positions again and again.

An entry is found by all that the network reads, so it can change how long an answer takes, but
never the answer.
"""

from __future__ import annotations

import numpy as np

from tysiac.bots.kernels.jit import inner
from tysiac.bots.kernels.network.layers import dot
from tysiac.bots.kernels.network.shapes import ENTRIES, SIZE, WIDTH
from tysiac.bots.kernels.randomness import SCRAMBLE
from tysiac.bots.kernels.rules.state import ACTIONS, Ints, State, States

_SUMS = 4  # each tells two positions apart all but once in 65,536 times
_ROWS = SIZE // WIDTH + 1
_INPUT_KEYS = np.random.default_rng(0).integers(-32767, 32768, (_SUMS * _ROWS, WIDTH), np.int16)
_ACTION_KEYS = np.random.default_rng(1).integers(1 << 63, size=ACTIONS)


@inner
def key_of(inputs: Ints, actions: Ints, number: int) -> int:
    """Return a mark for the network's inputs and the first ``number`` of the actions."""
    key = 0
    for i in range(number):
        key += _ACTION_KEYS[actions[i]]
    for i in range(_SUMS):
        key = (key + dot(inputs, _INPUT_KEYS, 0, SIZE, i * _ROWS)) * SCRAMBLE
    return key


@inner
def entry_for(memo: States, key: int) -> State:
    """Return the one entry that a key may use, whatever it holds now."""
    return memo[key >> 40 & ENTRIES - 1]
