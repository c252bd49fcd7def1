"""A whole game and its review in a Chromium that Playwright does not watch.

While a debugger watches the network, each worker keeps a copy of all that it has downloaded, which
no player's browser does. Here the page is only given scripts to run.
"""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from subprocess import PIPE, Popen
from typing import Any
from urllib.request import urlopen

from websockets.sync.client import ClientConnection, connect

from tools.benchmarks.site.browser_profile import HEIGHT, PLAYER, WIDTH, Profile, kill

_GAME = Path(__file__).with_name("whole-game.js").read_text(encoding="utf-8")


def memory_after_game(profile: Profile) -> tuple[int, float]:
    """Return the number of deals, and the megabytes."""
    with _page(profile) as page:
        _ask(page, "Page.navigate", url=profile.url)
        played = _ask(page, "Runtime.evaluate", expression=PLAYER + _GAME, awaitPromise=True)
        if "exceptionDetails" in played:
            raise RuntimeError(played["result"]["description"])
        return played["result"]["value"], profile.memory()


@contextmanager
def _page(profile: Profile) -> Iterator[ClientConnection]:
    options = ["--headless", "--no-sandbox", "--remote-debugging-port=0", "about:blank"]
    command = [*profile.command(), f"--window-size={WIDTH},{HEIGHT}", *options]
    with Popen(command, stderr=PIPE, text=True) as browser:
        try:
            assert browser.stderr is not None
            host = next(line for line in browser.stderr if "ws://" in line).split("/")[2]
            browser.stderr.close()
            with urlopen(f"http://{host}/json") as listing:
                (page,) = json.load(listing)
            with connect(page["webSocketDebuggerUrl"], ping_interval=None) as connection:
                yield connection
        finally:
            kill(profile.processes())


def _ask(page: ClientConnection, method: str, **parameters: object) -> Any:
    page.send(json.dumps({"id": 1, "method": method, "params": parameters}))
    return json.loads(page.recv())["result"]
