"""How the table answers the hand: touch, reasons, marks and pauses."""

import pytest
from playwright.sync_api import expect

from tests.browser.checks import PHONE
from tests.browser.wire import Wire
from tools.harness.decks import STRONG, WEAK, Timid
from tools.harness.driver import (
    EDGE,
    PLAYABLE,
    READY,
    action,
    card,
    hand,
    lead_as_bidder,
    part_with,
    play_card,
    play_until,
    press,
    revision,
    start_game,
    stop_the_clock,
    trick,
    wait_for_turn,
)


def marked(page, mark):
    cards = page.locator(f".hand .card:has(.mark-{mark})")
    return set(cards.evaluate_all("all => all.map(card => card.dataset.card)"))


def flick(page, target):
    box = target.bounding_box()
    finger = page.context.new_cdp_session(page)
    for kind, rise in (("touchStart", 0), ("touchMove", 30), ("touchMove", 70)):
        point = {"x": box["x"] + EDGE["x"], "y": box["y"] + EDGE["y"] - rise}
        finger.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [point]})
    finger.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})


@pytest.mark.usefixtures("strong")
def test_a_deal_by_touch(visit):
    page = visit(size=PHONE, touch=True)
    action(page, "play").tap()
    action(page, "bid").tap()
    # Far apart in the hand: two quick taps on one spot are a double tap, which counts once.
    for gift in ("JD", "9C"):
        expect(page.locator(READY)).to_have_attribute("data-phase", "give")
        card(page, gift).tap(position=EDGE)
    action(page, "give").tap()
    action(page, "contract").tap()
    expect(page.locator(READY)).to_have_attribute("data-phase", "play")

    before = revision(page)
    card(page, "AC").tap(position=EDGE)
    expect(page.locator(".hand .lifted")).to_have_attribute("data-card", "AC")
    assert (revision(page), trick(page)) == (before, {})
    card(page, "AC").tap(position=EDGE)
    while wait_for_turn(page, before) == "play":
        before = revision(page)
        flick(page, card(page, "QH") if "QH" in hand(page) else page.locator(PLAYABLE).first)
    expect(page.locator(".summary [data-seat='0']")).to_contain_text("marriages")


@pytest.mark.usefixtures("strong")
def test_the_hand_is_sorted_and_marked_and_gifts_can_be_changed(visit):
    page = visit()
    wire = Wire(page)
    start_game(page)
    assert hand(page) == ["AC", "10C", "AH", "KH", "QH", "KS", "QS"]
    assert marked(page, "marriage") == {"KH", "QH", "KS", "QS"}
    press(page, "bid")
    assert [name[-1] for name in hand(page)] == list("CCCHHHSSSD")
    assert marked(page, "new") == {"AS", "JD", "9C"}

    for name in ("AH", "JD"):
        card(page, name).click(position=EDGE)
    page.locator(".parting [data-card=AH]").click()
    action(page, "give").click(force=True)
    expect(page.locator(".prompt")).to_contain_text("Choose two cards")
    card(page, "9C").click(position=EDGE)
    action(page, "swap").click()
    press(page, "give")
    assert wire.moves() == ["bid 100", "give JD 9C"]


def test_what_is_out_of_reach_says_why(serve, visit):
    serve(decks=[WEAK])
    page = visit()
    start_game(page)
    prompt = page.locator(".prompt")
    action(page, "pass").click(force=True)
    expect(prompt.locator("[data-tone=objection]")).to_contain_text("you cannot pass")
    for _ in range(3):
        action(page, "more").click(force=True)
    expect(action(page, "bid")).to_have_text("Bid 120")
    expect(prompt).to_have_text("To go over 120 you need a marriage in hand.")

    press(page, "bid")
    play_until(page, "play")
    assert len(marked(page, "new")) == 1
    barred = page.locator(".hand .card[aria-disabled]").first
    expect(barred).to_have_css("opacity", "1")
    expect(barred.locator(".card-art")).not_to_have_css("filter", "none")
    barred.click(position=EDGE, force=True)
    expect(prompt).to_contain_text("You must follow suit")
    assert len(hand(page)) == 8


