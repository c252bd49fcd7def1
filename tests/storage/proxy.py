"""A loopback proxy in front of the tests' PostgreSQL, which can fall silent without hanging up."""

import select
import socket
import threading
from contextlib import suppress
from socketserver import ThreadingTCPServer


class Proxy(ThreadingTCPServer):
    daemon_threads = True

    def __init__(self, database_port):
        super().__init__(("127.0.0.1", 0), None)
        self.port = self.server_address[1]
        self._database_port = database_port
        self._listeners = set()
        self._cut = set()
        self._listening = threading.Event()

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=(0.05,), daemon=True).start()
        return self

    def __exit__(self, *error):
        self.shutdown()
        self.server_close()

    def cut_listeners(self):
        """Drop all that passes on the connections that have sent LISTEN so far."""
        assert self._listening.wait(60)
        self._cut = set(self._listeners)

    def finish_request(self, client, _):
        address = ("127.0.0.1", self._database_port)
        with socket.create_connection(address) as database, suppress(ConnectionError):
            while True:
                sender = select.select([client, database], [], [])[0][0]
                if not (sent := sender.recv(65536)):
                    return
                if b"LISTEN" in sent:
                    self._listeners.add(client)
                    self._listening.set()
                if client not in self._cut:
                    (database if sender is client else client).sendall(sent)
