"""Play without a mouse or without sight, and what axe thinks of each screen."""

import pytest
from playwright.sync_api import expect

from tests.browser.checks import DESKTOP, PHONE, assert_accessible, assert_fits, check_summary
from tools.harness.decks import STRONG, Timid
from tools.harness.driver import (
    EDGE,
    action,
    card,
    open_rules_form,
    part_with,
    play_card,
    press,
    revision,
    start_game,
    wait_for_turn,
)


def focused(page):
    return page.evaluate(
        "document.activeElement.dataset.card ?? document.activeElement.dataset.action"
    )


def test_a_game_is_won_by_keyboard_and_told_to_a_screen_reader(serve, visit):
    serve(decks=[STRONG], bots=Timid, scores=(900, 0, 0))
    page = visit()
    told = page.get_by_role("log")

    def go_to(name, key="Tab"):
        for _ in range(20):
            if focused(page) == name:
                return
            page.keyboard.press(key)
        pytest.fail(f"{key} never reaches {name}")

    def enter():
        before = revision(page)
        page.keyboard.press("Enter")
        if action(page, "declare").count():
            assert focused(page) == "declare"
            page.keyboard.press("Enter")
        return wait_for_turn(page, before)

    def reading(key):
        page.keyboard.press(key)
        return page.get_by_role("alert")

    action(page, "play").wait_for()
    go_to("play")
    page.keyboard.press("Enter")
    wait_for_turn(page)
    expect(told).to_contain_text("Your hand: ace of clubs, ten of clubs, ace of hearts")
    expect(card(page, "KH")).to_have_accessible_name("king of hearts, marriage")
    assert focused(page) == "bid"
    enter()
    expect(told).to_contain_text("Zofia: Pass.")
    expect(told).to_contain_text("The musik: ")
    for gift in ("JD", "9C"):
        go_to(gift, "ArrowRight")
        page.keyboard.press("Space")
    assert focused(page) == "give"
    enter()
    enter()
    for lead in ("AC", "QH"):
        go_to(lead, "ArrowLeft")
        enter()

    expect(told).to_contain_text("Zofia takes the trick.")
    expect(reading("t")).to_have_text("Zofia: Ace of diamonds. Marek: Nine of diamonds.")
    expect(reading("m")).to_contain_text("Trumps: hearts. Bidder: You, 100")
    expect(reading("s")).to_contain_text("You: 900. Zofia: 0. Marek: 0.")
    expect(reading("c")).to_contain_text("ace of spades")
    expect(reading("l")).to_contain_text("You: Queen of hearts.")
    while enter() == "play":
        pass
    expect(told).to_contain_text("You win!")
    assert focused(page) == "result"
    page.keyboard.press("Enter")
    expect(action(page, "again")).to_be_focused()


def assert_sound(page):
    assert_accessible(page)
    assert_fits(page)


def check_sheet(page, *path):
    for name in path:
        action(page, name).click()
    page.locator("dialog[open]:not([aria-busy])").first.wait_for()
    assert_sound(page)
    page.keyboard.press("Escape")


@pytest.mark.parametrize(("size", "language"), [(PHONE, "uk"), (DESKTOP, "en")])
def test_axe_finds_nothing_on_any_screen(serve, visit, size, language):
    serve(decks=[STRONG], bots=Timid, scores=(900, 880, 0))
    page = visit(size=size, language=language)
    action(page, "play").wait_for()
    assert_sound(page)
    check_sheet(page, "choices")
    open_rules_form(page)
    action(page, "done").wait_for()
    check_sheet(page)
    action(page, "chosen").click()
    check_sheet(page, "settings")

    start_game(page, concede="rospis", bolts="total")
    assert_sound(page)
    press(page, "bid")
    card(page, "JD").click(position=EDGE)
    assert_sound(page)
    check_sheet(page, "concede")
    part_with(page, "9C")
    press(page, "contract")
    play_card(page, "AC")
    play_card(page, "QH")
    card(page, "AS").click(position=EDGE, force=True)
    assert_sound(page)
    for path in (["deal"], ["crib"], ["menu"], ["menu", "keys"]):
        check_sheet(page, *path)

    check_summary(page, lambda: assert_sound(page))
    check_sheet(page, "hands")
    check_sheet(page, "scores")
    action(page, "result").click()
    page.locator(".chart").wait_for()
    assert_sound(page)

    page.goto("/table/unknown")
    page.locator(".friends-lead").wait_for()
    assert_sound(page)
