"""In a browser, with neither NumPy nor Numba, the players and the coach answer as they do here."""

import pytest
from playwright.sync_api import sync_playwright

from tools.benchmarks.site import workloads
from tools.benchmarks.site.in_browser import in_browser
from tools.harness import chromium
from tools.site.kernels import RELAXED
from tysiac.bots import LEVELS


@pytest.fixture(scope="module", params=["kernels.wasm", RELAXED], ids=["relaxed", "plain"])
def run(request):
    with sync_playwright() as playwright:
        browser = chromium.launch(playwright)
        with in_browser(browser, without=[request.param]) as run:
            yield run
        browser.close()


@pytest.mark.parametrize(
    ("work", "count"),
    [
        (workloads.decision, len(LEVELS) * len(workloads.TABLES)),
        (workloads.other_decision, len(workloads.OTHERS) * 6),
        (workloads.learnt_decision, 6),
        (workloads.advice, 3),
        (workloads.review, 1),
    ],
    ids=[
        "every level at every table",
        "the other opponents",
        "a seat that was learnt",
        "hints",
        "a review",
    ],
)
def test_the_answers_are_the_same(run, work, count):
    assert [run(work, number) for number in range(count)] == [*map(work, range(count))]
