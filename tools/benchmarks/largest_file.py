"""Loads the largest saved file in a browser, through Caddy: python -m tools.benchmarks.largest_file

With the site, the device loads it, and then copies it to the server.
"""

import argparse
import sys
import tempfile
import time
from dataclasses import replace
from pathlib import Path

from playwright.sync_api import Page, sync_playwright

from tools.harness import chromium
from tools.harness.caddy import published
from tools.harness.driver import call
from tools.harness.serving import Server
from tools.site.build import build
from tools.site.files import Site
from tysiac import Game, Rules, dumps, shuffled
from tysiac.app.store.rows import ItemSizeRow
from tysiac.bots import Bot
from tysiac.formats import saved_file
from tysiac.formats.saved_file import SavedGame, SavedLine

HOURS = 3 * 3600 * 1000
_ROOM = saved_file.MOST_BYTES // saved_file.MOST_LINES


def _line(saved: SavedGame, number: int) -> bytes:
    when = 1_700_000_000.0 + number
    return saved_file.line_of(SavedLine(game=replace(saved, created=when, updated=when)))


def _finished(seed: int) -> SavedGame:
    game, bot = Game(Rules(target=500)), Bot("beginner", seed)
    while game.winner is None and len(game.deals) < 50:
        game = game.deal(shuffled(100 * seed + len(game.deals)))
        while game.turn is not None:
            game = game.play(bot.choose(game.view(game.turn)))
    return SavedGame(dumps(game), 0, 0, 0, "beginner")


def largest(games: int) -> bytes:
    """Whole games of such a length that the file reaches both of its limits."""
    pool = {len(_line(saved, 0)): saved for saved in map(_finished, range(40))}
    lines, spare = [], -len(saved_file.HEADING)
    for number in range(games):
        spare += _ROOM
        lines.append(_line(pool[max(size for size in pool if size <= spare)], number))
        spare -= len(lines[-1])
    return saved_file.pack(lines)


def _copied(page: Page, server: Server, games: int) -> bool:
    """The page copies by itself. It is done when a minute brings nothing new."""
    stored: list[ItemSizeRow] = []
    start = changed = time.perf_counter()
    while time.perf_counter() - changed < 60:
        page.wait_for_timeout(2000)
        if len(now := server.database.run_now(lambda db: db.find(ItemSizeRow))) > len(stored):
            stored, changed = now, time.perf_counter()
    size, state = sum(row.size for row in stored) / 2**20, call(page, "GetCopy")
    print(f"copied {len(stored)} items, {size:.1f} MB, {changed - start:.0f} s later: {state}")
    return len(stored) >= games or bool(state["full"])


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("host", choices=["plain", "site"])
    parser.add_argument("--games", type=int, default=saved_file.MOST_LINES)
    given = parser.parse_args()
    with tempfile.TemporaryDirectory() as name, sync_playwright() as playwright:
        file, site = Path(name, "largest.tysiac"), None
        file.write_bytes(packed := largest(given.games))
        size = sum(map(len, saved_file.unpack(packed))) / 2**20
        print(f"{given.games} games, {size:.1f} MB unpacked, on the {given.host} page", flush=True)
        if given.host == "site":
            build(Site(site := Path(name, "site")))
        with published(Path(name, "data"), site=site) as (server, caddy):
            browser = chromium.launch(playwright, caddy.trusting_argument())
            page = chromium.new_context(browser, (360, 640)).new_page()
            page.goto(f"{caddy.url}/history")
            start = time.perf_counter()
            page.set_input_files("[data-field=saved-games]", file)
            bar = page.locator(".saves-outcome progress")
            bar.wait_for()
            bar.wait_for(state="detached", timeout=HOURS)
            said = page.inner_text(".saves-outcome")
            print(
                f"after {time.perf_counter() - start:.0f} s: {' '.join(said.split())}", flush=True
            )
            held = str(given.games) in said.replace(",", "")
            held = held and (site is None or _copied(page, server, given.games))
            browser.close()
    return 0 if held else 1


if __name__ == "__main__":
    sys.exit(main())
