"""The policy: the network that values actions, in points of edge against each other.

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

import numpy as np

from tysiac.bots.kernels.jit import flattened, inlined, inner
from tysiac.bots.kernels.network.features import PATTERNS, describe, pattern
from tysiac.bots.kernels.network.layers import (
    FEATURE_PARTS,
    WEIGHT_PARTS,
    add_row,
    clear,
    copy,
    dot,
    layer,
    load,
)
from tysiac.bots.kernels.network.memo import key_of, recall, remember
from tysiac.bots.kernels.network.shapes import (
    CARD_HEADS,
    FIRST,
    ODDS_SIZE,
    OWN,
    POOLED,
    SECOND,
    SHARED,
    SIZE,
    SUIT_SIZE,
    SUITS,
    TABLE,
    TABLE_SIZE,
    TRUNK,
    UNIT,
    WIDTH,
    WORK,
    Engine,
)
from tysiac.bots.kernels.network.traits import cards_among, traits_value, units_of
from tysiac.bots.kernels.rules.state import ACTIONS, DECLARE, PLAY, STAY, Ints, State
from tysiac.bots.kernels.visible import own_hand, unseen

# An activation of 1, as a whole number: as fine as leaves room for the largest that occur.
_SUIT_PARTS, _TRUNK_PARTS, ODDS_PARTS = 1024, UNIT, 1024
HEAD_PARTS, ODDS_HEAD_PARTS = 128, 8192  # and a weight of 1 in a head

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
_ROWS = [*accumulate((ins * outs // WIDTH for ins, outs in MATRICES.values()), initial=0)]
_CONTEXT, _SUIT, _PATTERN, _POOL, _TABLE, _DEEPER, _ADVICE, _RECALL = _ROWS[:8]
ODDS_FIRST, ODDS_SECOND, _HEADS = _ROWS[8:]

_HEAD_ROWS = TRUNK // WIDTH
ODDS_HEAD = _HEADS + (CARD_HEADS + ACTIONS - STAY) * _HEAD_ROWS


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
    layer(work, rows, OWN, WIDTH, TABLE, TABLE_SIZE, _CONTEXT)
    hand, hidden = own_hand(state, state.turn), unseen(state, state.turn)
    for suit in range(4):
        at = SUITS + suit * WIDTH
        copy(work, at, OWN, WIDTH)
        add_row(work, rows, at, _PATTERN + pattern(hand, hidden, suit))
        layer(work, rows, at, WIDTH, suit * SUIT_SIZE, SUIT_SIZE, _SUIT)
        for i in range(WIDTH):
            work[np.uint64(POOLED + i)] += max(work[np.uint64(at + i)], np.int16(0))
    if state.trumps >= 0:
        copy(work, POOLED + WIDTH, SUITS + state.trumps * WIDTH, WIDTH)
    layer(work, rows, FIRST, TRUNK, POOLED, 2 * WIDTH, _POOL)
    layer(work, rows, FIRST, TRUNK, TABLE, TABLE_SIZE, _TABLE)
    copy(work, SECOND, FIRST, TRUNK)
    layer(work, rows, SECOND, TRUNK, FIRST, TRUNK, _DEEPER)
    layer(work, rows, SHARED, WIDTH, SECOND, TRUNK, _ADVICE)


@inlined
def last_units(engine: Engine, i: int) -> int:
    """Return where the units are that value the ``i``th action. Ask for each action in order."""
    action = engine.actions[i]
    if action >= STAY:
        return SECOND
    suit = action % DECLARE // 6
    if not i or suit != engine.actions[i - 1] % DECLARE // 6:
        copy(engine.work, OWN, SHARED, WIDTH)
        layer(engine.work, engine.rows, OWN, WIDTH, SUITS + suit * WIDTH, WIDTH, _RECALL)
    return OWN


@inlined
def _heads(state: State, engine: Engine, number: int) -> None:
    work, offered = engine.work, cards_among(engine.actions, number) if engine.mark else 0
    for i in range(number):
        action, source = engine.actions[i], last_units(engine, i)
        head, size = head_of(state, action), WIDTH if action < STAY else TRUNK
        total = dot(work, engine.rows, source, size, _HEADS + head * _HEAD_ROWS)
        if engine.mark:
            at, size = units_of(head)
            total += dot(work, engine.seat, source, size, at // WIDTH)
            total += traits_value(state, engine, action, head, offered)
        # Rounded as the memo keeps it.
        engine.values[i] = np.float32(total / (_TRUNK_PARTS * HEAD_PARTS))


@inlined
def _read(state: State, engine: Engine) -> None:
    clear(engine.features, 0, SIZE)
    describe(state, engine.features)
    load(engine.work, engine.features, SIZE)


@inner
def think(state: State, engine: Engine, number: int) -> None:
    """As `evaluate`, without the memo, so that the units are left in the work."""
    _read(state, engine)
    _trunk(state, engine.work, engine.rows)
    _heads(state, engine, number)


@flattened
def evaluate(state: State, engine: Engine, number: int) -> None:
    """Value the first ``number`` of the engine's actions, for the place on turn."""
    _read(state, engine)
    key = key_of(engine.work, engine.actions, number) ^ engine.mark
    if not recall(engine, key, number):
        _trunk(state, engine.work, engine.rows)
        _heads(state, engine, number)
        remember(engine, key, number)
