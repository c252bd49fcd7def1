"""The requests of *Save my games*."""

from typing import TypedDict

from tysiac.protocol.base import Request


class SavedFile(TypedDict):
    """The file in Base64, and how many games, pads and fives it had no room for."""

    name: str
    base64: str
    games: int
    pads: int
    left_out: int


class SaveGames(Request[SavedFile]):
    """The player's games, pads, progress and settings. The unnamed are named in this language."""

    language: str = "en"


class Loaded(TypedDict):
    """How many of each kind of thing were new, or had gone further."""

    games: int
    pads: int
    fives: int
    rungs: int
    puzzles: int
    steps: int
    """Of the course."""
    family: int
    """Shared days of the daily five."""
    sets: int
    settings: int
    known: int
    """The games and pads that were here already."""
    settings_skipped: int
    pads_left_out: int
    sets_left_out: int


class CheckGames(Request[int]):
    """Refuse what `LoadGames` would refuse, and store nothing.

    If the file has only games that are here already, the answer is their number, and else 0.
    """

    file: bytes


class LoadGames(Request[Loaded]):
    """Merge a saved file's own bytes into what the player has. The page sends it in parts."""

    file: bytes
