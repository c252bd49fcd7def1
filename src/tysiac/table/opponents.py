"""Which computer plays a seat, and what it is called."""

from tysiac.formats.notes import Opponents


def computer_at(level: str, opponents: Opponents, seat: int) -> str:
    """The seat's opponent, or else the table's level."""
    return (opponents and opponents[seat]) or level


def name_key(opponents: Opponents, seat: int) -> str:
    """The message that names the computer. At a table with only a level, the seat gives it."""
    opponent = opponents and opponents[seat]
    return f"app.opponent.{opponent}" if opponent else f"app.seat.{seat}"
