"""What learning the player costs the imitated phone: python -m tools.benchmarks.site.learning

The worker's other work shows as the time that a run of small requests takes. So each run is timed
at Wanda's table and at one without her, and the figure is the difference.
"""

import statistics
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

from playwright.sync_api import Playwright, sync_playwright

from tools.benchmarks.figures import Figure, report
from tools.benchmarks.saves import line_of, load, write_file
from tools.benchmarks.site.browser_profile import PLAYER, Profile
from tools.benchmarks.site.phone import slowed
from tools.harness.static_host import StaticHost
from tools.site.build import build
from tools.site.files import Site

GAMES, TIMED_DEALS = 16, 5
# Storing the site, and making its snapshot, would slow whichever table came first.
_UNTIL_STORED = """async () => {
    const made = async () => {
        const name = (await caches.keys()).find((each) => each.startsWith("snapshot"));
        return name && (await (await caches.open(name)).keys()).length > 0;
    };
    while (!(await made())) await new Promise((again) => setTimeout(again, 100));
}"""
_TIMED = """async ({opponents, deals}) => {
    const {src} = document.querySelector("script[type=module]");
    const {call} = await import(new URL("core/api.js", src));
    const timed = async (name) => {
        const start = performance.now();
        return {answer: await call(name, {}), seconds: (performance.now() - start) / 1000};
    };
    const run = async (requests) => {
        const waits = [];
        while (waits.length < requests) waits.push((await timed("GetReady")).seconds);
        return {all: waits.reduce((a, b) => a + b), longest: Math.max(...waits)};
    };
    if (!opponents) return timed("GetNoticed");
    const runs = [];
    const pace = async ({game}) => {
        if (runs.length === 0) runs.push(await run(100));
        else if (game.phase === "over") runs.push(await run(15));
        return runs.length <= deals;
    };
    await play({table: (await call("NewTable", {opponents})).id, pace});
    return runs;
}"""


def figures(playwright: Playwright, site: Path, folder: Path) -> Iterator[Figure]:
    file = write_file(folder / "games.tysiac", [line_of(seed) for seed in range(GAMES)])
    with StaticHost(site) as host:
        profile = Profile(playwright, folder / "learning", host.url)
        with profile.start() as context:
            context.add_init_script(PLAYER)
            page = context.new_page()
            page.goto("./?at=/history")
            load(page, file, GAMES)
            page.evaluate(_UNTIL_STORED)
            # This loads the rest of the engine, and the searches.
            page.evaluate(_TIMED, {"opponents": ["expert", "club"], "deals": 1})
            with slowed(profile):
                (plain, *plain_ends), (first, *ends), (again,) = (
                    page.evaluate(_TIMED, {"opponents": [one, "club"], "deals": deals})
                    for one, deals in (
                        ("hasty", TIMED_DEALS),
                        ("champion", TIMED_DEALS),
                        ("champion", 0),
                    )
                )
                noticed = page.evaluate(_TIMED, {})
    added = statistics.median(x["all"] for x in ends) - statistics.median(
        x["all"] for x in plain_ends
    )
    title = f"phone, {noticed['answer']['watched']} deals to learn from"
    yield Figure(f"{title}: added to a deal's end", added, "s", 0.2)
    yield Figure(f"{title}: a request's longest wait then", max(x["longest"] for x in ends), "s")
    yield Figure(f"{title}: the first reading", first["all"] - plain["all"], "s")
    yield Figure(f"{title}: a request's longest wait then", first["longest"], "s")
    yield Figure(f"{title}: reading for the next game", again["all"] - plain["all"], "s")
    yield Figure(f"{title}: what she has noticed", noticed["seconds"], "s")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as driver:
        build(Site(built := Path(scratch, "site")))
        sys.exit(report(figures(driver, built, Path(scratch))))
