"""The setting that plays a card when there is no other, which the lesson overrules."""

from playwright.sync_api import expect

from tests.browser.test_learn import follow
from tools.harness.decks import Timid
from tools.harness.driver import (
    EDGE,
    PLAYABLE,
    action,
    card,
    deck,
    hold_request,
    part_with,
    press,
    start_game,
)

AUTO_PLAY = {"autoPlay": True}


def test_a_forced_card_plays_itself(serve, visit):
    diamonds = "AD 10D KD QD JD 9D 9H", "AH 10H KH AC 10C AS 10S", "QH KC QC JC KS QS JS"
    serve(decks=[deck(*diamonds)], bots=Timid)
    page = visit(settings=AUTO_PLAY)
    start_game(page)
    press(page, "bid")
    part_with(page, "9D", "JD")
    press(page, "contract")
    card(page, "9H").click(position=EDGE)
    # Whichever of the other suits comes back, the hand has only one card of it.
    expect(page.locator(".hand .card").nth(6)).to_have_count(0)


def test_it_does_not_in_the_lesson_even_before_the_notes_have_arrived(visit):
    page = visit("/learn/basics/deal", settings=AUTO_PLAY)
    follow(page, until="head")
    held = hold_request(page, "**/learn/lesson.js")
    page.reload()
    expect(page.locator(PLAYABLE)).to_have_count(1)
    expect(action(page, "take-back")).to_be_disabled()
    # A tap on the cloth would play a forced card at once.
    page.locator(".felt").dispatch_event("pointerdown")
    expect(card(page, "AS")).to_be_visible()
    held().continue_()
    for _ in ("trumps", "kept"):
        action(page, "lesson-next").click()
    action(page, "menu").click()
    action(page, "lesson-free").click()
    page.locator(".felt").dispatch_event("pointerdown")
    expect(card(page, "AS")).to_be_visible()
