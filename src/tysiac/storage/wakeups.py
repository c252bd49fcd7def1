"""How server processes on one PostgreSQL tell each other that a table has changed.

A notification holds its sender and a table's id: whoever wakes reads the truth from the log.
"""

import logging
import selectors
import threading
import time
from collections.abc import Callable, Iterable
from contextlib import closing
from typing import TYPE_CHECKING

from sqlalchemy import Connection, Engine, text

from tysiac.storage.engines import POSTGRES_OPTIONS

if TYPE_CHECKING:
    from psycopg.pq.abc import PGconn

log = logging.getLogger(__name__)

_CHANNEL = "tysiac_tables"
_NOTIFY = text("SELECT pg_notify(:channel, id) FROM unnest(CAST(:ids AS text[])) AS id")
_PAUSE = 0.25
_CHECK_EVERY = 5
_PATIENCE = 5


def wake(connection: Connection, sender: str, table_ids: Iterable[str]) -> None:
    """Wake every other process that has these tables open, once the transaction commits."""
    if connection.dialect.name == "postgresql":
        ids = [f"{sender} {table_id}" for table_id in table_ids]
        connection.execute(_NOTIFY, {"channel": _CHANNEL, "ids": ids})


class Listener:
    """Calls `changed(table_id)` from its own thread, unless `own` is the sender.

    After each connection it calls `changed(None)`, since any table may have changed unheard.
    """

    def __init__(self, engine: Engine, own: str, changed: Callable[[str | None], object]) -> None:
        self._engine, self._own = engine, own
        self._changed = changed
        self._stopping = threading.Event()
        self._thread = threading.Thread(target=self._listen, name="listen", daemon=True)
        self._thread.start()

    def stop(self) -> None:
        self._stopping.set()
        self._thread.join()

    def _listen(self) -> None:
        import psycopg

        _, arguments = self._engine.dialect.create_connect_args(self._engine.url)
        arguments = {**arguments, **POSTGRES_OPTIONS, "autocommit": True}
        connected = True
        while not self._stopping.is_set():
            try:
                with closing(psycopg.connect(**arguments)) as connection:
                    self._subscribe(connection.pgconn)
                    connected = True
                    self._changed(None)
                    self._stay(connection.pgconn)
            except (psycopg.Error, OSError) as error:
                if connected:
                    cause = str(error).partition("\n")[0]
                    log.warning("Lost the database, reconnecting: %s", cause)
                    # Whatever cut this connection has probably cut the idle ones too.
                    self._engine.dispose()
                connected = False
                self._stopping.wait(_PAUSE)

    def _stay(self, connection: "PGconn") -> None:
        """A cut connection is as silent as an idle one, so it is made to answer now and then."""
        due = time.monotonic() + _CHECK_EVERY
        while not self._stopping.is_set():
            self._receive(connection)
            if time.monotonic() >= due:
                self._subscribe(connection)
                due = time.monotonic() + _CHECK_EVERY

    def _subscribe(self, connection: "PGconn") -> None:
        """Send LISTEN, which may be repeated. The driver's `execute` would wait without end."""
        connection.send_query(f"LISTEN {_CHANNEL}".encode())
        deadline = time.monotonic() + _PATIENCE
        while not self._stopping.is_set():
            if connection.is_busy():
                if time.monotonic() >= deadline:
                    raise TimeoutError(f"no answer in {_PATIENCE} s")
                self._receive(connection)
            elif (result := connection.get_result()) is None:
                return
            elif result.error_message:
                raise ConnectionError(result.get_error_message())

    def _receive(self, connection: "PGconn") -> None:
        with selectors.DefaultSelector() as selector:
            selector.register(connection.socket, selectors.EVENT_READ)
            selector.select(_PAUSE)
        connection.consume_input()
        while notification := connection.notifies():
            sender, _, table_id = notification.extra.decode().partition(" ")
            if sender != self._own:
                self._changed(table_id)
