"""What open cards would have allowed. It is shown apart, and never counts towards a grade."""

from tysiac.bots.kernels import Solver
from tysiac.bots.search.hindsight import best_line, card_values
from tysiac.deal import Deal
from tysiac.moves import Kind, Move
from tysiac.protocol.coach import Hindsight


def look_back(position: Deal, move: Move, solver: Solver) -> Hindsight | None:
    if move.kind not in (Kind.CARD, Kind.MARRIAGE):
        return None
    line = best_line(position, solver)
    return Hindsight(line.moves, line.points, card_values(position, solver)[move])
