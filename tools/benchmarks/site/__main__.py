"""Measures the built site in Chromium, against its targets: python -m tools.benchmarks.site"""

import json
import statistics
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple
from urllib.parse import urlsplit

from playwright.sync_api import Route, sync_playwright
from rich.console import Console
from rich.table import Table

from tools.benchmarks.site import kernel_speed, same_moves
from tools.benchmarks.site.browser_profile import PLAYER, Profile
from tools.benchmarks.site.unwatched import memory_after_game
from tools.harness import driver
from tools.harness.saved_rows import save_rows, saved_rows
from tools.harness.static_host import StaticHost
from tools.site.build import build
from tools.site.files import Site, compressed_size
from tysiac.app.tokens import new_id

MANY_GAMES = 500
TIMED_DEALS = 3
VISITS = 5
_SET_SPEED = """async speed => {
    const {src} = document.querySelector("script[type=module]");
    (await import(new URL("core/settings/settings.js", src))).setSetting("speed", speed);
}"""
_GO_ON = """() => document.querySelector("main:not([inert]) .home-resume")?.click()
    ?? document.querySelector(".hand .card")"""
_OPEN = """async ([path, shown]) => {
    const {src} = document.querySelector("script[type=module]");
    const {navigate} = await import(new URL("core/router.js", src));
    const start = performance.now();
    navigate(path);
    while (!document.querySelector(`main:not([inert]) ${shown}`))
        await new Promise(requestAnimationFrame);
    return performance.now() - start;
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


class Figure(NamedTuple):
    """One row of the table. Less is better."""

    title: str
    value: float
    unit: str
    target: float | None = None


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


def whole_game(profile: Profile) -> Iterator[Figure]:
    """Against `club`: by mouse a deal at the usual speed and some at once, then by script."""
    with profile.start() as context:
        page = context.new_page()
        page.goto("./")
        driver.action(page, "play").click()
        driver.wait_for_turn(page)
        table = driver.call(page, "GetHistory")["games"][0]["id"]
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
        page.evaluate(f"{PLAYER} 0")
        page.evaluate("game => play(game)", {"table": table})
        deals = len(driver.call(page, "GetOutline", game=table)["deals"])
        driver.action(page, "review").first.click()
        for deal in range(1, deals + 1):
            driver.call(page, "GetGrades", game=table, deal=deal)
        title = f"memory after that game of {deals} deals and its review"
        yield Figure(title, profile.memory(), "MB", 250)


def return_visits(profile: Profile, host: StaticHost) -> Iterator[Figure]:
    """To the seventh deal of a game, with one finished game behind it and then with many."""
    with profile.start() as context:
        page = context.new_page()
        page.goto("./")
        (finished,) = (game["id"] for game in driver.call(page, "GetHistory")["games"])
        rows = json.dumps([row for row in saved_rows(page) if finished in row[0][1]])
        page.evaluate(f"{PLAYER} 0")
        page.evaluate(
            "game => play(game)", {"table": driver.call(page, "NewTable")["id"], "deals": 6}
        )
        page.evaluate("navigator.serviceWorker.ready.then(() => {})")
    host.drops = lambda _path: True
    yield Figure("a return visit, offline, until the cards are in hand", _visit(profile), "s", 3)
    with profile.start() as context:
        page = context.new_page()
        page.goto("./")
        for _ in range(MANY_GAMES - 1):
            save_rows(page, rows.replace(finished, new_id()))
    yield Figure(f"the same with {MANY_GAMES} finished games", _visit(profile), "s", 3)


def _visit(profile: Profile) -> float:
    """The median, each time in a browser that has just been started."""
    seconds = []
    for _ in range(VISITS):
        with profile.start() as context:
            context.set_offline(True)
            page, start = context.new_page(), time.perf_counter()
            page.goto("./", wait_until="commit")
            page.wait_for_function(_GO_ON)
            seconds.append(time.perf_counter() - start)
    return statistics.median(seconds)


def practice(profile: Profile) -> Iterator[Figure]:
    """Offline, with the engine ready: the slowest of some openings, the very first among them."""
    with profile.start() as context:
        context.set_offline(True)
        page = context.new_page()
        page.goto("./")
        driver.call(page, "GetReady")
        for title, path, shown in (
            ("today's five", "/daily", "[data-action=play-five]"),
            ("a puzzle", "/puzzles/next", "[data-action=give-up]"),
        ):
            slowest = max(page.evaluate(_OPEN, [path, shown]) for _ in range(VISITS))
            yield Figure(f"opening {title}, with {MANY_GAMES} games stored", slowest, "ms", 1000)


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
    yield Figure(
        "all of the site, compressed", compressed_size(site.folder.rglob("*")) / 1e6, "MB", 9
    )
    with sync_playwright() as playwright, StaticHost(site.folder) as host:
        yield from first_screen(Profile(playwright, folder / "newcomer", host.url), site)
        profile = Profile(playwright, folder / "player", host.url)
        yield from whole_game(profile)
        deals, memory = memory_after_game(Profile(playwright, folder / "unwatched", host.url))
        yield Figure(
            f"the same without Playwright, after {deals} deals by script", memory, "MB", 250
        )
        yield from return_visits(profile, host)
        yield from practice(profile)
    yield from kernels()


def main() -> int:
    table, console, missed = Table("Measure", "Measured", "Target", ""), Console(), False
    with tempfile.TemporaryDirectory() as folder:
        for title, value, unit, target in figures(Path(folder)):
            over = target is not None and value > target
            missed |= over
            wanted = "" if target is None else f"{target:g} {unit}"
            table.add_row(title, f"{value:.3g} {unit}", wanted, "missed" if over else "")
            console.print(f"{title}: {value:.3g} {unit}", style="dim", highlight=False)
    console.print(table)
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
