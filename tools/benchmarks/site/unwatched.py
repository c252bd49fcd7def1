"""A Chromium that Playwright does not watch.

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

_VISITOR = Path(__file__).with_name("visitor.js").read_text(encoding="utf-8")
_PATIENCE = 120


class Tab:
    """Its pages have the functions of player.js and visitor.js."""

    def __init__(self, connection: ClientConnection) -> None:
        self._connection = connection
        self.ask("Page.enable")
        self.ask("Page.addScriptToEvaluateOnNewDocument", source=PLAYER + _VISITOR)
        size = {"width": WIDTH, "height": HEIGHT, "deviceScaleFactor": 1, "mobile": False}
        self.ask("Emulation.setDeviceMetricsOverride", **size)

    def ask(self, method: str, **parameters: object) -> Any:
        self._connection.send(json.dumps({"id": 1, "method": method, "params": parameters}))
        while "id" not in (said := json.loads(self._connection.recv(_PATIENCE))):
            pass
        return said["result"]

    def go_to(self, url: str) -> None:
        self.ask("Page.navigate", url=url)

    def run(self, script: str) -> Any:
        ran = self.ask("Runtime.evaluate", expression=script, awaitPromise=True, returnByValue=True)
        if "exceptionDetails" in ran:
            raise RuntimeError(ran["result"]["description"])
        return ran["result"].get("value")


@contextmanager
def unwatched(profile: Profile) -> Iterator[Tab]:
    """It is closed as a player would close it, so that its profile has all that it stored."""
    options = ["--headless", "--no-sandbox", "--remote-debugging-port=0", "about:blank"]
    with Popen([*profile.command(), *options], stderr=PIPE, text=True) as browser:
        try:
            assert browser.stderr is not None
            host = next(line for line in browser.stderr if "ws://" in line).split("/")[2]
            browser.stderr.close()
            with urlopen(f"http://{host}/json") as listing:
                page = next(each for each in json.load(listing) if each["type"] == "page")
            with connect(page["webSocketDebuggerUrl"], ping_interval=None) as connection:
                yield (tab := Tab(connection))
                tab.ask("Browser.close")
            browser.wait(_PATIENCE)
        finally:
            kill(profile.processes())
