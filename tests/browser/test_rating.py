"""The rating at a game's end, and in the statistics."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.checks import PHONE, assert_accessible, assert_fits
from tools.harness.driver import action, call, play_deal, press, start_game, wait_until

pytestmark = pytest.mark.usefixtures("kernels")


@pytest.mark.both_hosts
def test_deals_are_graded_as_they_end_and_the_games_end_tells_the_rating(serve, visit, on_site):
    serve(scores=(330, 330, 330))
    page = visit(size=(320, 568), language="ru")
    start_game(page, target=500, last_stretch=0)
    play_deal(page)
    press(page, "next")
    wait_until(page, lambda: call(page, "GetRating")["deals"] == 1 or None)
    play_deal(page)
    while not action(page, "result").count():
        press(page, "next")
        play_deal(page)
    action(page, "result").click()
    expect(action(page, "lesson-move")).to_be_visible(timeout=60_000)
    rating = call(page, "GetRating")
    expect(page.locator(".rating-figure")).to_have_text(
        f"Предварительный рейтинг {rating['value']}"
    )
    expect(page.locator(".summary-line", has_text="только в этом браузере")).to_have_count(
        int(on_site)
    )
    for width, height in ((320, 568), (640, 360)):
        page.set_viewport_size({"width": width, "height": height})
        expect(action(page, "up-next")).to_be_in_viewport(ratio=1)
        assert_fits(page)
    assert_accessible(page)
    theme = action(page, "theme").get_attribute("href").rpartition("/")[2]
    expect(action(page, "up-next")).to_have_attribute("href", re.compile(f"theme={theme}$"))

    page.set_viewport_size({"width": PHONE[0], "height": PHONE[1]})
    action(page, "lesson-move").click()
    expect(page.locator(f".verdict a[href$='/themes/{theme}']")).to_be_attached()
    page.goto("/history?tab=statistics")
    expect(page.locator(".rating-nearest")).to_have_attribute("data-opponent", rating["nearest"])
    assert_fits(page)
    assert_accessible(page)
