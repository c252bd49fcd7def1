"""Measures the built site in Chromium, against its targets: python -m tools.benchmarks.site"""

import statistics
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from urllib.parse import urlsplit

from playwright.sync_api import Route, sync_playwright

from tools.benchmarks.figures import Figure, report
from tools.benchmarks.site import kernel_speed, learning, same_moves, visits
from tools.benchmarks.site.browser_profile import Profile
from tools.harness import driver
from tools.harness.static_host import StaticHost
from tools.site.build import build
from tools.site.files import Site, compressed_size

TIMED_DEALS = 3
_SET_SPEED = """async speed => {
    const {src} = document.querySelector("script[type=module]");
    (await import(new URL("core/settings/settings.js", src))).setSetting("speed", speed);
}"""
# A wait runs from a press, or from the move before, until the next move is on the table.
_WATCH = """() => {
    window.waits = [];
    window.tasks = [];
    let [since, shown] = [null, null];
    addEventListener("pointerup", () => { since = performance.now() }, true);
    new MutationObserver(() => {
        const {revision} = document.querySelector(".table").dataset;
        if (since !== null && revision !== shown) waits.push(performance.now() - since);
        if (revision !== shown) [since, shown] = [since && performance.now(), revision];
    }).observe(document.body, {subtree: true, attributeFilter: ["data-revision"]});
    new PerformanceObserver(list => tasks.push(...list.getEntries().map(task => task.duration)))
        .observe({type: "longtask"});
}"""


def first_screen(profile: Profile, site: Site) -> Iterator[Figure]:
    """In Russian, which has the largest catalogue, while the engine never arrives."""
    with profile.start() as context:
        asked: set[str] = set()
        context.add_init_script("""localStorage['tysiac.settings'] = '{"language": "ru"}'""")
        held: dict[Route, None] = {}
        context.route("**/engine/**", lambda route: held.update({route: None}))
        page = context.new_page()
        page.on("requestfinished", lambda request: asked.add(urlsplit(request.url).path[1:]))
        page.goto("./")
        driver.action(page, "play").wait_for()
        page.get_by_role("progressbar").wait_for()
        size = compressed_size(site.folder / (name or "index.html") for name in list(asked))
        for route in held:
            route.abort()
    yield Figure("the first screen, without the engine", size / 1e3, "kB", 300)


def moves(profile: Profile) -> Iterator[Figure]:
    """Against `club`: by mouse, a deal at the usual speed and some at once."""
    with profile.start() as context:
        page = context.new_page()
        page.goto("./")
        driver.action(page, "play").click()
        driver.wait_for_turn(page)
        page.evaluate(_WATCH)
        driver.play_deal(page)
        page.evaluate(_SET_SPEED, "instant")
        page.evaluate("waits.length = 0")
        for _ in range(TIMED_DEALS):
            driver.play_move(page)
            driver.play_deal(page)
        waits, tasks = page.evaluate("waits"), page.evaluate("tasks")
        title = f"a move at `club`, until stored and shown ({len(waits)} moves)"
        yield Figure(f"{title}: median", statistics.median(waits), "ms", 50)
        yield Figure(f"{title}: 95th percentile", statistics.quantiles(waits, n=20)[-1], "ms", 50)
        yield Figure("tasks over 50 ms on the page's own thread, in those deals", len(tasks), "", 0)
        if tasks:
            yield Figure("the longest of them", max(tasks), "ms", 50)


def kernels() -> Iterator[Figure]:
    speed = kernel_speed.measure()
    yield Figure("a playout, against the native kernel", speed["playout_ratio"], "times", 4)
    plain = speed["playout_without_relaxed_simd_ratio"]
    yield Figure("the same without relaxed SIMD, as in Safari", plain, "times", 4)
    yield Figure("a `master` decision, 95th percentile", speed["master_p95_ms"], "ms", 1000)
    yield Figure("a hint, 95th percentile", speed["hint_p95_ms"], "ms", 1000)
    compared = same_moves.compare()
    title = f"answers unlike the native ones, with {compared['decision']} decisions"
    yield Figure(title, compared["different"], "", 0)


def figures(folder: Path) -> Iterator[Figure]:
    build(site := Site(folder / "site"))
    with sync_playwright() as playwright, StaticHost(site.folder) as host:
        yield from visits.figures(playwright, site.folder, folder)
        yield from learning.figures(playwright, site.folder, folder)
        yield from first_screen(Profile(playwright, folder / "newcomer", host.url), site)
        yield from moves(Profile(playwright, folder / "player", host.url))
    yield from kernels()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        sys.exit(report(figures(Path(scratch))))
