"""Gets the computer players' kernels ready without holding up the server."""

import asyncio
import gc
import logging
import subprocess
import sys
import threading
from contextlib import suppress

log = logging.getLogger(__name__)


class Warming:
    """Compiling holds the interpreter's lock, so child processes fill the cache on disk first."""

    def __init__(self, *, needed: bool) -> None:
        self._imported, self._done = asyncio.Event(), asyncio.Event()
        self._loop = asyncio.get_running_loop()
        self._children: list[subprocess.Popen[bytes]] = []
        self._starting = threading.Lock()
        self._stopped = False
        if needed:
            threading.Thread(target=self._run, name="warm", daemon=True).start()
        else:
            self._imported.set()
            self._done.set()

    @property
    def ready(self) -> bool:
        """Whether every level and the coach can work at full speed."""
        return self._done.is_set()

    async def wait(self) -> None:
        await self._done.wait()

    async def wait_for_import(self) -> None:
        """Wait until kernels can run uncompiled. Two threads must not import Numba at once."""
        await self._imported.wait()

    def stop(self) -> None:
        with self._starting:
            self._stopped = True
        for child in self._children:
            child.kill()
            child.wait()

    def _run(self) -> None:
        try:
            self._load()
        except Exception:
            log.exception("The computer players could not be prepared")
        # Numba's objects live for ever, and walking them would make each full collection a pause.
        gc.freeze()
        self._announce(self._imported)
        self._announce(self._done)

    def _load(self) -> None:
        from tysiac.bots import warmup

        self._announce(self._imported)
        missing = warmup.load_cached()
        with self._starting:
            if not self._stopped:
                self._children = [_compile(half) for half in missing]
        for child in self._children:
            with child:
                child.wait()
        if missing and not self._stopped:
            # If a child failed or could not save, this compiles here instead.
            warmup.warm_up()

    def _announce(self, event: asyncio.Event) -> None:
        with suppress(RuntimeError):  # The server has stopped meanwhile.
            self._loop.call_soon_threadsafe(event.set)


def _compile(half: str) -> subprocess.Popen[bytes]:
    """Start a compiler. It ends when its input closes, as it does however this process ends."""
    return subprocess.Popen(
        [sys.executable, "-P", "-m", "tysiac.bots.compiler", half],
        stdin=subprocess.PIPE,
        stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
    )
