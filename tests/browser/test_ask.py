"""Ask the coach: a real deal, tapped in."""

import pytest
from playwright.sync_api import expect

from tests.browser.checks import assert_accessible, assert_fits
from tools.harness.driver import EDGE, action, card, hand

pytestmark = pytest.mark.usefixtures("kernels")

HAND = "AH 10H KH QH AS 10S 9D"
ON_SCREEN = """() => [...document.querySelectorAll(".ask :is(.face, .button, .seat-plate, h2)")]
    .filter(node => !node.closest(".ask-advice") && node.checkVisibility())
    .map(node => [node.outerHTML.slice(0, 80), node.getBoundingClientRect()])
    .filter(([, box]) => box.top < 0 || box.bottom > innerHeight || box.right > innerWidth)"""


def tap(page, text):
    """Cards and moves with commas between, where a run of cards needs none."""
    for part in map(str.strip, text.split(",")):
        for entry in [part] if part[0].islower() else part.split():
            before = int(page.locator(".ask[data-ready]").get_attribute("data-entries"))
            offered = page.locator(f"[data-entry='{entry}']")
            if offered.count():
                offered.click()
            else:
                card(page, entry).click(position=EDGE)
            expect(page.locator(".ask")).to_have_attribute("data-entries", str(before + 1))


def assert_whole(page):
    assert_fits(page)
    assert page.evaluate(ON_SCREEN) == []


@pytest.mark.both_hosts
def test_ten_cards_get_advice_that_outlasts_a_reload(visit):
    page = visit("/", (360, 640))
    action(page, "family").click()
    action(page, "ask").click()
    action(page, "dealer-2").click()
    tap(page, "AH 10H")
    action(page, "with-musik").click()
    expect(page.locator(".ask-question")).to_contain_text("2 / 10")
    tap(page, "KH QH AS 10S 9D AC 9C JC, AC 9C JC, bid 110")
    expect(page.locator("h2")).to_have_text("Which card does Left get?")
    advised = action(page, "more-advice").get_attribute("data-move")
    expect(page.locator(".hand .advised")).to_have_attribute("data-card", advised.split()[1])
    page.reload()
    expect(action(page, "more-advice")).to_have_attribute("data-move", advised)
    assert len(hand(page)) == 10
    assert_whole(page)


def test_a_whole_deal_is_tapped_in_on_the_smallest_phone_and_reviewed(visit):
    page = visit("/ask", (320, 568))
    expect(page.locator("h2")).to_have_text("Who dealt?")
    assert_fits(page)
    action(page, "dealer-2").click()
    tap(page, f"{HAND}, bid 100, pass, pass, AC 9C JC, 9C JC, contract 120, AH JD 9H")
    action(page, "more-advice").click()
    page.locator("dialog [data-action=show-me]").click()
    expect(page.locator("dialog .board")).to_be_visible()
    page.reload()

    card(page, "KH").click(position=EDGE)
    tap(page, "marriage KH")
    page.locator("[data-entry='JH']").click(force=True)
    refusal = "Left did not follow suit in trick 1, so has no hearts."
    expect(page.get_by_role("alert")).to_have_text(refusal)
    assert_whole(page)
    assert_accessible(page)
    tap(page, "9S")
    action(page, "undo").click()
    expect(page.locator("h2")).to_have_text("What does Left play?")
    action(page, "start-again").click()
    expect(page.locator("h2")).to_have_text("Who dealt?")
    action(page, "undo").click()

    tap(page, "9C JH, 10H QD JC, QH KD QC, AS 9S JS, 10S QS KS, AC 10D KC")
    expect(page.locator("h2")).to_have_text("You made 120!")
    assert_whole(page)
    action(page, "review").click()
    expect(page.locator(".deal-review")).to_be_visible()
    page.go_back()
    action(page.locator(".ask-result"), "next").click()
    expect(action(page, "totals")).to_contain_text("120 · 20 · 0")
    expect(action(page, "dealer-0")).to_have_class("button primary")