@pytest.mark.usefixtures("strong")
def test_a_marriage_card_may_be_led_without_declaring(visit):
    page = visit()
    start_game(page)
    lead_as_bidder(page)
    play_card(page, "AC")
    card(page, "QH").click(position=EDGE)
    expect(page.locator(".dock .primary")).to_have_text("Declare")
    press(page, "plain")
    assert "QH" not in hand(page)
    expect(page.locator(".corner-trumps")).to_have_text("No trumps")


@pytest.mark.usefixtures("strong")
def test_a_card_moves_at_once_and_goes_back_if_refused(visit):
    page = visit()
    wire = Wire(page)
    start_game(page)
    lead_as_bidder(page)
    wire.refusal = {"area": "refusal", "reason": "not_your_turn", "details": {}}
    wire.hold()
    card(page, "AC").click(position=EDGE)
    assert trick(page) == {"mine": "AC"}
    wire.release()
    expect(page.locator(".prompt")).to_have_text("It is not your turn.")
    assert trick(page) == {}
    assert "AC" in hand(page)


@pytest.mark.usefixtures("strong")
def test_pauses_last_their_time_and_a_tap_skips_them(visit):
    page = visit(settings={"speed": "normal"}, reduced_motion="reduce")
    wire = Wire(page)
    page.reload()
    stop_the_clock(page)
    table = page.locator(".table")

    def tap_until(selector):
        while not page.locator(selector).count():
            page.locator(".felt").click(position={"x": 5, "y": 5})

    def hasty_then_settled(name):
        made = len(wire.moves())
        action(page, name).click()
        expect(table).to_have_attribute("data-on-turn", "")
        assert len(wire.moves()) == made
        page.clock.run_for(450)
        action(page, name).click()

    action(page, "play").click()
    hasty_then_settled("bid")
    tap_until("[data-moment=musik]")
    page.clock.run_for(1500)
    expect(page.locator(".musik [data-card]")).to_have_count(3)
    page.clock.run_for(500)
    expect(page.locator(".hand .card")).to_have_count(10)
    for name in ("JD", "9C"):
        card(page, name).click(position=EDGE)
    page.clock.run_for(450)
    action(page, "give").click()
    tap_until("[data-action=contract]")
    hasty_then_settled("contract")
    tap_until("[data-phase=play]")

    card(page, "AC").click(position=EDGE)
    tap_until(".spot[data-place=left] .card")
    page.clock.run_for(600)
    assert len(trick(page)) == 2
    tap_until("[data-moment=trick]")
    page.clock.run_for(900)
    assert len(trick(page)) == 3
    expect(page.locator(".prompt")).to_have_text("Your trick.")
    page.clock.run_for(400)
    assert trick(page) == {}

    card(page, "QH").click(position=EDGE)
    page.clock.run_for(450)
    action(page, "declare").click()
    tap_until("[data-moment=marriage]")
    expect(page.locator(".marriage .card")).to_have_count(2)
    expect(page.locator(".corner-trumps")).to_contain_text("Trumps: hearts")
    assert page.evaluate("document.getAnimations().length") == 0


@pytest.mark.usefixtures("strong")
def test_the_last_trick_the_auction_and_the_musik_are_one_tap_away(visit):
    page = visit()
    start_game(page)
    press(page, "bid")
    part_with(page, "JD", "9C")
    press(page, "contract")
    play_card(page, "AC")
    action(page, "deal").click()
    parts = page.locator("dialog .sheet-part")
    expect(parts.filter(has_text="Last trick").locator("[data-card]")).to_have_count(3)
    expect(parts.filter(has_text="Musik").locator("[data-card]")).to_have_count(3)
    expect(parts.filter(has_text="Auction").locator("strong")).to_have_text(
        ["Bid 100", "Pass", "Pass", "Contract 100"]
    )


def test_the_table_keeps_moving_while_the_computer_gets_ready(serve, visit):
    serve(decks=[STRONG], bots=Timid)
    page = visit()
    wire = Wire(page)
    start_game(page)
    prompt = page.locator(".prompt")
    moving = "prompt => prompt.getAnimations({subtree: true}).length"
    wire.tell(type="warming", ready=False)
    expect(prompt).to_contain_text("getting ready")
    assert prompt.evaluate(moving) == 1
    wire.tell(type="warming", ready=True)
    expect(prompt).not_to_contain_text("getting ready")
    assert prompt.evaluate(moving) == 0
