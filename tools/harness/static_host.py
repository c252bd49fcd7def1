"""A plain web host for a built site, on loopback. It rewrites nothing and adds no headers."""

import threading
from collections.abc import Callable
from contextlib import suppress
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Self


class Files(SimpleHTTPRequestHandler):
    """Answers from the host's folder."""

    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True
    server: "StaticHost"

    def do_GET(self) -> None:
        self.server.asked.append(self.path)
        self.directory = str(self.server.folder)
        if self.server.drops(self.path):
            self.close_connection = True
            return
        with suppress(ConnectionError):
            super().do_GET()

    def log_message(self, *_: object) -> None:
        pass


class StaticHost(ThreadingHTTPServer):
    """A test may change its `folder`, and which requests it `drops`, while it runs."""

    request_queue_size = 128

    def __init__(self, folder: Path, handler: type[Files] = Files) -> None:
        super().__init__(("127.0.0.1", 0), handler)
        self.folder, self.port = folder, self.server_port
        self.url = f"http://127.0.0.1:{self.port}"
        self.asked: list[str] = []
        self.drops: Callable[[str], bool] = lambda _path: False

    def handle_error(self, *_: object) -> None:
        """A tab that is closed breaks its connections."""

    def start(self) -> Self:
        threading.Thread(target=self.serve_forever, args=(0.05,), daemon=True).start()
        return self

    def stop(self) -> None:
        self.drops = lambda _path: True  # A connection that is open outlives the listener.
        self.shutdown()
        self.server_close()

    def __enter__(self) -> Self:
        return self.start()

    def __exit__(self, *_: object) -> None:
        self.stop()
