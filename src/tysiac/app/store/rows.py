"""What is stored. Times are seconds since 1970, and secrets are kept only as hashes.

A row with a `table_id` is deleted with its table. That, and a `player_id`, must exist.
"""

from dataclasses import dataclass, fields
from typing import ClassVar, Literal, dataclass_transform

from tysiac.formats.settings import Setting
from tysiac.rules import Value


@dataclass_transform(frozen_default=True)
class Row:
    """A frozen dataclass, whose first `keys` columns are its key."""

    table: ClassVar[str]
    keys: ClassVar[int]
    columns: ClassVar[tuple[str, ...]]

    def __init_subclass__(cls, table: str, keys: int = 1) -> None:
        cls.table, cls.keys = table, keys
        cls.columns = tuple(field.name for field in fields(dataclass(frozen=True)(cls)))  # type: ignore[arg-type]


class PlayerRow(Row, table="players"):
    """Someone who has stored something."""

    id: str
    created: float
    name: str | None = None
    settings: dict[str, Setting] | None = None
    link_salt: str | None = None


class BrowserRow(Row, table="browsers"):
    """One of a player's browsers."""

    token_hash: str
    player_id: str
    created: float


class TableRow(Row, table="tables"):
    """A table's terms, and a digest of its log that lists of games are drawn from."""

    id: str
    kind: str
    level: str
    rules: dict[str, Value]
    hints: bool
    take_backs: bool
    seed: int | None
    first_dealer: int
    first_scores: list[int]
    created: float
    updated: float
    started: bool
    deals: int
    scores: list[int]
    winner: int | None
    taken_back: bool
    setup: dict[str, Value | list[str | None]] | None = None
    """What its kind of table needs to know, such as which deal of which five it is."""
    opponents: list[str | None] | None = None
    """By seat. A table without them has only its level."""


def played_against(opponents: list[str | None] | None, level: str) -> list[str]:
    """A game with only a level was against the opponent of that name."""
    return [opponent for opponent in opponents or [level] if opponent]


class SeatRow(Row, table="seats", keys=2):
    """Who holds a seat. Computers have no row."""

    table_id: str
    seat: int
    player_id: str
    name: str | None
    hidden: bool = False


class EventRow(Row, table="events", keys=2):
    """One entry of a log. Its key is what lets only one of two racing moves in."""

    table_id: str
    revision: int
    at: float
    body: str


class LinkRow(Row, table="links"):
    """A private link."""

    token_hash: str
    kind: Literal["invitation", "cancelled", "seat", "history"]
    created: float
    table_id: str | None = None
    seat: int | None = None
    player_id: str | None = None
    """Whose history it opens, or who made the link to a seat."""


NO_SEAT = -1


class PresenceRow(Row, table="presence", keys=3):
    """When one process last had a seat's player; a future time if it still has.

    A latecomer has no seat and no connection, so theirs has `NO_SEAT`, and their id as `process`.
    """

    table_id: str
    seat: int
    process: str
    connected: bool
    until: float


class ImportTitleRow(Row, table="imports"):
    """An `ImportRow` without its long text, for reading only."""

    id: str
    player_id: str
    seat: int
    title: str
    created: float


class ImportRow(ImportTitleRow, table="imports"):
    """A game kept as a record."""

    record: str


class NoteRow(Row, table="notes"):
    """Something worked out from a game, as JSON. An imported game's has no table."""

    key: str
    table_id: str | None
    body: str
    created: float


class HelpRow(Row, table="helps", keys=4):
    """A decision made with a hint, or with the tutor, who stopped a move that lost this much."""

    table_id: str
    seat: int
    deal: int
    ply: int
    loss: float | None


class PadRow(Row, table="pads"):
    """A score pad, whole, as JSON."""

    id: str
    player_id: str
    body: str
    created: float
    updated: float


class ProgressRow(Row, table="progress", keys=3):
    """A five, a tried puzzle or an own mistake, as JSON."""

    player_id: str
    kind: str
    name: str
    body: str


class BriefsRow(Row, table="briefs", keys=3):
    """What lists need of many fives, as JSON. It is deleted with its player."""

    player_id: str
    kind: str
    part: str
    body: str


class CopyRow(Row, table="copies"):
    """On a server: the copy of a player's devices. It gets a new id whenever it starts afresh."""

    player_id: str
    id: str
    number: int = 0
    """That of the latest item."""
    items: int = 0
    size: int = 0
    turned_off: bool = False
    updated: float = 0.0


class ItemSizeRow(Row, table="copy_items", keys=2):
    """An `ItemRow` without its long text, for reading only."""

    player_id: str
    name: str
    number: int
    size: int


class ItemRow(ItemSizeRow, table="copy_items", keys=2):
    """One item of a copy, which the server does not read."""

    body: str


class LedgerRow(Row, table="ledger", keys=3):
    """Only on a device: what it has copied and what it has deleted, as JSON."""

    player_id: str
    kind: str
    key: str
    body: str
