"""An imitation of a cheap phone: a quarter of this computer's speed, on a mobile connection."""

import gzip
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from http import HTTPStatus
from pathlib import Path
from urllib.parse import urlsplit

import psutil

from tools.benchmarks.site.browser_profile import Profile
from tools.harness.static_host import Files, StaticHost

RUNS, STOPPED = 0.005, 0.015
BYTES_A_SECOND, DELAY = 9e6 / 8, 0.08
_PACKET = 8192


@contextmanager
def slowed(profile: Profile) -> Iterator[None]:
    """Stops the browser's renderers again and again, since its own throttling spares workers."""
    over, renderers = threading.Event(), profile.processes("--type=renderer")

    def each(act: Callable[[psutil.Process], None]) -> None:
        for process in list(renderers):
            with suppress(psutil.NoSuchProcess):
                act(process)

    def look() -> None:
        while not over.wait(0.2):
            renderers.extend(set(profile.processes("--type=renderer")) - set(renderers))

    def stutter() -> None:
        while not over.wait(RUNS):
            each(psutil.Process.suspend)
            time.sleep(STOPPED)
            each(psutil.Process.resume)

    threads = [threading.Thread(target=work) for work in (look, stutter)]
    for thread in threads:
        thread.start()
    try:
        yield
    finally:
        over.set()
        for thread in threads:
            thread.join()


class _Gzipped(Files):
    server: "MobileHost"

    def do_GET(self) -> None:  # noqa: N802 - named by http.server
        self.server.asked.append(self.path)
        time.sleep(DELAY)
        name = urlsplit(self.path).path[1:] or "index.html"
        body = self.server.bodies.get(name)
        if body is None:
            self.send_error(HTTPStatus.NOT_FOUND)
            return
        known = "If-None-Match" in self.headers
        self.send_response(HTTPStatus.NOT_MODIFIED if known else HTTPStatus.OK)
        # As GitHub Pages does.
        self.send_header("Cache-Control", "max-age=600")
        self.send_header("ETag", '"built"')
        self.send_header("Content-Type", self.guess_type(name))
        self.send_header("Content-Encoding", "gzip")
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        with suppress(ConnectionError):
            for start in range(0, 0 if known else len(body), _PACKET):
                self.wfile.write(self.server.in_turn(body[start : start + _PACKET]))


class MobileHost(StaticHost):
    """Sends a site gzipped, over one line that all of its connections share."""

    def __init__(self, folder: Path) -> None:
        super().__init__(folder, _Gzipped)
        self.bodies = {
            path.relative_to(folder).as_posix(): gzip.compress(path.read_bytes(), 6)
            for path in folder.rglob("*")
            if path.is_file()
        }
        self._packets: list[tuple[float, int]] = [(0, 0)]
        self._line = threading.Lock()

    def in_turn(self, packet: bytes) -> bytes:
        """Return when the packet would have arrived."""
        with self._line:
            arrival = max(time.time(), self._packets[-1][0]) + len(packet) / BYTES_A_SECOND
            self._packets.append((arrival, len(packet)))
        # A little early, so that a sleep that is late leaves no gap on the line.
        time.sleep(max(0, arrival - time.time() - 0.002))
        return packet

    def sent(self, since: float, until: float) -> int:
        """The bytes between two readings of `time.time`."""
        return sum(size for arrival, size in self._packets if since <= arrival <= until)
