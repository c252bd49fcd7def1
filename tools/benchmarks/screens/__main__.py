"""python -m tools.benchmarks.screens [server] [site]"""

import argparse
import sys
import tempfile
import time
from collections.abc import Iterator, Sequence
from contextlib import closing
from itertools import groupby
from pathlib import Path

from playwright.sync_api import BrowserContext, Playwright, sync_playwright
from rich.console import Console
from rich.table import Column, Table

from tools.benchmarks.load.client import wait_until_warm
from tools.benchmarks.screens.steps import Player, Timed
from tools.benchmarks.screens.years import ten_years
from tools.benchmarks.site.browser_profile import Profile
from tools.harness import driver
from tools.harness.process import Process
from tools.harness.saved_rows import save_rows
from tools.harness.static_host import StaticHost
from tools.site.build import build
from tools.site.files import Site
from tysiac.app.store.memory import key_of
from tysiac.app.store.port import Transaction
from tysiac.app.store.rows import BrowserRow, Row
from tysiac.app.tokens import hashed, new_token
from tysiac.device.spans import written
from tysiac.formats.structs import encode
from tysiac.server.guard import COOKIE
from tysiac.storage.database import Database
from tysiac.storage.schema import metadata

HOSTS = "server", "site"
_ROWS_AT_ONCE = 5000


def visit(context: BrowserContext, *, with_friends: bool) -> Timed:
    page = context.new_page()
    page.goto("./", wait_until="commit")
    driver.action(page, "choices").wait_for()
    for name in ("GetReady", "GetHome", "GetAchievements"):
        driver.call(page, name)
    yield "a visit, until the app has answered", page.evaluate("performance.now()")
    yield from Player(page, time.time()).everything(with_friends=with_friends)


def on_server(playwright: Playwright, folder: Path, rows: Sequence[Row]) -> Timed:
    token, order = new_token(), [table.name for table in metadata.sorted_tables]

    def store(db: Transaction) -> None:
        for _, alike in groupby(sorted(rows, key=lambda row: order.index(row.table)), type):
            db.add(*alike)
        for browser in db.find(BrowserRow):
            db.add(BrowserRow(hashed(token), browser.player_id, 0))

    with closing(Database.open(folder)) as database:
        database.run_now(store)
    with (
        Process(folder) as server,
        Profile(playwright, folder / "b", server.url).start() as context,
    ):
        wait_until_warm(server.port)
        context.add_cookies([{"name": COOKIE, "value": token, "url": server.url}])
        yield from visit(context, with_friends=True)


def install(profile: Profile, rows: Sequence[Row]) -> None:
    """The rows are stored as an earlier release's, so this first visit also indexes them."""
    with profile.start() as context:
        page = context.new_page()
        page.goto("home.json")
        for start in range(0, len(rows), _ROWS_AT_ONCE):
            some = (written(r.table, key_of(r), r) for r in rows[start : start + _ROWS_AT_ONCE])
            save_rows(page, encode([(each["key"], each["value"]) for each in some]))
        page.goto("./")
        driver.call(page, "ListPads")
        page.evaluate("navigator.serviceWorker.ready.then(() => {})")


def on_site(playwright: Playwright, folder: Path, rows: Sequence[Row], site: Path) -> Timed:
    with StaticHost(site) as host:
        install(profile := Profile(playwright, folder, host.url), rows)
        with profile.start() as context:
            yield from visit(context, with_friends=False)
            yield "memory after all that, in MB", profile.memory()


def columns(hosts: Sequence[str], site: Path | None) -> Iterator[tuple[str, dict[str, float]]]:
    players = {"new": [], "ten years": ten_years()}
    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
        if site is None and "site" in hosts:
            build(Site(site := Path(scratch, "site")))
        for host in hosts:
            for player, rows in players.items():
                (folder := Path(scratch, f"{host} {player}")).mkdir()
                if site and host == "site":
                    yield f"Site, {player}", dict(on_site(playwright, folder, rows, site))
                else:
                    yield f"Server, {player}", dict(on_server(playwright, folder, rows))


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--host", choices=HOSTS, help="only this one")
    parser.add_argument("--site", type=Path, help="a site that is already built")
    given = parser.parse_args()
    found = dict(columns([given.host] if given.host else HOSTS, given.site))
    table = Table(Column("Milliseconds", no_wrap=True), *found)
    for title in {title: None for column in found.values() for title in column}:
        table.add_row(title, *(f"{c[title]:.0f}" if title in c else "" for c in found.values()))
    Console().print(table)
    return 0


if __name__ == "__main__":
    sys.exit(main())
