"""The networks' sizes, and the arrays that they work in. It needs only the standard library."""

from __future__ import annotations

from ctypes import c_float
from itertools import accumulate
from typing import NamedTuple

from tysiac.bots.kernels.rules.state import AMOUNT, STAY, Floats, Ints, States, numbers, record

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
SUITS, POOLED, FIRST, SECOND, SHARED, OWN, TRAITS, WORK = accumulate(
    (4 * WIDTH, 2 * WIDTH, TRUNK, TRUNK, WIDTH, WIDTH, LANES), initial=SIZE
)
UNIT = 512  # an activation of 1 in the trunk and the advice, or a trait of 1

# Heads: six ranks each for parting with, leading, following and declaring; the other actions; odds.
CARD_HEADS = 24

# Where a seat's weights lie: for the units, and then for the traits. See `traits`.
TRAIT_COUNT, ROLES = 16, 6
_CALLS, _USES = AMOUNT - STAY, CARD_HEADS // 6 + AMOUNT - STAY + 1
BY_HEAD, BY_USE, BY_ROLE, _SEAT_SIZE = accumulate(
    (TRAIT_COUNT * groups for groups in (CARD_HEADS + _CALLS + 1, _USES, _USES * ROLES)),
    initial=CARD_HEADS * WIDTH + _CALLS * TRUNK,
)
SEAT_ROWS = -(-_SEAT_SIZE // WIDTH)
LOOSENESS = 3.0
"""A move that a model of the others values so many points lower is e times less likely."""
SLIPS = 0.02
"""The share of a seat's moves that follow no habit, and so teach none."""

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
    seat: Ints
    """What one seat adds to the values, in rows."""
    mark: int
    """Tells that seat's entries in the memo from others'. It is 0 if there is no seat."""
