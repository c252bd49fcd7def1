"""The counting drill at the table."""

import pytest
from playwright.sync_api import expect

from tests.browser.checks import PHONE, assert_accessible, assert_fits
from tools.harness.driver import EDGE, PLAYABLE, READY, action, call, play_move, revision, snapshot

ASKED = ".drill-question"


def play_to_question(page):
    """Returns false if the deal ends first."""
    before = None
    while True:
        turn = f"{READY}:not([data-revision='{before}'])"
        page.locator(f"{ASKED}, {turn}[data-paper], {turn} .hand:has(> * + *)").first.wait_for()
        phase = page.locator(".table").get_attribute("data-phase")
        if phase == "over" or page.locator(ASKED).count():
            return phase != "over"
        before = revision(page)
        if phase != "play":
            play_move(page)
            continue
        page.locator(PLAYABLE).first.click(position=EDGE)
        if action(page, "declare").count():
            action(page, "declare").click()


@pytest.mark.both_hosts
def test_play_stops_for_each_question_and_the_answers_are_counted(serve, visit):
    serve(seed=2)  # These cards raise two questions or more, wherever the player sits.
    page, asked = visit("/drill", PHONE), 0
    expect(action(page, "start-drill")).to_be_visible()
    assert_fits(page)
    assert_accessible(page)
    action(page, "start-drill").click()
    while play_to_question(page):
        shown = snapshot(page)
        ply = len(shown["game"]["history"])
        question = call(page, "GetDrillQuestion", table=shown["table"]["id"], ply=ply)
        expect(page.locator(".table")).not_to_have_attribute("data-on-turn", "")
        expect(page.locator(".corner-contract .corner-detail")).to_have_text("contract")
        assert all(text.startswith("×") for text in page.locator(".taken").all_inner_texts())
        assert_fits(page)
        assert_accessible(page)
        wrong = next(choice for choice in question["choices"] if choice != question["answer"])
        action(page, f"answer-{question['answer'] if asked else wrong}").click()
        expect(page.locator(".drill-answer b").first).to_have_text(
            "Right." if asked else "Not quite."
        )
        expect(page.locator(".drill-answer .mini-card").first).to_be_visible()
        assert_fits(page)
        if asked:
            action(page, "drill-on").click()
        else:
            page.reload()
        expect(page.locator(".note")).to_have_count(0)
        asked += 1
    assert asked > 1
    expect(page.locator(".drill-tally")).to_have_text(f"Right answers: {asked - 1} of {asked}")
    action(page, "next").click()
    expect(page.locator(READY)).to_have_attribute("data-phase", "auction")
