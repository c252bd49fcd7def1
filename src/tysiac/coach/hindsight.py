"""What open cards would have allowed. It is shown apart, and never counts towards a grade."""

from dataclasses import dataclass

from tysiac.bots.hindsight import best_line, card_values
from tysiac.deal import Deal
from tysiac.moves import Kind, Move


@dataclass(frozen=True)
class Hindsight:
    """The best line from a position, and the bidder's points on it and after the card played."""

    line: tuple[tuple[int, Move], ...]
    best: int
    played: int


def look_back(position: Deal, move: Move) -> Hindsight | None:
    if move.kind not in (Kind.CARD, Kind.MARRIAGE):
        return None
    line = best_line(position)
    return Hindsight(line.moves, line.points, card_values(position)[move])
