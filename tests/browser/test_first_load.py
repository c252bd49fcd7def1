"""What a first visit costs. `pytest -s` prints the figures."""

import pytest
from playwright.sync_api import expect

from tools.harness.driver import action, wait_for_turn

BUDGET = 300_000
FETCHED = """() => ["navigation", "resource"]
    .flatMap(kind => performance.getEntriesByType(kind))
    .map(({name, transferSize}) => [name, transferSize])"""


@pytest.mark.needs_server
def test_the_first_screen_and_a_dealt_table_fit_the_budget_and_ask_no_other_host(server, visit):
    # Russian has the largest catalogue.
    page = visit(language="ru")
    action(page, "play").click()
    wait_for_turn(page)
    expect(action(page, "hint")).to_be_visible()
    page.wait_for_load_state("networkidle")
    fetched = page.evaluate(FETCHED)
    total = sum(size for _, size in fetched)
    print(f"{len(fetched)} requests, {total} bytes")  # noqa: T201
    assert 50_000 < total < BUDGET
    assert [name for name, _ in fetched if not name.startswith(f"{server.url}/")] == []
