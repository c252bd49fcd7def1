"""A plain web host for a built site, on loopback. It rewrites nothing and adds no headers."""

import threading
from contextlib import suppress
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer


class Files(SimpleHTTPRequestHandler):
    """Answers from the host's folder."""

    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def __init__(self, request, address, server):
        self.host = server.host
        super().__init__(request, address, server)

    def do_GET(self):
        self.host.asked.append(self.path)
        self.directory = str(self.host.folder)
        if self.host.drops(self.path):
            self.close_connection = True
            return
        with suppress(ConnectionError):
            super().do_GET()

    def log_message(self, *_):
        pass


class _Listener(ThreadingHTTPServer):
    request_queue_size = 128

    def handle_error(self, *_):
        """A tab that is closed breaks its connections."""


class StaticHost:
    """A test may change its `folder`, and which requests it `drops`, while it runs."""

    def __init__(self, folder, handler=Files):
        self.folder, self.asked, self.drops = folder, [], lambda _path: False
        self._server = _Listener(("127.0.0.1", 0), handler)
        self._server.host = self
        self.port = self._server.server_port
        self.url = f"http://127.0.0.1:{self.port}"

    def start(self):
        threading.Thread(target=self._server.serve_forever, args=(0.05,), daemon=True).start()
        return self

    def stop(self):
        self.drops = lambda _path: True  # A connection that is open outlives the listener.
        self._server.shutdown()
        self._server.server_close()

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.stop()
