"""What each card is worth in each layout of an ending."""

from __future__ import annotations

from collections.abc import Sequence
from ctypes import c_double, c_int64

from tysiac.bots.kernels.backends import call
from tysiac.bots.kernels.bindings.arrays import array_type, ints, repeated, zeros
from tysiac.bots.kernels.bindings.encoding import actions_of, mask_of
from tysiac.bots.kernels.bindings.knowledge import Knowledge
from tysiac.layouts import Hands
from tysiac.moves import Move


def ending_scores(knowledge: Knowledge, layouts: Sequence[Hands]) -> dict[Move, list[float]]:
    """Return the seat's edge after each legal card, with the cards open.

    Each layout gives two figures: with the others playing for themselves, and against this seat.
    A game that is won or lost outweighs any points.
    """
    view = knowledge.view
    moves, depth = view.legal_moves, sum(view.hand_sizes) + 1
    results = zeros(array_type(c_double, 2 * len(layouts)), len(moves))
    call(
        "solve_endings",
        repeated(knowledge.states, depth),
        ints([mask_of(hands[seat]) for hands in layouts for seat in view.active]),
        ints([actions_of(move)[0] for move in moves]),
        zeros(array_type(c_int64, 2 * max(view.hand_sizes)), depth),
        zeros(c_int64, depth),
        zeros(array_type(c_double, 4), depth),
        results,
    )
    return {move: scores[:] for move, scores in zip(moves, results, strict=True)}
