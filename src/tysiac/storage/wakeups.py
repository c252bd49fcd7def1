"""How server processes on one PostgreSQL tell each other that a table has changed.

A notification holds a table's id and nothing else: whoever wakes reads the truth from the log.
"""

import logging
import threading
from collections.abc import Callable, Iterable

from sqlalchemy import Connection, Engine, text

log = logging.getLogger(__name__)

_CHANNEL = "tysiac_tables"
_NOTIFY = text("SELECT pg_notify(:channel, id) FROM unnest(CAST(:ids AS text[])) AS id")
_PAUSE = 0.25


def wake(connection: Connection, table_ids: Iterable[str]) -> None:
    """Wake every process that has these tables open, once the transaction commits."""
    if connection.dialect.name == "postgresql":
        connection.execute(_NOTIFY, {"channel": _CHANNEL, "ids": list(table_ids)})


class Listener:
    """Calls `changed(table_id)` from its own thread.

    After each connection it calls `changed(None)`, since any table may have changed unheard.
    """

    def __init__(self, engine: Engine, changed: Callable[[str | None], object]) -> None:
        self._engine = engine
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
        arguments = {**arguments, "connect_timeout": 5, "keepalives_idle": 10, "autocommit": True}
        connected = True
        while not self._stopping.is_set():
            try:
                with psycopg.connect(**arguments) as connection:
                    connection.execute(f"LISTEN {_CHANNEL}")
                    connected = True
                    self._changed(None)
                    while not self._stopping.is_set():
                        for notification in connection.notifies(timeout=_PAUSE):
                            self._changed(notification.payload)
            except psycopg.Error as error:
                if connected:
                    log.warning("Lost the database, reconnecting: %s", str(error).splitlines()[0])
                connected = False
                self._stopping.wait(_PAUSE)
