"""Closes the site's tab, or kills its browser, in mid-game: python -m tools.benchmarks.site.kill

Each time, the game must resume with every move that was acknowledged or shown, and none twice.
"""

import argparse
import json
import random
import sys
import tempfile
import time
from collections import Counter
from contextlib import suppress
from pathlib import Path

from playwright.sync_api import Error, Page, sync_playwright
from rich.progress import track

from tools.benchmarks.site.browser_profile import PLAYER, Profile, kill
from tools.harness.driver import call
from tools.harness.saved_rows import saved_rows
from tools.harness.static_host import StaticHost
from tools.site.build import build
from tools.site.files import Site


class Onlooker:
    """Remembers, by revision, what one game's page sent and what it was told had happened."""

    def __init__(self, table: str, counts: Counter[str]) -> None:
        self.table, self._counts = table, counts
        self._again: dict[str, object] | None = None
        self._said: dict[str, dict[int, str]] = {"sent": {}, "told": {}, "acknowledged": {}}

    def play(self, page: Page, moves: int) -> None:
        """Return while the page is still playing, or once its game has ended."""
        enough, deadline = len(self._said["acknowledged"]) + moves, time.monotonic() + 120
        page.expose_function("report", self._report)
        page.evaluate(f"{PLAYER} 0")
        game = {"table": self.table, "again": self._again}
        page.evaluate("game => void play(game).then(() => { window.over = true })", game)
        while len(self._said["acknowledged"]) < enough and not page.evaluate("window.over"):
            if time.monotonic() > deadline:
                raise SystemExit("the game stopped")

    def audit(self, page: Page) -> bool:
        """Compare the store and the resumed game with what was said. Tell if the game goes on."""
        rows = saved_rows(page, "events", self.table)
        events = {key[2]: json.loads(json.loads(value["row"])["body"]) for key, value in rows}
        log = {revision: event.get("move", event["type"]) for revision, event in events.items()}
        view = call(page, "GetTable", table=self.table)  # It replays the log through the rules.
        sent, told, acknowledged = self._said.values()
        # Gifts between the computers are told with their cards hidden.
        self._counts["lost"] += sum(
            revision > view["revision"]
            or not log.get(revision, "").startswith("give" if "??" in move else move)
            for revision, move in (told | {at: sent[at] for at in acknowledged}).items()
        )
        # A page that missed its answer would send the move again, which must not make two of it.
        if stored := [at for at, move in sent.items() if move != "deal" and at in log]:
            command = {"type": "move", "move": sent[max(stored)]}
            self._again = {"revision": max(stored) - 1, "command": command}
        return bool(view["game"]["winner"] is None)

    def _report(self, kind: str, revision: int, move: str) -> None:
        if kind == "again":
            self._counts["repeated" if move == "ok" else "sent again and refused"] += 1
            return
        self._said[kind][revision] = move
        self._counts["acknowledged"] += kind == "acknowledged"


def run(profile: Profile, kills: int) -> Counter[str]:
    counts, chance = Counter(lost=0, repeated=0), random.Random(0)
    context, game = profile.start(), None
    for number in track(range(kills + 1), "Killing"):
        page = context.new_page()
        page.goto("./")
        if game is None or not game.audit(page):
            game = Onlooker(call(page, "NewTable", level="beginner")["id"], counts)
        if number == kills:
            break
        processes = profile.processes()
        game.play(page, chance.randint(2, 12))
        time.sleep(chance.uniform(0, 0.02))
        if number % 2:
            page.close()
            counts["tabs closed"] += 1
            continue
        kill(processes)
        counts["browsers killed"] += bool(processes)
        with suppress(Error):
            context.close()
        context = profile.start()
    context.close()
    return counts


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, choices=range(1, 1001), metavar="1..1000", default=100)
    kills = parser.parse_args().kills
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        build(site := Site(Path(folder, "site")))
        with StaticHost(site.folder) as host:
            counts = run(Profile(playwright, Path(folder, "profile"), host.url), kills)
    print(f"{kills} kills of the site")
    for title, count in sorted(counts.items()):
        print(f"  {title}: {count}")
    return 1 if counts["lost"] or counts["repeated"] or not counts["browsers killed"] else 0


if __name__ == "__main__":
    sys.exit(main())
