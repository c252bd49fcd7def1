"""Seating the opponents that a player has picked."""

from collections.abc import Sequence

from tysiac.bots import LEVELS, OPPONENTS
from tysiac.formats.notes import Opponents
from tysiac.refusals import Refusal


def seated(picked: Sequence[str], players: int, *, with_friends: bool) -> Opponents:
    """By seat, the maker's first. Among friends that seat has one too, in case its maker leaves."""
    if not set(picked) <= set(OPPONENTS):
        raise Refusal("opponent.unknown", known=", ".join(OPPONENTS))
    if len(picked) != players - 1:
        raise Refusal("opponent.miscounted", needed=players - 1, given=len(picked))
    if len(set(picked)) < len(picked):
        raise Refusal("opponent.twice")
    if not with_friends:
        return (None, *picked)
    first, free = OPPONENTS.index(picked[0]), (name for name in OPPONENTS if name not in picked)
    return (min(free, key=lambda name: abs(OPPONENTS.index(name) - first)), *picked)


def level_among(picked: Sequence[str]) -> str:
    """The highest of the five levels that the strongest of them reaches."""
    strongest = max(map(OPPONENTS.index, picked))
    return next(level for level in reversed(LEVELS) if OPPONENTS.index(level) <= strongest)
