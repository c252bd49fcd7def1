"""Gets the computer players' kernels ready without holding up the server."""

import asyncio
import gc
import logging
import subprocess
import sys
import threading
from contextlib import suppress

log = logging.getLogger(__name__)

_HALVES = ("warm_judgement", "warm_playouts")


def _compile(half: str) -> subprocess.Popen[bytes]:
    return subprocess.Popen(
        [sys.executable, "-P", "-c", f"from tysiac.bots import warmup; warmup.{half}()"],
        stdin=subprocess.DEVNULL,
        stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
    )


class Warming:
    """Compiling holds the interpreter's lock, so child processes fill the cache on disk first."""

    def __init__(self, *, needed: bool) -> None:
        self._done = asyncio.Event()
        self._children = [_compile(half) for half in _HALVES] if needed else []
        self._stopped = False
        if needed:
            loop = asyncio.get_running_loop()
            threading.Thread(target=self._load, args=(loop,), name="warm", daemon=True).start()
        else:
            self._done.set()

    @property
    def ready(self) -> bool:
        return self._done.is_set()

    async def wait(self) -> None:
        await self._done.wait()

    def stop(self) -> None:
        self._stopped = True
        for child in self._children:
            child.kill()
            child.wait()

    def _load(self, loop: asyncio.AbstractEventLoop) -> None:
        for child in self._children:
            child.wait()
        if self._stopped:
            return
        try:
            # If a child failed, this compiles here instead, or fails where it can be logged.
            from tysiac.bots.warmup import warm_up

            warm_up()
        except Exception:
            log.exception("The computer players could not be prepared")
        # Numba's objects live for ever, and walking them would make each full collection a pause.
        gc.freeze()
        with suppress(RuntimeError):  # The server has stopped meanwhile.
            loop.call_soon_threadsafe(self._done.set)
