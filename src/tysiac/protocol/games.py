"""Requests about a player's games: new tables, history, records and settings."""

from collections.abc import Sequence
from dataclasses import field
from typing import Literal, TypedDict

from tysiac.formats.settings import Setting
from tysiac.protocol.base import Request
from tysiac.protocol.messages import Snapshot
from tysiac.rules import Value


class Created(TypedDict):
    """The id of something new."""

    id: str


class ListedGame(TypedDict):
    """A game in a player's list. Computers and the unnamed have no name."""

    id: str
    when: float
    seat: int
    names: Sequence[str | None]
    scores: Sequence[int]
    winner: int | None
    deals: int
    imported: bool
    """Whether it is kept as a record, which cannot be played on."""
    with_friends: bool
    one_phone: bool
    """Whether several people shared the device, so that no seat is the player's own."""
    level: str | None
    opponents: Sequence[str | None]
    taken_back: bool


class CalendarDay(TypedDict):
    """How far a day's five was played under one preset."""

    day: str
    preset: str
    deals: int
    done: bool
    on_its_day: bool


class NewTable(Request[Created]):
    """A host's choices. A request that is repeated with its `key` makes one table.

    A lesson that was left halfway is given in place of a new one.
    """

    key: str | None = None
    kind: Literal["solo", "friends", "lesson", "drill", "one_phone"] = "solo"
    rules: dict[str, Value] = field(default_factory=dict)
    level: str = "club"
    opponents: tuple[str, ...] = ()
    """In place of a level: one for each seat that it may play, clockwise from the player's left."""
    name: str | None = None
    others: tuple[str | None, ...] = ()
    """On one phone, the name in each other seat, clockwise. A computer has none."""
    hints: bool = False
    take_backs: bool = False


class GetTable(Request[Snapshot]):
    """The player's whole snapshot of a table, without watching it."""

    table: str


class HistoryPage(TypedDict):
    """Some of a player's games, newest first."""

    games: list[ListedGame]
    more: bool


class GetHistory(Request[HistoryPage]):
    """The games that follow the newest `offset`."""

    offset: int = 0


class DeleteGame(Request[None]):
    """Delete a table or an imported record. A shared game stays for the others."""

    game: str


class RecordFile(TypedDict):
    """A record, and a name to save it under."""

    name: str
    text: str


class ExportGame(Request[RecordFile]):
    """A game's finished deals, with the unnamed players named in this language."""

    game: str
    language: str = "en"


class Imported(Created):
    """The first game of a file, and how many it held."""

    games: int


class ImportGames(Request[Imported]):
    """A file's own bytes, since the reader tells their encoding."""

    file: bytes


class GetSettings(Request[dict[str, Setting] | None]):
    """The settings kept with the player, or none for someone who has only looked around."""


class ChangeSettings(Request[None]):
    """Replace these settings and leave the rest."""

    changes: dict[str, Setting]
