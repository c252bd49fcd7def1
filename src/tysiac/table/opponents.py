"""Which computer plays a seat."""

from tysiac.formats.notes import Opponents


def computer_at(level: str, opponents: Opponents, seat: int) -> str:
    """The seat's opponent, or else the table's level."""
    return (opponents[seat] if opponents else None) or level
