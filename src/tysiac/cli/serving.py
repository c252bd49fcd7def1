"""Starting the server: its settings, its port, its database, and what it tells the host."""

import errno
import gc
import ipaddress
import logging
import signal
import socket
import sys
import threading
import time
import webbrowser
from contextlib import ExitStack, closing, suppress
from pathlib import Path
from urllib.parse import urlsplit

from tysiac.app.store.port import StorageError
from tysiac.cli.data_folder import DEFAULT_PORT, DataFolder
from tysiac.cli.errors import CommandError
from tysiac.refusals import Refusal
from tysiac.server.application import create_app
from tysiac.server.network import Network, listening_socket
from tysiac.server.server import Server
from tysiac.server.settings import Settings
from tysiac.server.site import Site, SiteError
from tysiac.storage.database import Database
from tysiac.storage.hosting import friends_are_playing

_PORTS_TRIED = 20
_DAY = 24 * 3600


def checked_settings(
    host: str, public_url: str | None, proxies: list[str], folder: Path | None
) -> Settings:
    for proxy in proxies:
        try:
            ipaddress.ip_network(proxy)
        except ValueError:
            raise CommandError(
                f"--trusted-proxy takes an address or a network such as 10.0.0.0/8, not {proxy!r}"
            ) from None
    try:
        site = None if folder is None else Site(folder)
    except SiteError as error:
        raise CommandError(str(error)) from None
    return Settings(public_url and origin_of(public_url), (host,), tuple(proxies), site=site)


def origin_of(url: str) -> str:
    """A public URL as browsers will send it in ``Origin``."""
    with suppress(ValueError):
        parts = urlsplit(url.lower())
        bare = not (parts.path.strip("/") or parts.query or parts.fragment or parts.username)
        usual = {"http": 80, "https": 443}.get(parts.scheme)
        if usual and parts.hostname and bare:
            name = _bracketed(parts.hostname.encode("idna").decode())
            return f"{parts.scheme}://{name}" + f":{parts.port}" * (parts.port not in (None, usual))
    raise CommandError(f"--public-url must look like https://example.org, with no path: {url!r}")


def open_database(folder: DataFolder, url: str | None) -> Database:
    try:
        return Database.open(folder.path, url)
    except StorageError as error:
        raise CommandError(str(error)) from None


def run(
    host: str,
    port: int | None,
    data: Path | None,
    database_url: str | None,
    settings: Settings,
    *,
    browser: bool,
) -> None:
    logging.basicConfig(level=logging.WARNING, format="%(asctime)s %(levelname)s %(message)s")
    folder = DataFolder(data)
    with ExitStack() as stack:
        if database_url is None and not stack.enter_context(folder.locked()):
            _open_running(folder, browser=browser)
            return
        database = stack.enter_context(closing(open_database(folder, database_url)))
        listener = stack.enter_context(_listen(host, port))
        network = Network(host, listener.getsockname()[1])
        local = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host)  # noqa: S104
        url = settings.public_url or f"http://{_bracketed(local)}:{network.port}"

        def started() -> None:
            print(f"Tysiąc is at {url}  (Ctrl-C stops it; games are saved in {database.place})")
            if not database.other_writers:
                folder.save_address(url)
                _reopen_network(folder, database, network)
            sys.stdout.flush()
            if browser:
                threading.Thread(target=webbrowser.open, args=(url,), daemon=True).start()

        server = Server(create_app(database, network, settings), network, settings, started)
        _tune_interpreter()
        # A service manager's stop closes the database as tidily as Ctrl-C does.
        signal.signal(signal.SIGTERM, signal.default_int_handler)
        with suppress(KeyboardInterrupt):
            server.run([listener])


def _open_running(folder: DataFolder, *, browser: bool) -> None:
    url = folder.address(timeout=10)
    if url is None:
        raise CommandError(f"another Tysiąc is using {folder.path}, and has not started answering")
    print(f"Tysiąc is already running at {url}")
    if browser:
        webbrowser.open(url)


def _listen(host: str, port: int | None) -> socket.socket:
    choices = [*range(DEFAULT_PORT, DEFAULT_PORT + _PORTS_TRIED), 0] if port is None else [port]
    for choice in choices:
        try:
            listener = listening_socket(host, choice)
        except (OSError, UnicodeError) as error:
            taken = getattr(error, "errno", None) in (errno.EADDRINUSE, errno.EACCES)
            if not taken or choice == choices[-1]:
                cause = getattr(error, "strerror", error)
                raise CommandError(f"cannot listen on {host} port {choice}: {cause}") from None
        else:
            break
    if choice != choices[0]:
        print(f"Port {DEFAULT_PORT} is taken; using {listener.getsockname()[1]} instead.")
    return listener


def _reopen_network(folder: DataFolder, database: Database, network: Network) -> None:
    """The host's consent outlives a restart only on the same network, while friends have a game."""

    def opened(address: str) -> None:
        folder.save_opened(address)
        print(f"Open to the home network at http://{address}:{network.port}", flush=True)

    network.on_open = opened
    agreed = folder.opened_on()
    if agreed is None:
        return
    with suppress(Refusal):
        playing = database.run_now(friends_are_playing, time.time() - _DAY)
        if playing and agreed == network.find_address():
            network.open()
        else:
            folder.save_opened(None)


def _tune_interpreter() -> None:
    # The thread that commits moves must not wait 5 ms for its turn at every statement.
    sys.setswitchinterval(0.001)
    # What was imported lives for ever, so the collector need not pause to look at it.
    gc.freeze()


def _bracketed(host: str) -> str:
    return f"[{host}]" if ":" in host else host
