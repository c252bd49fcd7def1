"""On a phone that lies on its side, the cards and the words about them are in sight together."""

import pytest
from playwright.sync_api import expect

from tests.browser.checks import SIDEWAYS, assert_fits
from tools.harness.driver import action, play_deal, start_game
from tysiac.practice.puzzles import shipped


def assert_side_by_side(page):
    for width, height in SIDEWAYS:
        page.set_viewport_size({"width": width, "height": height})
        expect(page.locator(".deal-board")).to_be_in_viewport(ratio=1)
        expect(page.locator(".verdict > *").first).to_be_in_viewport()
        assert_fits(page)


@pytest.mark.usefixtures("kernels")
def test_a_review(visit):
    page = visit("/", SIDEWAYS[0], language="ru")
    start_game(page)
    play_deal(page)
    action(page, "review").click()
    expect(page.locator(".deal-review[data-graded]")).to_be_visible()
    assert_side_by_side(page)
    expect(page.locator(".stepper")).to_be_in_viewport(ratio=1)


def test_a_puzzle(visit):
    assert_side_by_side(visit(f"/puzzles/{min(shipped())}", SIDEWAYS[0], language="ru"))


def test_a_lesson(visit):
    page = visit("/learn/basics/tricks", SIDEWAYS[0], language="uk")
    action(page, "lesson-begin").click()
    assert_side_by_side(page)
