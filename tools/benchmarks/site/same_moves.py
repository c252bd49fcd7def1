"""Checks that the players and the coach answer in WebAssembly exactly as they do natively.

Usage: python -m tools.benchmarks.site.same_moves [DECISIONS]
"""

import sys

from playwright.sync_api import sync_playwright

from tools.benchmarks.site import workloads
from tools.benchmarks.site.in_browser import in_browser
from tools.harness import chromium
from tools.site.kernels import RELAXED


def compare(count: int = 2000) -> dict[str, int]:
    """Return how many answers of each kind were compared, and how many of all were different."""
    counts = {
        workloads.decision: count,
        workloads.learnt_decision: count // 20,
        workloads.advice: count // 20,
        workloads.review: count // 200,
    }
    different = 0
    with sync_playwright() as playwright:
        browser = chromium.launch(playwright)
        # The library that Safari runs takes every other one.
        with in_browser(browser) as relaxed, in_browser(browser, [RELAXED]) as plain:
            for work, times in counts.items():
                for number in range(times):
                    here, there = work(number), (plain if number % 2 else relaxed)(work, number)
                    if here != there:
                        different += 1
                        print(f"{work.__name__} {number}:\n  {here}\n  {there}")
    return {work.__name__: times for work, times in counts.items()} | {"different": different}


if __name__ == "__main__":
    figures = compare(*map(int, sys.argv[1:]))
    print(figures)
    sys.exit(figures["different"] > 0)
