"""What every store does. The app's queries are plain functions that take a transaction first."""

import sys
from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Concatenate, Literal, ParamSpec, Protocol, TypeVar

from tysiac.app.store.rows import Row, TableRow, played_against
from tysiac.refusals import Refusal

P = ParamSpec("P")
T = TypeVar("T")
R = TypeVar("R", bound=Row)

Fault = Literal["disk_full", "storage_damaged", "storage_down"]
Results = Counter[tuple[str, bool]]
"""How many finished games there were, by opponent and by whether the player won."""


class StorageError(Refusal):
    """The store cannot be used. Its text is one line for the person who runs the server."""

    def __init__(self, fault: Fault, message: str) -> None:
        super().__init__(fault)
        self.args = (message,)


class ConflictError(Exception):
    """Another writer got there first, or removed the row that this write depends on."""


@dataclass(frozen=True)
class Above:
    """A number that is greater."""

    bound: float


@dataclass(frozen=True)
class Below:
    """A number that is less."""

    bound: float


@dataclass(frozen=True)
class Starting:
    """A text that begins with any of these."""

    parts: tuple[str, ...]


class Transaction(ABC):
    """In `where`, a field must equal a value, be in a list, or meet one of the conditions above."""

    @abstractmethod
    def find(self, kind: type[R], /, **where: object) -> list[R]:
        """The rows, in no particular order."""

    def first(self, kind: type[R], /, **where: object) -> R | None:
        return next(iter(self.find(kind, **where)), None)

    @abstractmethod
    def games_of(self, player: str, limit: int, /, **where: object) -> list[tuple[int, TableRow]]:
        """A player's seat at each table that they have not hidden, the latest updated first."""

    def results_of(self, player: str, kinds: list[str], opponents: Sequence[str]) -> Results:
        """Of those tables. A store that may hold years of them counts without reading each."""
        return Counter(
            (opponent, table.winner == seat)
            for seat, table in self.games_of(player, sys.maxsize, kind=kinds, winner=Above(-1))
            for opponent in played_against(table.opponents, table.level)
            if opponent in opponents
        )

    @abstractmethod
    def add(self, *rows: Row) -> None:
        """Insert rows of one kind. A key that is taken raises `ConflictError`."""

    @abstractmethod
    def put(self, *rows: Row, replace: bool = True) -> None:
        """As `add`, but a row whose key is taken replaces the old one, or is dropped."""

    @abstractmethod
    def update(self, kind: type[Row], changes: Mapping[str, object], /, **where: object) -> int:
        """Change fields that are not in the key, and count the rows."""

    @abstractmethod
    def delete(self, kind: type[Row], /, **where: object) -> int:
        """Delete rows, and count them."""

    def waiting(self) -> bool:
        """Whether rows that were asked for have yet to arrive, and so seem not to exist.

        The query will then be run again, so it should not go on to read much more in their place.
        """
        return False

    def lock(self, kind: type[Row], /, **where: object) -> None:  # noqa: B027
        """Keep other writers from these rows. A store with one writer has nothing to do."""

    def announce(self, table_ids: Iterable[str]) -> None:  # noqa: B027
        """Tell those who share the store, once this commits, that these tables have changed."""


Write = Callable[[Transaction], object]


class Store(Protocol):
    """Runs a query whole or not at all. It raises `StorageError` when it cannot be used."""

    other_writers: bool
    """Whether other processes write to it too."""

    async def run(
        self, query: Callable[Concatenate[Transaction, P], T], /, *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """Run a query that may write, and wait until it is durable."""

    async def read(
        self, query: Callable[Concatenate[Transaction, P], T], /, *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """Run a query that only reads, without queueing behind writes."""

    def listen(self, changed: Callable[[str | None], object]) -> None:
        """Call back on this loop with each announced table, or None if any may have changed."""
