"""Where tables get their cards, computer players and delays. Tests supply their own."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Protocol

from tysiac.cards import Card, shuffled
from tysiac.moves import Move
from tysiac.view import View


class Player(Protocol):
    """Anything that chooses a move from a seat's view."""

    def choose(self, view: View) -> Move | str: ...


@dataclass(frozen=True)
class Timing:
    """Delays, in seconds."""

    computer: float = 0.7
    """Between moves at a shared table, so that the time a computer took tells nothing."""
    forced: tuple[float, float] = (1.0, 2.5)
    """The range of delay for a card played automatically at a shared table."""
    next_deal: float = 20
    stand_in: float = 30
    answer: float = 30
    """How long a request to take a move back stays open."""
    takeover: float = 2
    """How long a process leaves a computer's turn to the process that played the last move."""
    retry: float = 1
    tick: float = 1
    heartbeat: float = 4
    idle_table: float = 120
    unstarted_table: float = 7 * 24 * 3600


def _real_shuffle(_number: int) -> Sequence[Card]:
    return shuffled()


@dataclass(frozen=True)
class Setup:
    """The defaults are the real game; no route or flag changes them."""

    deck: Callable[[int], Sequence[Card | str] | str] = _real_shuffle
    """The cards for a table's deal, counted from 0."""
    bots: Callable[[str, int], Player] | None = None
    """Makes a player from a level and a seed. None is the real ones, which need warming up."""
    dealer: int | None = None
    scores: Sequence[int] | None = None
    timing: Timing = field(default_factory=Timing)
