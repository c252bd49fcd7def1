"""A real server on a free loopback port, in a thread, with the cards that a test chooses."""

import asyncio
import threading
from collections.abc import Coroutine, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any, Self

from tysiac import Game, Rules, shuffled
from tysiac.app.ports import Decks, Ports
from tysiac.bots import Bot
from tysiac.server import server as web_server
from tysiac.server.application import create_app
from tysiac.server.network import Network, listening_socket
from tysiac.server.settings import Limits, Settings
from tysiac.server.site import Site
from tysiac.server.workers import Bots
from tysiac.storage.database import Database
from tysiac.table.actions import Deck
from tysiac.table.timing import Timing

QUICK = Timing(computer=0, forced=(0, 0), retry=0.05, tick=0.05, unstarted_table=1e10)
"""No table expires, or a test of a release's samples would fail a week after they were made."""


def beginners(_level: str, _seed: int) -> Bot:
    return Bot("beginner", 1)


@dataclass
class _Chosen(Decks):
    decks: Sequence[Deck]
    shuffle_seed: int
    dealer: int | None
    scores: Sequence[int] | None

    def shuffle(self, number: int) -> Deck:
        if number < len(self.decks):
            return self.decks[number]
        return shuffled(seed=self.shuffle_seed * 1000 + number)

    def new_game(self, rules: Rules) -> Game:
        dealer = rules.players - 1 if self.dealer is None else self.dealer
        return Game(rules, dealer, self.scores)


class Server:
    """Deal N of every table is `decks[N - 1]`, and after those a shuffle that `seed` fixes.

    `address` stands in for the machine's address on the home network. `site` is as for ``--site``.
    """

    def __init__(
        self,
        folder: Path,
        *,
        decks: Sequence[Deck] = (),
        seed: int = 1,
        dealer: int | None = None,
        scores: Sequence[int] | None = None,
        bots: Bots = beginners,
        timing: Timing = QUICK,
        hosts: Sequence[str] = (),
        public_url: str | None = None,
        trusted_proxies: Sequence[str] = (),
        limits: Limits | None = None,
        address: str | None = "127.0.0.2",
        database_url: str | None = None,
        site: Path | None = None,
        **ports: Any,
    ) -> None:
        self.folder = folder
        self.decks = list(decks)
        self.port = 0
        self.address = address
        self.database_url = database_url
        self.settings = Settings(
            public_url,
            tuple(hosts),
            tuple(trusted_proxies),
            limits or Limits(),
            Site(site, altered=True) if site else None,
        )
        chosen = _Chosen(self.decks, seed, dealer, scores)
        self.ports = partial(Ports, decks=chosen, timing=timing, **ports)
        self._bots = bots
        self._thread: threading.Thread | None = None

    @property
    def url(self) -> str:
        return f"http://127.0.0.1:{self.port}"

    def start(self) -> Self:
        self.folder.mkdir(parents=True, exist_ok=True)
        self.database = Database.open(self.folder, self.database_url)
        listener = listening_socket("127.0.0.1", self.port)
        self.port = listener.getsockname()[1]
        network = Network("127.0.0.1", self.port, lambda: self.address)
        self._app: Any = create_app(self.database, network, self.settings, self.ports, self._bots)
        started = threading.Event()

        def on_start() -> None:
            self._loop = asyncio.get_running_loop()
            started.set()

        self._server = web_server.Server(self._app, network, self.settings, on_start)
        self._thread = threading.Thread(target=self._server.run, args=([listener],), daemon=True)
        self._thread.start()
        assert started.wait(60), "the server did not start"
        return self

    @property
    def services(self) -> Any:
        return self._app._app.state.services  # noqa: SLF001

    def call(self, coroutine: Coroutine[Any, Any, object]) -> object:
        """Run a coroutine on the server's own loop."""
        return asyncio.run_coroutine_threadsafe(coroutine, self._loop).result(60)

    def stop(self) -> None:
        if self._thread is not None:
            self._server.should_exit = True
            self._thread.join(60)
            self._thread = None
            self.database.close()

    def restart(self) -> None:
        self.stop()
        self.start()

    def __enter__(self) -> Self:
        return self.start()

    def __exit__(self, *_: object) -> None:
        self.stop()
