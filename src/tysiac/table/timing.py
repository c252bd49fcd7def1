"""How long a table waits for things."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Timing:
    """Delays, in seconds."""

    computer: float = 0.7
    """Between moves among friends, so that the time a computer took tells nothing."""
    forced: tuple[float, float] = (1.0, 2.5)
    """The range of delay for a card played automatically among friends."""
    next_deal: float = 20
    stand_in: float = 30
    answer: float = 30
    """How long a request to take a move back stays open."""
    absent: float = 30
    """How long away it takes to stop being host, or for a yes to a rematch to lapse."""
    inviting: float = 180
    """The same for the host before the first deal, who may be in a messenger, sending the link."""
    latecomer: float = 60
    """How long a request for a seat outlasts the page that made it."""
    takeover: float = 2
    """How long a process leaves a computer's turn to the process that played the last move."""
    retry: float = 1
    tick: float = 1
    heartbeat: float = 4
    idle_table: float = 120
    unstarted_table: float = 7 * 24 * 3600
