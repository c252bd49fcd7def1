"""*Save my games*: the requests, and the lines of the file.

The file is a released format, so fields are only ever added, each with a default.
"""

from typing import Literal, TypedDict

from tysiac.protocol.base import Input, Request
from tysiac.protocol.explanations import Theme
from tysiac.protocol.games import Setting
from tysiac.protocol.pad_entries import Pad
from tysiac.protocol.progress import Progress

Stage = Literal["auction", "gifts", "contract", "cards"]
Graded = tuple[int, Stage, float, Theme | None] | tuple[int, Stage, float]
"""A decision's ply, stage and loss, and its theme if marked. An earlier coach named no themes."""


class SavedGame(Input):
    """A game's finished deals. Deals are counted from 1, and a ply is a move's place in one."""

    record: str
    created: float
    updated: float
    seat: int
    level: str | None = None
    """The computers' level. A game without one comes back as a record, and cannot be played on."""
    name: str | None = None
    since: int = 1
    stood_in: tuple[tuple[int, int], ...] = ()
    undone: tuple[int, ...] = ()
    helps: tuple[tuple[int, int, float | None], ...] = ()
    """Each deal and ply where help was given, and what the move that the tutor stopped lost."""
    losses: tuple[tuple[int, tuple[Graded, ...]], ...] = ()
    """Each reviewed deal, with its decisions."""


class SavedPad(Input):
    """A score pad."""

    pad: Pad
    created: float
    updated: float


class SavedLine(Input):
    """One line of the file, which holds one of these."""

    game: SavedGame | None = None
    pad: SavedPad | None = None
    settings: dict[str, Setting] | None = None
    progress: Progress | None = None


class SavedFile(TypedDict):
    """The file in Base64, and how many of the oldest games it had no room for."""

    name: str
    base64: str
    games: int
    pads: int
    left_out: int


class SaveGames(Request[SavedFile]):
    """The player's games, pads, progress and settings. The unnamed are named in this language."""

    language: str = "en"


class Loaded(TypedDict):
    """How many games and pads were new or longer, and how many were here already."""

    games: int
    pads: int
    known: int


class LoadGames(Request[Loaded]):
    """Merge a saved file's own bytes into what the player has."""

    file: bytes
