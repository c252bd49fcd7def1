"""The network that values actions, in points of edge against each other.

All four suits go through the same weights, so what is learned of one holds for the others:

    suit    = table @ context + suit features @ suit + pattern[how its six cards lie]
    trunk   = [sum of the suits, the trump suit] @ pool + table @ table
    trunk  += trunk @ deeper
    advice  = trunk @ advice + suit @ recall        for each suit that has a card to value

Each product rectifies its input. A card's value is read off its suit's advice, and any other
action's off the trunk.
"""

from __future__ import annotations

from itertools import accumulate
from typing import NamedTuple

import numpy as np

from tysiac.bots.kernels.features import (
    PATTERNS,
    SIZE,
    SUIT_SIZE,
    TABLE,
    TABLE_SIZE,
    describe,
    pattern,
)
from tysiac.bots.kernels.jit import inner
from tysiac.bots.kernels.layers import (
    FEATURE_PARTS,
    LANES,
    WEIGHT_PARTS,
    WIDTH,
    add_row,
    clear,
    copy,
    dot,
    layer,
    load,
)
from tysiac.bots.kernels.memo import MOST_VALUES, entry_for, key_of
from tysiac.bots.kernels.sight import own_hand, unseen
from tysiac.bots.kernels.state import ACTIONS, DECLARE, PLAY, STAY, Floats, Ints, State, States

TRUNK = 2 * WIDTH
ODDS_SIZE = 2 * LANES

# An activation of 1, as a whole number: as fine as leaves room for the largest that occur.
_SUIT_PARTS, _TRUNK_PARTS, ODDS_PARTS = 1024, 512, 1024

# Inputs by outputs, in the order that their rows are packed. The last two are the odds network's.
MATRICES = {
    "context": (TABLE_SIZE, WIDTH),
    "suit": (SUIT_SIZE, WIDTH),
    "pattern": (PATTERNS, WIDTH),
    "pool": (2 * WIDTH, TRUNK),
    "table": (TABLE_SIZE, TRUNK),
    "deeper": (TRUNK, TRUNK),
    "advice": (TRUNK, WIDTH),
    "recall": (WIDTH, WIDTH),
    "odds_first": (ODDS_SIZE, WIDTH),
    "odds_second": (WIDTH, WIDTH),
}
# What each is multiplied by when packed, to turn its inputs' parts into its outputs'.
GAINS = {
    "context": _SUIT_PARTS / FEATURE_PARTS,
    "suit": _SUIT_PARTS / FEATURE_PARTS,
    "pattern": _SUIT_PARTS / WEIGHT_PARTS,
    "pool": _TRUNK_PARTS / _SUIT_PARTS,
    "table": _TRUNK_PARTS / FEATURE_PARTS,
    "deeper": 1.0,
    "advice": 1.0,
    "recall": _TRUNK_PARTS / _SUIT_PARTS,
    "odds_first": ODDS_PARTS / FEATURE_PARTS,
    "odds_second": 1.0,
}
_CONTEXT, _SUIT, _PATTERN, _POOL, _TABLE, _DEEPER, _ADVICE, _RECALL, ODDS_FIRST, ODDS_SECOND, _ = (
    accumulate((inputs * outputs // WIDTH for inputs, outputs in MATRICES.values()), initial=0)
)

# Heads: six ranks each for parting with, leading, following and declaring; the other actions; odds.
CARD_HEADS = 24
ODDS_HEAD = CARD_HEADS + ACTIONS - STAY

# Where things lie in the scratch array, after the features.
_SUITS, _POOLED, _FIRST, _SECOND, _SHARED, _OWN, WORK = accumulate(
    (4 * WIDTH, 2 * WIDTH, TRUNK, TRUNK, WIDTH, WIDTH), initial=SIZE
)


class Mind(NamedTuple):
    """The weights, and the scratch space of one thread."""

    rows: Ints
    heads: Floats
    features: Floats
    work: Ints
    actions: Ints
    values: Floats
    memo: States


@inner
def head_of(state: State, action: int) -> int:
    """Return the head that values an action."""
    if action >= STAY:
        return CARD_HEADS + action - STAY
    use = 0 if state.phase != PLAY else 3 if action >= DECLARE else 1 + (state.in_trick > 0)
    head: int = 6 * use + action % 6
    return head


@inner
def _trunk(state: State, work: Ints, rows: Ints) -> None:
    clear(work, SIZE, WORK - SIZE)
    layer(work, rows, _OWN, WIDTH, TABLE, TABLE_SIZE, _CONTEXT)
    hand, hidden = own_hand(state, state.turn), unseen(state, state.turn)
    for suit in range(4):
        at = _SUITS + suit * WIDTH
        copy(work, at, _OWN, WIDTH)
        add_row(work, rows, at, _PATTERN + pattern(hand, hidden, suit))
        layer(work, rows, at, WIDTH, suit * SUIT_SIZE, SUIT_SIZE, _SUIT)
        for i in range(WIDTH):
            work[np.uint64(_POOLED + i)] += max(work[np.uint64(at + i)], np.int16(0))
    if state.trumps >= 0:
        copy(work, _POOLED + WIDTH, _SUITS + state.trumps * WIDTH, WIDTH)
    layer(work, rows, _FIRST, TRUNK, _POOLED, 2 * WIDTH, _POOL)
    layer(work, rows, _FIRST, TRUNK, TABLE, TABLE_SIZE, _TABLE)
    copy(work, _SECOND, _FIRST, TRUNK)
    layer(work, rows, _SECOND, TRUNK, _FIRST, TRUNK, _DEEPER)
    layer(work, rows, _SHARED, WIDTH, _SECOND, TRUNK, _ADVICE)


@inner
def _heads(state: State, mind: Mind, number: int) -> None:
    work, advised = mind.work, -1
    for i in range(number):
        action = mind.actions[i]
        suit = action % DECLARE // 6
        if action < STAY and suit != advised:
            advised = suit
            copy(work, _OWN, _SHARED, WIDTH)
            layer(work, mind.rows, _OWN, WIDTH, _SUITS + suit * WIDTH, WIDTH, _RECALL)
        source, size = (_OWN, WIDTH) if action < STAY else (_SECOND, TRUNK)
        mind.values[i] = dot(work, source, size, mind.heads, head_of(state, action)) / _TRUNK_PARTS


@inner
def evaluate(state: State, mind: Mind, number: int) -> None:
    """Value the first ``number`` of the mind's actions, for the place on turn."""
    clear(mind.features, 0, SIZE)
    describe(state, mind.features)
    load(mind.work, mind.features, SIZE)
    key = key_of(mind.work, mind.actions, number)
    entry = entry_for(mind.memo, key)
    if entry.key == key:
        for i in range(number):
            mind.values[i] = entry.values[i]
        return
    _trunk(state, mind.work, mind.rows)
    _heads(state, mind, number)
    if number <= MOST_VALUES:
        entry.key = key
        for i in range(number):
            entry.values[i] = mind.values[i]
