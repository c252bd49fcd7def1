"""Good defenders beat raised contracts that the network lets through, so open cards check them."""

from __future__ import annotations

from collections.abc import Iterable

from tysiac.bots.kernels import Playouts, Solver
from tysiac.moves import Kind, Move
from tysiac.scoring import points_needed
from tysiac.view import View

_LOWER = 30  # how far below the playouts' choice to look
_LAYOUTS, _NODES = 48, 250_000  # the most that are solved, and the most work


def safer_contract(
    view: View, playouts: Playouts, chosen: Move, tried: Iterable[Move], found: float
) -> Move:
    """Return the best contract up to the chosen one, against better defenders than the playouts'.

    Where open cards show a defence that the playouts missed, it is ``found`` so often.
    """
    lower = [
        move
        for move in tried
        if move.kind is Kind.CONTRACT and 0 <= chosen.number - move.number <= _LOWER
    ]
    if len(lower) < 2:
        return chosen
    needs = {move: points_needed(view.rules, move.number) for move in lower}
    low, high = min(needs.values()) - 1, needs[chosen]
    solver, sure = Solver(view.rules), list[int]()
    for playout, made in enumerate(playouts.each(chosen, "made")[:_LAYOUTS]):
        if solver.nodes > _NODES:
            break
        hands = playouts.hands(playout)
        sure.append(solver.bidder_points(view, hands, low, high) if made else high)

    def behind(move: Move) -> float:
        missed = sum(points < needs[move] for points in sure) / len(sure)
        return playouts.gap(move, chosen)[0].worth + found * missed * 2 * move.number

    return min(lower, key=behind)
