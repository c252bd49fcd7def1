"""The open-cards solver: how many more points can one player take against all the others?

It is a null-window alpha-beta search with a transposition table. It keeps its own stack, because
a recursive function can crash the process that loads it from Numba's cache.
"""

from __future__ import annotations

import numpy as np
from numpy.typing import NDArray

from tysiac.bots.kernels.bits import lowest, points
from tysiac.bots.kernels.chance import SCRAMBLE
from tysiac.bots.kernels.follow import beaters, playable
from tysiac.bots.kernels.jit import inner, kernel
from tysiac.bots.kernels.solver_bounds import ceiling, declarable, declared_points, sure_points
from tysiac.bots.kernels.solver_order import good_follows, good_leads, next_move, twins
from tysiac.bots.kernels.solver_state import DECLARING, TABLE_BITS, UNBOUNDED, Record


@kernel
def solve(
    searches: NDArray[np.void], positions: NDArray[np.void], alike: int, values: NDArray[np.int64]
) -> None:
    """Fill ``values`` with the points that each position's hero can still be sure of.

    The positions come in runs of ``alike`` that share a layout.
    """
    search: Record = searches[0]
    root = search.plies[0]
    for index in range(len(positions)):
        at: Record = positions[index]
        root.live = 0
        for player in range(3):
            search.hands[player] = at.hands[player]
            root.live |= at.hands[player]
        search.hero, search.leftovers = at.hero, at.leftovers
        search.silent_at = root.live if at.silent else 0
        root.turn, root.trumps, root.played = at.turn, at.trumps, at.played
        root.led, root.best, root.winner, root.pot = at.led, at.best, at.winner, at.pot
        low, high = at.low, min(at.high, ceiling(search, root.live) + at.pot)
        # Another move in the same layout is mostly worth about the same as the last.
        guess = values[index - 1] if index % alike else (low + high + 1) >> 1
        stride = 1 if index % alike else UNBOUNDED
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
        values[index] = low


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
        _try_next(search, ply, search.plies[depth])


@inner
def _open(search: Record, ply: Record) -> None:
    """List a ply's moves, or none if its value is plain without them."""
    search.nodes += 1
    ply.moves = ply.value = ply.first = 0
    if ply.need <= 0 or not ply.live:
        return
    hand = search.hands[ply.turn] & ply.live
    if ply.played:
        ply.moves = playable(
            hand, ply.led, ply.best, ply.trumps, search.head_trick, search.trumping
        )
        if ply.moves & ply.moves - 1:
            ply.favoured = good_follows(search, ply)
    else:
        declares = 0 if ply.live == search.silent_at else declarable(hand, search.ace_marriage)
        _bound(search, ply, declares)
        if ply.low >= ply.need or ply.high < ply.need:
            ply.value = ply.low if ply.low >= ply.need else ply.high
            return
        ply.moves = hand | declares << DECLARING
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


@inner
def _try_next(search: Record, ply: Record, child: Record) -> None:
    """Take the ply's next move, and set up the position after it."""
    card = ply.move = next_move(search, ply)
    ply.moves ^= 1 << card
    ply.gain, child.trumps = 0, ply.trumps
    if card >= DECLARING:
        card -= DECLARING
        ply.gain = declared_points(card) if ply.turn == search.hero else 0
        child.trumps = card // 6 if card % 6 else ply.trumps
    if ply.played == 0 or beaters(ply.best, ply.trumps) >> card & 1:
        child.best, child.winner = card, ply.turn
    else:
        child.best, child.winner = ply.best, ply.winner
    child.led = ply.led if ply.played else card // 6
    child.live = ply.live ^ 1 << card
    child.pot, child.played = ply.pot + points(card), ply.played + 1
    child.turn = ply.turn + 1 if ply.turn + 1 < search.players else 0
    if child.played == search.players:
        if child.winner == search.hero:
            ply.gain += child.pot if child.live else child.pot + search.leftovers
        child.turn, child.pot, child.played = child.winner, 0, 0
    child.need = ply.need - ply.gain


@inner
def _note(search: Record, ply: Record, bound: int) -> None:
    """Take in the bound found for the move just tried."""
    ours, reached = ply.turn == search.hero, bound >= ply.need
    value = max(ply.value, bound) if ours else min(ply.value, bound)
    if reached == ours:
        ply.moves = 0
    others = ply.moves & twins(search, ply) if ply.moves else 0
    while others:
        # A card of touching rank plays the same way, so it moves the value by its points at most.
        twin = lowest(others)
        others &= others - 1
        slack = abs(points(twin) - points(ply.move))
        near = bound + slack if ours else bound - slack
        if (near >= ply.need) == reached:
            ply.moves ^= 1 << twin
            value = max(value, near) if ours else min(value, near)
    ply.value = value
    if not ply.moves and not ply.played:
        entry = search.table[_slot(ply.key)]
        entry.key, entry.lead = ply.key, ply.move
        entry.low = value if value >= ply.need else ply.low
        entry.high = ply.high if value >= ply.need else value
