"""Visits on the imitated phone, and memory, beside the last release's.

Usage: python -m tools.benchmarks.site.visits
"""

import statistics
import sys
import tempfile
import time
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

from playwright.sync_api import Playwright, sync_playwright

from tools.benchmarks.figures import Figure, beside, report
from tools.benchmarks.release import released_site
from tools.benchmarks.site.browser_profile import Profile
from tools.benchmarks.site.phone import MobileHost, slowed
from tools.benchmarks.site.unwatched import Tab, unwatched
from tools.harness.static_host import StaticHost
from tools.site.build import build
from tools.site.files import Site, compressed_size

ROUNDS = 3
DEALS_BEFORE_LEAVING = 6
# A browser that has just been started is busy with itself.
_SETTLE_SECONDS = 1

Readings = dict[str, float]


def _visit(profile: Profile, tab: Tab, button: str) -> Readings:
    time.sleep(_SETTLE_SECONDS)
    with slowed(profile):
        tab.go_to(profile.url)
        seen: Readings = tab.run(f"visitor.sitDown('{button}')")
        return seen


def visits(playwright: Playwright, site: Path, folder: Path) -> Readings:
    """A newcomer plays some deals, and comes back in a browser that has been started again."""
    with MobileHost(site) as host:
        profile = Profile(playwright, folder, host.url)
        with unwatched(profile) as tab:
            first = _visit(profile, tab, "[data-action=play]")
            sent = host.sent(first["began"], first["began"] + first["cards"]) / 1e6
            tab.run(f"visitor.playOn({DEALS_BEFORE_LEAVING})")
        with unwatched(profile) as tab:
            again = _visit(profile, tab, ".home-resume")
            with slowed(profile):
                in_play = tab.run("visitor.playDeal()")
    return {
        **{f"first {name}": value for name, value in first.items()},
        **{f"return {name}": value for name, value in again.items()},
        "sent": sent,
        "task": in_play,
    }


def memory(playwright: Playwright, site: Path, folder: Path) -> Readings:
    """At full speed, in a second visit, which is like all the later ones."""
    with StaticHost(site) as host:
        profile = Profile(playwright, folder, host.url)
        with unwatched(profile) as tab:
            tab.go_to(profile.url)
            tab.run("visitor.untilStored()")
        with unwatched(profile) as tab:
            tab.go_to(profile.url)
            tab.run("visitor.wholeGame()")
            at_once = profile.memory()
            tab.run("visitor.read()")
            return {"memory": at_once, "memory later": profile.memory()}


def figures(playwright: Playwright, site: Path, folder: Path) -> Iterator[Figure]:
    """Each is the median of some rounds, in which the two sites take turns."""
    old = released_site()
    readings: defaultdict[tuple[str, Path], list[float]] = defaultdict(list)
    for _ in range(ROUNDS):
        for each, measure in ((x, y) for y in (visits, memory) for x in (site, old)):
            for name, value in measure(
                playwright, each, Path(tempfile.mkdtemp(dir=folder))
            ).items():
                readings[name, each].append(value)

    def both(name: str) -> tuple[float, float]:
        return statistics.median(readings[name, site]), statistics.median(readings[name, old])

    def held_to(title: str, name: str, unit: str, target: float | None = None) -> Figure:
        now, then = both(name)
        return Figure(title, now, unit, target, then)

    now, then = (compressed_size(each.rglob("*")) / 1e6 for each in (site, old))
    yield Figure("all of the site, compressed", now, "MB", 9, then)
    yield held_to("phone, first visit: the first screen", "first screen", "s")
    yield beside("phone, first visit: cards in hand", *both("first cards"), "s", 0.6)
    yield held_to("phone, first visit: sent by then", "sent", "MB", 6)
    yield held_to("phone, first visit: the page's longest task", "first task", "ms")
    yield held_to("phone, return visit: the first screen", "return screen", "s")
    yield beside("phone, return visit: cards in hand", *both("return cards"), "s", 0.4)
    yield held_to("phone, return visit: the engine answers", "return engine", "s")
    yield held_to("phone, return visit: the page's longest task", "return task", "ms")
    yield held_to("phone, a deal at the usual speed: the page's longest task", "task", "ms", 50)
    yield held_to("memory after a game, as its review ends", "memory", "MB", 200)
    yield held_to("the same after reading it for half a minute", "memory later", "MB", 200)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as driver:
        build(Site(built := Path(scratch, "site")))
        sys.exit(report(figures(driver, built, Path(scratch))))
