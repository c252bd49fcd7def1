"""Links as they come out of a sentence or a messenger."""

import pytest
from playwright.sync_api import expect

from tests.app.practice.test_released import CHALLENGE


@pytest.mark.both_hosts
def test_links_open_with_punctuation_and_tracking_after_them(visit, on_site):
    page = visit()
    for link, shown in (
        ("/pad).", "Score pad"),
        ("/puzzles/417»", "Puzzle 417"),
        ("/daily?day=2026-06-01&preset=polish.&si=x", "June 1, 2026"),
        (f'/challenge/{CHALLENGE}".?mibextid=Zxz2cZ', "The total to beat"),
        ("/?set=Babcia!&fine=100&rules=russian]&_ga=2.1", "Babcia!"),
    ):
        page.goto(f"/?at={link}" if on_site else link)
        expect(page.locator("main")).to_contain_text(shown)
        expect(page.locator(".failure")).to_have_count(0)


@pytest.mark.needs_server
def test_the_server_knows_every_screen_and_any_other_address_is_a_404_that_says_so(visit):
    page = visit()
    routes = page.evaluate("import('/static/routes.js').then(({ROUTES}) => Object.keys(ROUTES))")
    assert {page.request.get(route).status for route in routes} == {200}
    tab = page.context.browser.new_page(locale="en")  # Its console is not watched.
    assert tab.goto(f"{page.url}dailies").status == 404
    expect(tab.locator(".failure")).to_contain_text("There is no such page")
    tab.close()
