"""The networks' sizes, and the arrays that they work in. It needs only the standard library."""

from __future__ import annotations

from ctypes import c_float
from itertools import accumulate
from typing import NamedTuple

from tysiac.bots.kernels.rules.state import Floats, Ints, States, numbers, record

LANES = 64  # inputs looked over at once
WIDTH = 128  # outputs in one row of weights
TRUNK = 2 * WIDTH

# The features: four suits, and then the table.
SUIT_SIZE = 128
TABLE = 4 * SUIT_SIZE
TABLE_SIZE = 192
SIZE = TABLE + TABLE_SIZE
ODDS_SIZE = 2 * LANES
TABLE_HOUSE_RULES, ODDS_HOUSE_RULES = 170, 81  # where the inputs of `house_rules` start

# Where the policy's units lie in the scratch array, after the features.
SUITS, POOLED, FIRST, SECOND, SHARED, OWN, WORK = accumulate(
    (4 * WIDTH, 2 * WIDTH, TRUNK, TRUNK, WIDTH, WIDTH), initial=SIZE
)

MOST_VALUES = 14  # so that an entry of the memo fills one line of the processor's cache
ENTRY = record(*numbers("key"), ("values", c_float * MOST_VALUES))
ENTRIES = 1 << 15


class Engine(NamedTuple):
    """The weights, and the scratch space of one thread."""

    rows: Ints
    features: Floats
    work: Ints
    actions: Ints
    values: Floats
    memo: States
    tags: Ints
    """A byte of each entry's key."""
