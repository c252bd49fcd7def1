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
from tysiac.bots.kernels.layers import LANES, WIDTH, clear, copy, dot, layer
from tysiac.bots.kernels.sight import own_hand, unseen
from tysiac.bots.kernels.state import ACTIONS, DECLARE, PLAY, STAY, Floats, Ints, State

TRUNK = 2 * WIDTH
ODDS_SIZE = 2 * LANES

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
_CONTEXT, _SUIT, _PATTERN, _POOL, _TABLE, _DEEPER, _ADVICE, _RECALL, ODDS_FIRST, ODDS_SECOND, _ = (
    accumulate((inputs * outputs // WIDTH for inputs, outputs in MATRICES.values()), initial=0)
)

# Heads: six ranks each for parting with, leading, following and declaring; the other actions; odds.
CARD_HEADS = 24
ODDS_HEAD = CARD_HEADS + ACTIONS - STAY

# Where things lie in the scratch array, after the features.
_ONE, _SUITS, _POOLED, _FIRST, _SECOND, _SHARED, _OWN, WORK = accumulate(
    (LANES, 4 * WIDTH, 2 * WIDTH, TRUNK, TRUNK, WIDTH, WIDTH), initial=SIZE
)


class Mind(NamedTuple):
    """The weights, and the scratch space of one thread."""

    rows: Ints
    heads: Floats
    work: Floats
    actions: Ints
    values: Floats


@inner
def head_of(state: State, action: int) -> int:
    """Return the head that values an action."""
    if action >= STAY:
        return CARD_HEADS + action - STAY
    use = 0 if state.phase != PLAY else 3 if action >= DECLARE else 1 + (state.in_trick > 0)
    head: int = 6 * use + action % 6
    return head


@inner
def _trunk(state: State, work: Floats, rows: Ints) -> None:
    clear(work, 0, WORK)
    describe(state, work)
    work[_ONE] = 1
    layer(work, rows, _OWN, WIDTH, TABLE, TABLE_SIZE, _CONTEXT)
    hand, hidden = own_hand(state, state.turn), unseen(state, state.turn)
    for suit in range(4):
        at = _SUITS + suit * WIDTH
        copy(work, at, _OWN, WIDTH)
        layer(work, rows, at, WIDTH, suit * SUIT_SIZE, SUIT_SIZE, _SUIT)
        layer(work, rows, at, WIDTH, _ONE, LANES, _PATTERN + pattern(hand, hidden, suit))
        for i in range(WIDTH):
            work[np.uint64(_POOLED + i)] += max(work[np.uint64(at + i)], np.float32(0))
    if state.trumps >= 0:
        copy(work, _POOLED + WIDTH, _SUITS + state.trumps * WIDTH, WIDTH)
    layer(work, rows, _FIRST, TRUNK, _POOLED, 2 * WIDTH, _POOL)
    layer(work, rows, _FIRST, TRUNK, TABLE, TABLE_SIZE, _TABLE)
    copy(work, _SECOND, _FIRST, TRUNK)
    layer(work, rows, _SECOND, TRUNK, _FIRST, TRUNK, _DEEPER)
    layer(work, rows, _SHARED, WIDTH, _SECOND, TRUNK, _ADVICE)


@inner
def evaluate(state: State, mind: Mind, number: int) -> None:
    """Value the first ``number`` of the mind's actions, for the place on turn."""
    work, rows = mind.work, mind.rows
    _trunk(state, work, rows)
    advised = -1
    for i in range(number):
        action = mind.actions[i]
        suit = action % DECLARE // 6
        if action < STAY and suit != advised:
            advised = suit
            copy(work, _OWN, _SHARED, WIDTH)
            layer(work, rows, _OWN, WIDTH, _SUITS + suit * WIDTH, WIDTH, _RECALL)
        source, size = (_OWN, WIDTH) if action < STAY else (_SECOND, TRUNK)
        mind.values[i] = dot(work, source, size, mind.heads, head_of(state, action))
