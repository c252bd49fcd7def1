"""Loads and saves games at the page, beside the last release: python -m tools.benchmarks.saves

Today's server saves from the folder that the release's filled, as it would after an update.
"""

import argparse
import gzip
import json
import os
import random
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import NamedTuple
from unittest.mock import patch

from playwright.sync_api import Page, Playwright, sync_playwright

from tools.benchmarks.figures import Figure, beside, report
from tools.benchmarks.release import environment, released, released_site
from tools.benchmarks.site.browser_profile import Profile
from tools.harness.driver import call
from tools.harness.process import Process
from tools.harness.static_host import StaticHost
from tools.site.build import build
from tools.site.files import ROOT, Site
from tysiac import Game, Rules, dumps, shuffled
from tysiac.bots import Bot

_PRESETS = ("standard", "polish", "russian")
_DONE = r"""() => new Promise((done) => {
    const outcome = document.querySelector(".saves-outcome");
    document.querySelector("[data-field=saved-games]").addEventListener("change", () => {
        const start = performance.now();
        window.loaded = new Promise((end) => new MutationObserver(() => {
            const said = outcome.innerText;
            if (/^(One moment|Checking|Loading…)/.test(said)) return;
            end([performance.now() - start, said]);
        }).observe(outcome, {childList: true, subtree: true}));
    }, {capture: true});
    done();
})"""


class Times(NamedTuple):
    """Milliseconds for each game."""

    load: float
    again: float
    save: float


def _game(seed: int) -> Game:
    """A whole game, or the first 30 deals of a longer one."""
    rules, bot = Rules.preset(_PRESETS[seed % len(_PRESETS)]), Bot("beginner", seed)
    game = Game(rules, 2, names=("You", "Basia", "Marek"))
    while game.winner is None and len(game.deals) < 30:
        game = game.deal(shuffled(100 * seed + len(game.deals)))
        while game.turn is not None:
            game = game.play(bot.choose(game.view(game.turn)))
    return game


def line_of(seed: int) -> str:
    """In the file's first version. A game in three is reviewed, and a deal in ten has an Undo."""
    game, chance, when = _game(seed), random.Random(seed), 1_700_000_000.5 + seed
    saved: dict[str, object] = {"record": dumps(game), "created": when, "updated": when + 3600}
    saved |= {"seat": 0, "level": "club"}
    saved["undone"] = [n + 1 for n in range(len(game.deals)) if chance.random() < 0.1]
    if chance.random() < 1 / 3:
        own = [[ply for ply, (seat, _) in enumerate(x.history) if seat == 0] for x in game.deals]
        graded = [[(ply, "cards", chance.randrange(90) / 10) for ply in x[:-2]] for x in own]
        saved["losses"] = list(enumerate(graded, 1))
    return json.dumps({"game": saved})


def write_file(path: Path, lines: list[str]) -> Path:
    path.write_bytes(gzip.compress("\n".join(["tysiac games 1", *lines, ""]).encode()))
    return path


def load(page: Page, file: Path, games: int) -> float:
    """On the screen of the player's games, with an engine that has only just started."""
    page.reload()
    call(page, "ListPads")
    page.wait_for_selector(".saves-outcome", state="attached")
    page.evaluate(_DONE)
    page.set_input_files("[data-field=saved-games]", file)
    took, said = page.evaluate("window.loaded")
    assert f": {games}" in said.replace(",", ""), said
    return float(took) / games


def _save(page: Page, games: int) -> float:
    start = time.perf_counter()
    assert call(page, "SaveGames")["games"] == games
    return (time.perf_counter() - start) * 1000 / games


def _times(page: Page, file: Path, games: int) -> Times:
    return Times(load(page, file, games), load(page, file, games), _save(page, games))


@contextmanager
def _page(playwright: Playwright, folder: Path, url: str) -> Iterator[Page]:
    """Not at the first screen, which would set the coach to grade the games."""
    with closing(Profile(playwright, folder, url).start()) as browser:
        (page := browser.new_page()).goto(url)
        yield page


@contextmanager
def _served(playwright: Playwright, server: Process, tree: Path, browser: Path) -> Iterator[Page]:
    """Once it has compiled its computer players."""
    with (
        patch.dict(os.environ, environment(tree)),
        server,
        _page(playwright, browser, f"{server.url}/history") as page,
    ):
        while not call(page, "GetReady"):
            page.wait_for_timeout(200)
        yield page


def _on_servers(playwright: Playwright, folder: Path, file: Path, games: int) -> Iterator[Figure]:
    old, new = Process(folder / "old"), Process(folder / "new")
    with _served(playwright, old, released(), folder / "old-browser") as page:
        then = _times(page, file, games)
        # It notes a deal as it is played, but a loaded game's only for the statistics.
        while call(page, "GetStatistics")["unread"]:
            page.wait_for_timeout(3000)
    with _served(playwright, new, ROOT, folder / "new-browser") as page:
        now = _times(page, file, games)
    with _served(playwright, old, ROOT, folder / "old-browser") as page:
        updated = now._replace(save=_save(page, games), again=load(page, file, games))
    yield from _figures("server", now._replace(save=updated.save), then, games)
    title = "server: the file's games are here from before the update, for each"
    yield beside(title, updated.again, then.again, "ms", 0.05)


def _on_site(playwright: Playwright, browser: Path, site: Path, file: Path, games: int) -> Times:
    with StaticHost(site) as host, _page(playwright, browser, f"{host.url}/?at=/history") as page:
        return _times(page, file, games)


def _figures(host: str, now: Times, then: Times, games: int) -> Iterator[Figure]:
    yield beside(f"{host}: loading, for each game", now.load, then.load, "ms", 0.25)
    yield beside(f"{host}: loading them again, for each", now.again, then.again, "ms", 0.05)
    seconds = games / 1000
    yield beside(f"{host}: saving {games}", now.save * seconds, then.save * seconds, "s", 0.25)


def _measure(given: argparse.Namespace, folder: Path, playwright: Playwright) -> Iterator[Figure]:
    lines = [line_of(given.seed + n) for n in range(max(given.server_games, given.site_games))]
    if games := given.server_games:
        file = write_file(folder / "server.tysiac", lines[:games])
        yield from _on_servers(playwright, folder, file, games)
    if games := given.site_games:
        file, site = write_file(folder / "site.tysiac", lines[:games]), given.site
        if site is None:
            build(Site(site := folder / "site"))
        old = given.released_site or released_site()
        then = _on_site(playwright, folder / "old-device", old, file, games)
        now = _on_site(playwright, folder / "new-device", site, file, games)
        yield from _figures("site", now, then, games)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--server-games", type=int, default=500)
    parser.add_argument("--site-games", type=int, default=100)
    parser.add_argument("--seed", type=int, default=7000)
    parser.add_argument("--site", type=Path, help="today's site, if it is built already")
    parser.add_argument("--released-site", type=Path, help="the release's, likewise")
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        return report(_measure(parser.parse_args(), Path(folder), playwright))


if __name__ == "__main__":
    sys.exit(main())
