"""The open-cards solver: how many more points can one player take against all the others?

It is a null-window alpha-beta search with a transposition table. It keeps its own stack, because
a recursive function can crash the process that loads it from Numba's cache.
"""

from __future__ import annotations

import numpy as np

from tysiac.bots.kernels.jit import inlined, inner
from tysiac.bots.kernels.randomness import SCRAMBLE
from tysiac.bots.kernels.rules.bits import lowest, points
from tysiac.bots.kernels.rules.state import DECLARE, HIDDEN, Record
from tysiac.bots.kernels.rules.tricks import advance, card_of, declarable, playable
from tysiac.bots.kernels.solver.bounds import ceiling, sure_points
from tysiac.bots.kernels.solver.order import equivalents, good_follows, good_leads, next_move
from tysiac.bots.kernels.solver.state import NO_GUESS, TABLE_BITS, UNBOUNDED


@inner
def set_root(search: Record, at: Record) -> int:
    """Start from a position, and return the hero's points so far."""
    root = search.plies[0]
    root.live = root.in_trick = root.pot = 0
    root.turn, root.trumps = at.leader, at.trumps
    for place in range(3):
        search.hands[place] = at.hands[place]
        root.live |= at.hands[place]
    search.hero, search.leftovers = at.hero, at.leftovers
    search.silent_at = root.live if at.silent else 0
    banked: int = at.banked
    for i in range(3):
        if at.trick[i] != HIDDEN:
            banked += _play(search, root, root, at.trick[i])
    return banked


@inner
def root_value(search: Record, low: int, high: int, guess: int) -> int:
    """Return the points still to come for the hero, but no fewer than ``low``, up to ``high``."""
    root = search.plies[0]
    high, stride = min(high, ceiling(search, root.live) + root.pot), 1
    if guess == NO_GUESS:
        guess, stride = (low + high + 1) >> 1, UNBOUNDED
    while low < high:
        root.need = min(max(guess, low + 1), high)
        bound = _search(search)
        if bound >= root.need:
            low = min(bound, high)
            guess = min(low + stride, (low + high + 1) >> 1)
        else:
            high = bound
            guess = max(high + 1 - stride, (low + high + 1) >> 1)
        stride *= 4
    return low


@inner
def _search(search: Record) -> int:
    """Return a lower bound that reaches the root's need, or an upper bound that falls short."""
    depth = 0
    while True:
        ply = search.plies[depth]
        _open(search, ply)
        while not ply.moves:
            value: int = ply.value
            if depth == 0:
                return value
            depth -= 1
            ply = search.plies[depth]
            _note(search, ply, ply.gain + value)
        depth += 1
        child, move = search.plies[depth], next_move(search, ply)
        ply.move, ply.moves = move, ply.moves ^ 1 << move
        ply.gain = _play(search, ply, child, move)
        child.need = ply.need - ply.gain


@inlined
def _open(search: Record, ply: Record) -> None:
    """List a ply's moves, or none if its value is plain without them."""
    search.nodes += 1
    ply.moves = ply.value = ply.first = 0
    if ply.need <= 0 or not ply.live:
        return
    hand = search.hands[ply.turn] & ply.live
    if ply.in_trick:
        ply.moves = playable(hand, ply, search)
        if ply.moves & ply.moves - 1:
            ply.favoured = good_follows(search, ply)
    else:
        declares = 0 if ply.live == search.silent_at else declarable(hand, search)
        _bound(search, ply, declares)
        if ply.low >= ply.need or ply.high < ply.need:
            ply.value = ply.low if ply.low >= ply.need else ply.high
            return
        ply.moves = hand | declares << DECLARE
        ply.favoured = good_leads(search, ply)
    ply.value = -1 if ply.turn == search.hero else UNBOUNDED


@inner
def _bound(search: Record, ply: Record, declares: int) -> None:
    """Bound a lead's value from the table, or else from the leader's top cards."""
    # The key holds all that the value depends on, so entries stay true from layout to layout.
    live, third = ply.live, search.hands[2]
    key = (search.hands[0] | third) & live | ((search.hands[1] | third) & live) << 24
    key |= ply.turn << 48 | ply.trumps + 1 << 50 | search.hero << 53 | search.leftovers << 55
    ply.key = key | int(live == search.silent_at) << 62
    entry = search.table[_slot(ply.key)]
    if entry.key == ply.key:
        ply.low, ply.high, ply.first = entry.low, entry.high, 1 << np.int64(entry.lead)
        return
    ours = ply.turn == search.hero
    sure = sure_points(search, ply, declares if ours else 0)
    ply.low = sure if ours else 0
    ply.high = ceiling(search, live) - (0 if ours else sure)


@inner
def _slot(key: int) -> int:
    return key * SCRAMBLE >> 64 - TABLE_BITS & (1 << TABLE_BITS) - 1


@inlined
def _play(search: Record, ply: Record, child: Record, move: int) -> int:
    """Set up the position after a move, and return what the move gives the hero at once."""
    ours = ply.turn == search.hero
    child.live = ply.live & ~(1 << card_of(move))
    declared, taken = advance(ply, child, search.seats, move)
    gain = declared if ours else 0
    if not child.in_trick and child.turn == search.hero:
        gain += taken if child.live else taken + search.leftovers
    return gain


@inlined
def _note(search: Record, ply: Record, bound: int) -> None:
    """Take in the bound found for the move just tried."""
    ours, reached = ply.turn == search.hero, bound >= ply.need
    value = max(ply.value, bound) if ours else min(ply.value, bound)
    if reached == ours:
        ply.moves = 0
    others = ply.moves & equivalents(search, ply) if ply.moves else 0
    while others:
        # A card of touching rank plays the same way, so it moves the value by its points at most.
        other = lowest(others)
        others &= others - 1
        slack = abs(points(other) - points(ply.move))
        near = bound + slack if ours else bound - slack
        if (near >= ply.need) == reached:
            ply.moves ^= 1 << other
            value = max(value, near) if ours else min(value, near)
    ply.value = value
    if not ply.moves and not ply.in_trick:
        entry = search.table[_slot(ply.key)]
        entry.key, entry.lead = ply.key, ply.move
        entry.low = value if value >= ply.need else ply.low
        entry.high = ply.high if value >= ply.need else value
