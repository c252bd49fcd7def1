"""Copies of the built site, with the cards and the opponents that a test chooses."""

import inspect
import json
import shutil
from pathlib import Path
from textwrap import dedent

from tools.harness import serving
from tools.harness.static_host import Files, StaticHost
from tools.site.files import Site
from tools.site.version import add_version

_PRELUDE = """
from __future__ import annotations
from dataclasses import dataclass
from functools import partial
from tysiac import Game, shuffled
from tysiac.app.ports import Decks, Ports
from tysiac.bots import Bot
from tysiac.device import host, workers
from tysiac.table.timing import Timing
{sources}
ports = partial(Ports, decks=_Chosen(*{chosen!r}), timing={timing!r})
host.DeviceHost = partial(host.DeviceHost, ports=ports)
workers.Bot = {bots}
"""
_LOADER = """import {{ loadPython as load }} from "./as-built.js";
export * from "./as-built.js";
export async function loadPython(...given) {{
  const started = await load(...given);
  if (!given[0]?.forSnapshot) started.python.runPython({prelude});
  return started;
}}
"""
HAS_SNAPSHOT = """await (async () => {
    const name = (await caches.keys()).find(each => each.startsWith("snapshot"));
    return name && (await (await caches.open(name)).keys()).length > 0;
})()"""


def until(page, condition):
    """Playwright's own wait does not await."""
    page.evaluate(f"""{{
        window.met = false;
        const looking = setInterval(async () => {{
            if ({condition}) [window.met] = [true, clearInterval(looking)];
        }}, 50);
    }}""")
    page.wait_for_function("() => met")


def arranged(built, folder, *, decks=(), seed=1, dealer=None, scores=None, bots=serving.beginners):
    """Copy a build's folder. The options are `Server`'s, but `bots` travels as its source."""
    parts = [serving._Chosen, *getattr(bots, "__mro__", (bots, object))[-2::-1]]
    prelude = _PRELUDE.format(
        sources="\n".join(dedent(inspect.getsource(part)) for part in parts),
        chosen=([[str(card) for card in deck] for deck in decks], seed, dealer, scores),
        timing=serving.QUICK,
        bots=bots.__name__,
    )
    shutil.copytree(built, folder)
    _wrap(folder / "static/device/worker/python.js", _LOADER.format(prelude=json.dumps(prelude)))
    return folder


def _wrap(module, wrapper):
    module.rename(module.with_name("as-built.js"))
    module.write_text(wrapper, encoding="utf-8")


def publish(folder):
    """Make a whole site of such a copy, and return the name of its build."""
    add_version(Site(folder))
    return next(folder.glob("build-*")).name


class _ServerPaths(Files):
    """Lets a test open a screen by its path on the server."""

    def do_GET(self):  # noqa: N802 - named by http.server
        path = self.path.partition("?")[0]
        if path == "/" or "." in path:
            super().do_GET()
            return
        self.send_response(302)
        self.send_header("Location", f"/?at={self.path.replace('?', '&')}")
        self.send_header("Content-Length", "0")
        self.end_headers()


def in_place_of_a_server(built, folder, **options):
    arranged(built, folder, **options)
    wired = Path(__file__).with_name("wired.js").read_text(encoding="utf-8")
    _wrap(folder / "static/device/transport.js", wired)
    return StaticHost(folder, _ServerPaths)
