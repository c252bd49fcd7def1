"""The twelve opponents: seating those that a player has picked, and the record against each."""

from collections.abc import Sequence

from tysiac.app.store.port import Results
from tysiac.app.tables.mode import Mode
from tysiac.bots import LEVELS, OPPONENTS
from tysiac.bots.ratings import RATINGS
from tysiac.formats.notes import Opponents
from tysiac.protocol.opponents import Opponent
from tysiac.refusals import Refusal


def seated(picked: Sequence[str], players: int, mode: Mode) -> Opponents:
    """By seat, the maker's first. Among friends that seat has one too, in case its maker leaves."""
    if not set(picked) <= set(OPPONENTS):
        raise Refusal("opponent.unknown", known=", ".join(OPPONENTS))
    seats = [seat for seat in range(1, players) if seat not in mode.companions()]
    if len(picked) != len(seats):
        raise Refusal("opponent.miscounted", needed=len(seats), given=len(picked))
    if len(set(picked)) < len(picked):
        raise Refusal("opponent.twice")
    if not mode.with_friends:
        return tuple(map(dict(zip(seats, picked, strict=True)).get, range(players)))
    first, free = OPPONENTS.index(picked[0]), (name for name in OPPONENTS if name not in picked)
    return (min(free, key=lambda name: abs(OPPONENTS.index(name) - first)), *picked)


def level_among(picked: Sequence[str]) -> str:
    """The highest of the five levels that the strongest of them reaches."""
    strongest = max(map(OPPONENTS.index, picked))
    return next(level for level in reversed(LEVELS) if OPPONENTS.index(level) <= strongest)


def listed(results: Results) -> list[Opponent]:
    return [
        {
            "id": name,
            "rating": RATINGS[name].value,
            "margin": RATINGS[name].margin,
            "games": results[name, True] + results[name, False],
            "won": results[name, True],
        }
        for name in OPPONENTS
    ]
