"""What a host gives the app, which never reaches for a thread, the time or a database itself."""

import asyncio
import secrets
import time
from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Literal, Protocol, TypeVar

from tysiac.app.store.port import Store
from tysiac.cards import shuffled
from tysiac.game import Game
from tysiac.moves import Move
from tysiac.protocol.links import SharedLink
from tysiac.rules import Rules
from tysiac.table.actions import Deck
from tysiac.table.timing import Timing
from tysiac.view import View

if TYPE_CHECKING:
    from tysiac.bots.learning import SeatModel

T = TypeVar("T")
Known = Mapping[int, "SeatModel | str"]
"""What the opponent who learns knows of each seat: a person's model, or a computer's id."""
Lane = Literal["hint", "review", "claim", "import", "games", "short"]
"""A kind of slow work. Jobs of one kind should not wait for those of another."""


class Workers(Protocol):
    """Runs slow work."""

    @property
    def ready(self) -> bool:
        """Whether the levels that search, and the coach, can work yet."""

    async def until_ready(self) -> None: ...

    async def run(self, lane: Lane, job: Callable[[], T]) -> T: ...

    async def choose(self, level: str, seed: int, view: View, known: Known) -> Move | str:
        """A computer player's move."""

    def pause(self) -> None:
        """Called from within a long job, to let the tables have a turn."""


class Clock:
    """The time of day is stored. Timers use the monotonic time, which setting it does not move."""

    def time(self) -> float:
        return time.time()

    def monotonic(self) -> float:
        return time.monotonic()

    async def sleep(self, seconds: float) -> None:
        await asyncio.sleep(seconds)

    def monotonic_of(self, stored: float, ahead: float = 0) -> float:
        """A stored time of day as a monotonic time, at most `ahead` seconds in the future."""
        return self.monotonic() + min(stored - self.time(), ahead)


class Decks:
    """Where chance comes from: the operating system's generator."""

    def shuffle(self, _number: int, /) -> Deck:
        """The cards for a table's deal, counted from 0."""
        return shuffled()

    def seed(self) -> int:
        return secrets.randbits(31)

    def new_game(self, rules: Rules) -> Game:
        """The host has seat 0, and is the first hand."""
        return Game(rules, rules.players - 1)


@dataclass(frozen=True)
class Ports:
    """The defaults are the real game; no request or flag changes them."""

    store: Store
    workers: Workers
    clock: Clock = field(default_factory=Clock)
    decks: Decks = field(default_factory=Decks)
    timing: Timing = field(default_factory=Timing)
    unfinished_tables: int = 1000
    """The most that one player may have."""
    server: Callable[[str, str], Awaitable[object]] | None = None
    """On a device: sends a request's name and JSON to the server at its address."""


class Caller(Protocol):
    """The browser behind one request, as only its host knows it."""

    @property
    def token(self) -> str:
        """The secret that it is known by."""

    def may_make_table(self) -> bool: ...

    def link(self, path: str) -> SharedLink:
        """An address for a path, as another device can reach it."""

    def open_network(self) -> None: ...
