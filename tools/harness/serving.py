"""A real server on a free loopback port, in a thread, with the cards that a test chooses."""

import asyncio
import threading
from functools import partial

from tysiac import Game, shuffled
from tysiac.app import browsers
from tysiac.app.ports import Decks, Ports
from tysiac.bots import Bot
from tysiac.server import server as web_server
from tysiac.server.application import create_app
from tysiac.server.network import Network, listening_socket
from tysiac.server.settings import Limits, Settings
from tysiac.storage.database import Database
from tysiac.table.timing import Timing

QUICK = Timing(computer=0, forced=(0, 0), retry=0.05, tick=0.05)


def beginners(_level, _seed):
    return Bot("beginner", 1)


class _Chosen(Decks):
    def __init__(self, decks, seed, dealer, scores):
        self._decks, self._seed, self._dealer, self._scores = decks, seed, dealer, scores

    def shuffle(self, number):
        if number < len(self._decks):
            return self._decks[number]
        return shuffled(seed=self._seed * 1000 + number)

    def new_game(self, rules):
        dealer = rules.players - 1 if self._dealer is None else self._dealer
        return Game(rules, dealer, self._scores)


class Server:
    """Deal N of every table is `decks[N - 1]`, and after those a shuffle that `seed` fixes.

    `address` stands in for the machine's address on the home network.
    """

    def __init__(
        self,
        folder,
        *,
        decks=(),
        seed=1,
        dealer=None,
        scores=None,
        bots=beginners,
        real_bots=False,
        timing=QUICK,
        hosts=(),
        public_url=None,
        trusted_proxies=(),
        limits=None,
        address="127.0.0.2",
        database_url=None,
        **ports,
    ):
        self.folder = folder
        self.decks = list(decks)
        self.port = 0
        self.address = address
        self.database_url = database_url
        self.settings = Settings(
            public_url, tuple(hosts), tuple(trusted_proxies), limits or Limits()
        )
        chosen = _Chosen(self.decks, seed, dealer, scores)
        self.ports = partial(Ports, decks=chosen, timing=timing, **ports)
        self._bots = None if real_bots else bots
        self._thread = None

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"

    def start(self):
        self.folder.mkdir(parents=True, exist_ok=True)
        self.database = Database.open(self.folder, self.database_url)
        listener = listening_socket("127.0.0.1", self.port)
        self.port = listener.getsockname()[1]
        network = Network("127.0.0.1", self.port, lambda: self.address)
        self._app = create_app(self.database, network, self.settings, self.ports, self._bots)
        started = threading.Event()

        def on_start():
            self._loop = asyncio.get_running_loop()
            started.set()

        self._server = web_server.Server(self._app, network, self.settings, on_start)
        self._thread = threading.Thread(target=self._server.run, args=([listener],), daemon=True)
        self._thread.start()
        assert started.wait(60), "the server did not start"
        return self

    @property
    def services(self):
        return self._app._app.state.services  # noqa: SLF001

    def call(self, coroutine):
        """Run a coroutine on the server's own loop."""
        return asyncio.run_coroutine_threadsafe(coroutine, self._loop).result(60)

    def player(self, token):
        return self.database.run_now(browsers.player_of, token)

    def stop(self):
        if self._thread is not None:
            self._server.should_exit = True
            self._thread.join(60)
            self._thread = None
            self.database.close()

    def restart(self):
        self.stop()
        self.start()

    def __enter__(self):
        return self.start()

    def __exit__(self, *error):
        self.stop()
