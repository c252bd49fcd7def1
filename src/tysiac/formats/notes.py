"""What is worked out from a game and stored beside it, as JSON."""

from collections.abc import Mapping, Sequence
from typing import NotRequired, TypedDict

from tysiac.formats.events import StoredResult
from tysiac.rules import Value

Notes = dict[str, object]
Names = Sequence[str | None]
Opponents = Sequence[str | None]
"""By seat, who plays when no person does. It is empty for a game that has only a level."""
Lineups = Sequence[tuple[int, Names]]
"""Each is a deal, counted from 1, and the names by seat from then on. A computer has none."""


class DealNote(TypedDict):
    """A deal that can be read without its game. The plies are of moves that no person chose."""

    rules: Mapping[str, Value]
    dealer: int
    standings: Sequence[Sequence[int]]
    number: int
    cards: str
    moves: list[str]
    result: StoredResult | None
    names: Sequence[str | None]
    stood_in: Sequence[int]
    played_out: Sequence[int]


class FiguresNote(TypedDict):
    """What statistics read of a deal: each seat's `DealFacts`, and what to leave out."""

    undone: bool
    left_out: list[int]
    seats: Sequence[Sequence[int]]


class Title(TypedDict):
    """Enough to list a record without reading it."""

    names: Sequence[str]
    scores: Sequence[int]
    winner: int | None
    deals: int
    rules: NotRequired[Mapping[str, Value]]
    """Those that differ from the standard."""
    since: NotRequired[int]
    """For a game with friends, the first deal that was the player's own."""
    stood_in: NotRequired[Sequence[tuple[int, int]]]
    played_out: NotRequired[Sequence[tuple[int, int]]]
    lineups: NotRequired[Lineups]
    opponents: NotRequired[Opponents]


class Share(TypedDict):
    """A player's part in a game with friends. These are fields of its `SavedGame`."""

    updated: float
    undone: tuple[int, ...]
    helps: tuple[tuple[int, int, float | None], ...]
    facts: tuple[tuple[int, int, int, int, int], ...]


def note_key(game: str, kind: str, *place: int) -> str:
    """Name a note. It starts with the game's id, so that a game's notes can be found together."""
    return ":".join([game, kind, *map(str, place)])
