"""The opponents as people: picking them, their cards, and what they say."""

import pytest
from playwright.sync_api import expect

from tests.app.learner.wanda import beginners_file
from tests.browser.checks import assert_accessible, assert_fits
from tools.harness.decks import WEAK
from tools.harness.driver import (
    action,
    call,
    keep_notices,
    play_deal,
    play_move,
    settle,
    snapshot,
    wait_for_turn,
)

COVERED = """bubble => {
    const a = bubble.getBoundingClientRect();
    const needed = document.querySelectorAll(".spot .card, .hand .card, .table button");
    return [...needed].filter(node => {
        const b = node.getBoundingClientRect();
        return a.left < b.right && b.left < a.right && a.top < b.bottom - 1 && b.top < a.bottom - 1;
    }).map(node => node.className);
}"""


@pytest.mark.both_hosts
def test_a_seat_is_picked_from_the_twelve_and_a_tap_at_the_table_shows_their_card(visit):
    page = visit(size=(360, 640))
    action(page, "choices").click()
    action(page, "opponent-1").click()
    page.locator("input[value=champion]").check()
    expect(page.locator(".opponent-card:visible")).to_contain_text("Wanda")
    assert_fits(page)
    assert_accessible(page)
    action(page, "seat-opponent").click()
    expect(action(page, "opponent-1")).to_contain_text("Wanda")
    page.reload()
    action(page, "play").click()
    wait_for_turn(page)
    assert snapshot(page)["table"]["opponents"] == [None, "club", "champion"]
    expect(page.locator(".opponents .seat-name")).to_have_text(["Zofia", "Wanda"])
    page.locator(".seat[data-seat='2'] .seat-plate").click()
    expect(page.locator(".opponent-card[data-opponent=champion]")).to_contain_text("Rating")
    assert_fits(page)


@pytest.mark.needs_server
def test_remarks_cover_no_card_or_button_and_are_not_repeated_after_a_reload(serve, visit):
    serve(decks=[WEAK], scores=(0, 900, 0))
    page = visit()
    page.goto(f"/table/{call(page, 'NewTable', opponents=['hoarder', 'club'])['id']}")
    wait_for_turn(page)
    keep_notices(page)
    bubble = page.locator(".seat[data-seat='1'] .speech")
    while not bubble.count():
        assert play_move(page) != "over"
    expect(page.locator(".announcements")).to_contain_text(f"Bogdan: {bubble.inner_text()}")
    for width, height in [(320, 568), (640, 360), (1280, 800), (360, 640)]:
        page.set_viewport_size({"width": width, "height": height})
        settle(page)
        assert bubble.evaluate(COVERED) == []
    play_deal(page)
    action(page, "result").click()
    expect(page.locator(".summary-quote")).to_contain_text("Bogdan: ")
    assert_fits(page)
    page.reload()
    expect(page.locator(".summary[data-paper=game]")).to_be_visible()
    expect(page.locator(".summary-quote, .speech")).to_have_count(0)


@pytest.mark.both_hosts
@pytest.mark.usefixtures("kernels")
def test_wanda_tells_what_she_has_noticed_and_forgets(serve, visit):
    serve(decks=[WEAK], scores=(0, 900, 0))
    page = visit("/history", (360, 640))
    file = {"name": "games.tysiac", "mimeType": "application/gzip", "buffer": beginners_file()}
    page.set_input_files("[data-field=saved-games]", file)
    expect(page.locator(".saves-outcome")).to_contain_text("Loaded")
    page.goto(f"/table/{call(page, 'NewTable', opponents=['hoarder', 'champion'])['id']}")
    play_deal(page)
    action(page, "result").click()
    action(page, "noticed").click()
    expect(page.locator(".noticed-speaker")).to_contain_text("I have watched 101 deals")
    assert_fits(page)
    assert_accessible(page)
    action(page, "see").first.click()
    page.locator(".deal-review").wait_for()
    action(page, "back").click()
    action(page, "forget").click()
    action(page, "yes").click()
    expect(page.locator(".noticed-speaker")).to_contain_text("I have forgotten")
    expect(page.locator(".noticed-habits li")).to_have_count(0)
    expect(action(page, "forget")).to_be_hidden()
    action(page, "back").click()
    expect(page.locator(".summary")).to_be_visible()
