"""The HTTP server that carries the application, able to take on a socket while it runs."""

import asyncio
import socket
from collections.abc import Callable, Iterator
from contextlib import contextmanager

import uvicorn
from starlette.types import ASGIApp

from tysiac.server.network import Network
from tysiac.server.settings import Settings


class Server(uvicorn.Server):
    """Calls `on_start` once it answers."""

    def __init__(
        self, app: ASGIApp, network: Network, settings: Settings, on_start: Callable[[], object]
    ) -> None:
        super().__init__(_config(app, settings, first=True))
        self._on_start = on_start
        self._extra_config = _config(app, settings, first=False)
        self._extra: list[tuple[uvicorn.Server, asyncio.Task[None]]] = []
        network.serve = self._serve_also

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await super().startup(sockets)
        self._on_start()

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        for server, task in self._extra:
            server.should_exit = True
            await task
        await super().shutdown(sockets)

    def _serve_also(self, listener: socket.socket) -> None:
        server = _Extra(self._extra_config)
        self._extra.append((server, asyncio.create_task(server.serve([listener]))))


class _Extra(uvicorn.Server):
    @contextmanager
    def capture_signals(self) -> Iterator[None]:
        yield  # Ctrl-C is the first server's to handle.


def _config(app: ASGIApp, settings: Settings, *, first: bool) -> uvicorn.Config:
    return uvicorn.Config(
        app,
        lifespan="on" if first else "off",
        ws_max_size=settings.limits.message_bytes,
        # A view is one packet as it is, and a compressor for each socket costs time and memory.
        ws_per_message_deflate=False,
        proxy_headers=bool(settings.trusted_proxies),
        forwarded_allow_ips=list(settings.trusted_proxies),
        server_header=False,
        # An access log would hold the private links.
        access_log=False,
        log_config=None,
        log_level="warning",
        timeout_graceful_shutdown=2,
    )
