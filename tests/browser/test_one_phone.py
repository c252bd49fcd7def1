"""One phone, passed round: the curtain, and that a hand leaves no trace in the page."""

import pytest
from playwright.sync_api import expect

from tests.browser.checks import DESKTOP, PHONE, assert_accessible, assert_fits
from tests.browser.wire import Wire
from tools.harness.decks import STRONG, Timid
from tools.harness.driver import EDGE, action, call, card, hand, stop_the_clock
from tysiac import Rules
from tysiac.language import translate

OLA, JAN = STRONG[:7], STRONG[7:14]
LONG_NAMES = ("Александра Владимировна", "Константин", "Małgorzata Wiśniewska", "Марія")
HIDE = """hidden => {
    Object.defineProperty(document, "hidden", {value: hidden, configurable: true});
    document.dispatchEvent(new Event("visibilitychange"));
    return document.documentElement.outerHTML;
}"""


def traces(html, cards):
    names = {card: translate("en", f"cards.name.{card}").lower() for card in cards}
    return [card for card, name in names.items() if f'"{card}"' in html or name in html.lower()]


def sit_down(page, name="Ola", others=("Jan", None), **wishes):
    table = call(page, "NewTable", kind="one_phone", name=name, others=list(others), **wishes)
    page.goto(f"/table/{table['id']}")


def expect_curtain(page, name):
    expect(page.locator(".curtain h2")).to_have_text(f"Pass the phone to {name}")


def lift(page):
    page.locator("[data-action=show-cards]:not([aria-disabled])").click()
    expect(page.locator(".table[data-on-turn][data-ready]")).to_be_visible()


def take_turn(page, *presses):
    """Each is a card or a button's name."""
    lift(page)
    for name in presses:
        expect(page.locator(".table[data-on-turn][data-ready]")).to_be_visible()
        if name.islower():
            action(page, name).click()
        else:
            card(page, name).click(position=EDGE)


@pytest.mark.both_hosts
def test_two_people_set_up_pass_the_phone_and_each_review_their_play(strong, visit):
    page = visit("/one-phone", PHONE)
    for seat, name in enumerate(("Ola", "ola")):
        page.locator(f"[data-field=name-{seat}]").fill(name)
    action(page, "computer-2").click()
    action(page, "submit").click()
    expect(page.get_by_role("alert")).to_have_text("Give each person a different name.")
    page.locator("[data-field=name-1]").fill("<i>Jan")
    action(page, "rules").click()
    page.get_by_label("Polish").check()
    assert_accessible(page)
    action(page, "submit").click()
    expect_curtain(page, "Ola")
    assert traces(page.content(), STRONG) == []
    lift(page)
    assert traces(page.content(), STRONG) == OLA
    action(page, "bid").click()
    expect_curtain(page, "<i>Jan")
    expect(page.locator(".curtain-news")).to_contain_text("Ola: Bid 100")
    assert traces(page.content(), STRONG) == []
    take_turn(page, "pass")
    take_turn(page, "concede", "yes")
    action(page, "review").click()
    page.locator("[data-field=seat]").get_by_label("<i>Jan").check()
    expect(page.locator(".standing .mine")).to_contain_text("<i>Jan")
    page.goto("/one-phone")
    expect(page.locator("[data-field=name-1]")).to_have_value("<i>Jan")
    expect(action(page, "computer-2")).to_have_attribute("aria-pressed", "true")


def test_a_hand_is_gone_after_a_reload_back_or_a_switch_of_apps(strong, visit, kernels):
    page = visit(size=PHONE)
    sit_down(page, hints=True)
    lift(page)
    page.reload()
    expect_curtain(page, "Ola")
    assert traces(page.content(), STRONG) == []

    lift(page)
    action(page, "hint").click()
    expect(page.locator(".note")).to_be_visible()
    action(page, "deal").click()
    assert traces(page.evaluate(HIDE, True), STRONG) == []
    page.evaluate(HIDE, False)
    expect_curtain(page, "Ola")
    expect(page.locator(".note, dialog")).to_have_count(0)

    for event in ("blur", "pagehide"):
        lift(page)
        left = "type => (dispatchEvent(new Event(type)), document.documentElement.outerHTML)"
        assert traces(page.evaluate(left, event), STRONG) == []

    page.goto("/")
    action(page, "resume").click()
    lift(page)
    page.go_back()
    expect(action(page, "resume")).to_be_visible()
    assert traces(page.content(), STRONG) == []
    page.go_forward()
    expect_curtain(page, "Ola")
    assert traces(page.content(), STRONG) == []


def test_a_hand_and_its_hint_are_gone_after_a_lost_connection(strong, visit, kernels):
    page = visit(size=PHONE)
    wire = Wire(page)
    sit_down(page, hints=True)
    take_turn(page, "bid")
    take_turn(page, "pass")
    take_turn(page, "JD", "9C", "give", "contract")
    expect(page.locator(".table[data-phase=play][data-ready]")).to_be_visible()
    action(page, "hint").click()
    expect(page.locator(".hand .advised")).to_have_count(1)
    wire.cut()
    expect_curtain(page, "Ola")
    expect(page.locator(".note")).to_have_count(0)
    assert traces(page.content(), OLA) == []


def test_a_second_tap_does_not_lift_the_next_curtain(strong, visit):
    page = visit(size=PHONE)
    sit_down(page)
    lift(page)
    stop_the_clock(page)
    action(page, "bid").click()
    while not page.locator(".curtain").count():
        page.clock.run_for(1)
    action(page, "show-cards").dispatch_event("click")
    page.clock.run_for(600)
    expect(action(page, "show-cards")).to_be_disabled()
    page.clock.resume()
    expect_curtain(page, "Jan")
    assert traces(page.content(), STRONG) == []
    lift(page)
    assert sorted(hand(page)) == sorted(JAN)


def test_a_forced_card_does_not_play_itself(serve, visit):
    serve(decks=[STRONG], bots=Timid)
    page = visit(size=PHONE, settings={"autoPlay": True})
    sit_down(page)
    take_turn(page, "bid")
    take_turn(page, "pass")
    take_turn(page, "AS", "JD", "give", "contract", "AC")
    take_turn(page)
    expect(page.locator(".hand .card:not([aria-disabled])")).to_have_count(1)
    page.locator(".felt").dispatch_event("pointerdown")  # It would play a forced card at once.
    expect(card(page, "JC")).to_be_visible()
    assert call(page, "GetTable", table=page.url.rpartition("/")[2])["game"]["turn"] == 1


def test_the_fullest_curtain_fits_and_is_accessible(strong, visit):
    page = visit("/one-phone", (320, 568), language="ru")
    assert_fits(page)
    rules = Rules(players=4, open_gifts=True, first_lead_marriage=True).options()
    sit_down(page, LONG_NAMES[0], LONG_NAMES[1:], rules=rules)
    for button in ("bid", "pass", "pass"):
        take_turn(page, button)
    take_turn(page, "JD", "9C", "give", "contract", "QH", "declare")
    expect(page.locator(".curtain-news li")).to_have_count(5)
    expect(action(page, "show-cards")).to_be_enabled()
    assert_accessible(page)
    for width, height in ((320, 568), (360, 640), (568, 320), (640, 360), DESKTOP):
        page.set_viewport_size({"width": width, "height": height})
        assert_fits(page)
        expect(action(page, "show-cards")).to_be_in_viewport(ratio=1)
