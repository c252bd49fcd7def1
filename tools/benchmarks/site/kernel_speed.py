"""Times the computer players under Pyodide in Chromium. Run it on an idle machine.

Usage: python -m tools.benchmarks.site.kernel_speed [POSITIONS]
"""

import statistics
import sys

from playwright.sync_api import sync_playwright

from tools.benchmarks.site.in_browser import Run, in_browser
from tools.benchmarks.site.workloads import seconds_a_playout, seconds_to_choose
from tools.harness import chromium
from tools.site.kernels import RELAXED

_WARMING = range(10_000, 10_006)  # A browser optimises only code that has run for a while.


def measure(positions: int = 100) -> dict[str, float]:
    """Return times in milliseconds, and a playout's against the native kernel's."""
    with sync_playwright() as playwright:
        browser = chromium.launch(playwright)
        with in_browser(browser) as run:
            figures = {"first_hint_ms": 1000 * run(seconds_to_choose, "hint", 0)}
            figures |= _playouts(run, positions, "playout")
            for offset, player in enumerate(("club", "master", "hint"), 1):
                numbers = range(offset * positions, (offset + 1) * positions)
                times = [1000 * run(seconds_to_choose, player, number) for number in numbers]
                figures[f"{player}_p95_ms"] = statistics.quantiles(times, n=20)[-1]
        with in_browser(browser, [RELAXED]) as run:
            return figures | _playouts(run, positions, "playout_without_relaxed_simd")


def _playouts(run: Run, positions: int, name: str) -> dict[str, float]:
    """Time each position here and there in turn, so that any other load falls on both."""
    numbers = [*_WARMING, *range(positions)]
    pairs = [(seconds_a_playout(number), run(seconds_a_playout, number)) for number in numbers]
    native, browser = map(statistics.fmean, zip(*pairs[len(_WARMING) :], strict=True))
    return {f"{name}_ms": 1000 * browser, f"{name}_ratio": browser / native}


if __name__ == "__main__":
    for name, figure in measure(*map(int, sys.argv[1:])).items():
        print(f"{name:36}{figure:9.3f}")
