"""Settings, languages, and ways to get on with the game."""

import pytest
from playwright.sync_api import expect

from tests.browser.checks import assert_accessible, assert_fits
from tests.browser.wire import Wire
from tools.harness.decks import STRONG, WEAK, Timid
from tools.harness.driver import (
    EDGE,
    action,
    card,
    deck,
    hand,
    keep_notices,
    lead_as_bidder,
    part_with,
    play_card,
    press,
    revision,
    snapshot,
    start_game,
    totals,
    wait_for_turn,
)


def switch(page, name):
    action(page, "menu").click()
    action(page, "settings").click()
    page.get_by_role("switch", name=name).click()
    page.keyboard.press("Escape")


@pytest.mark.parametrize(
    ("locale", "play"), [("pl-PL", "Graj"), ("ru", "Играть"), ("uk-UA", "Грати"), ("de", "Play")]
)
def test_the_language_follows_the_browser(visit, locale, play):
    expect(action(visit(language=locale), "play")).to_have_text(play)


@pytest.mark.usefixtures("strong")
def test_the_language_changes_in_mid_game_and_keeps_a_half_made_choice(visit):
    page = visit()
    start_game(page)
    press(page, "bid")
    card(page, "JD").click(position=EDGE)
    english_queen = card(page, "QH").inner_html()
    action(page, "menu").click()
    action(page, "language").click()
    page.get_by_role("radio", name="Українська").check()
    expect(page.locator("html")).to_have_attribute("lang", "uk")
    page.keyboard.press("Escape")

    expect(action(page, "give")).to_have_text("Віддати")
    expect(page.locator(".parting [data-card=JD]")).to_be_visible()
    assert card(page, "QH").inner_html() != english_queen
    assert page.locator(".table").evaluate("table => table.innerText.match(/[a-z]/i)") is None
    expect(page.get_by_role("img", name="7 карт")).to_have_count(2)
    assert part_with(page, "9C") == "contract"
    page.reload()
    expect(action(page, "contract")).to_have_text("Граю 100")


@pytest.mark.usefixtures("strong")
def test_letter_keys_work_after_the_language_is_changed_by_mouse(visit):
    page = visit()
    start_game(page)
    action(page, "menu").click()
    action(page, "language").click()
    page.get_by_role("radio", name="Українська").check()
    expect(page.locator("html")).to_have_attribute("lang", "uk")
    page.keyboard.press("s")
    assert page.get_by_role("alert").count() == 0
    action(page, "close").click()
    expect(action(page, "menu")).to_be_focused()
    page.keyboard.press("s")
    expect(page.get_by_role("alert")).to_contain_text("Гра до 1000")
    page.evaluate("document.activeElement.blur()")
    page.keyboard.press("c")
    expect(page.get_by_role("alert")).to_contain_text("Ваші карти")


@pytest.mark.usefixtures("strong")
def test_back_closes_the_top_sheet_and_leaves_only_when_none_is_open(visit):
    page = visit()
    home, sheets = page.url, page.locator("dialog[open]")
    action(page, "choices").click()
    expect(sheets).to_have_count(1)
    page.go_back()
    expect(sheets).to_have_count(0)
    action(page, "play").click()
    wait_for_turn(page)
    table = page.url

    action(page, "menu").click()
    action(page, "keys").click()
    page.evaluate("import('/static/core/settings/sheet.js').then(sheets => sheets.openLanguages())")
    for left in (1, 0):
        page.go_back()
        expect(sheets).to_have_count(left)
        assert page.url == table

    # A sheet that is left by a link, by its button or by a reload costs no further Back.
    action(page, "menu").click()
    action(page, "rules").click()
    expect(page.locator(".table")).to_have_count(0)
    page.go_back()
    wait_for_turn(page)
    action(page, "scores").click()
    action(page, "close").click()
    action(page, "scores").click()
    page.reload()
    wait_for_turn(page)
    page.go_back()
    expect(action(page, "play")).to_be_visible()
    assert page.url == home


@pytest.mark.usefixtures("strong")
def test_the_four_colour_pack_and_hidden_running_points(visit):
    page = visit()
    start_game(page)
    lead_as_bidder(page)
    play_card(page, "AC")
    colours = """all => new Set(all.map(card => getComputedStyle(card).color)).size"""
    assert page.locator(".hand .card-art").evaluate_all(colours) == 2
    switch(page, "Four-colour pack")
    assert page.locator(".hand .card-art").evaluate_all(colours) == 3

    expect(page.locator(".corner-contract")).to_contain_text("87 to go")
    expect(page.locator(".taken")).to_have_accessible_name("1 trick, 13 points")
    switch(page, "Show running points")
    expect(page.locator(".corner-contract")).not_to_contain_text("to go")
    expect(page.locator(".taken")).to_have_accessible_name("1 trick")


def test_a_forced_card_plays_itself_only_when_asked_to(serve, visit):
    # The second seat opens, and the first holds one heart to follow its ace with.
    cards = deck("AH 10H KH QH JH AD AC", "10D KD QD JD 10C KC QC", "9H AS 10S KS QS JS 9S")

    class LeadsHearts(Timid):
        likes = ("pass", "bid 100", "give 9D 9C", "contract 100", "AH", "10H")

    serve(decks=[cards], dealer=0, bots=LeadsHearts)
    page = visit()
    wire = Wire(page)
    start_game(page)
    assert press(page, "pass") == "play"
    assert snapshot(page)["game"]["legal"] == ["9H"]
    assert wire.moves() == ["pass"]
    before = revision(page)
    switch(page, "Play forced cards")
    wait_for_turn(page, before)
    assert len(hand(page)) == 7
    assert wire.moves() == ["pass", "9H"]


def test_a_forced_pass_plays_itself_says_why_and_is_stepped_over_by_undo(serve, visit):
    class Outbids(Timid):
        likes = ("bid 120", "pass")

    serve(decks=[WEAK], bots=Outbids)
    page = visit()
    wire = Wire(page)
    start_game(page)
    keep_notices(page)
    assert press(page, "bid") == "play"
    assert wire.moves() == ["bid 100", "pass"]
    expect(page.get_by_role("alert")).to_have_text(
        "You pass. To go over 120 you need a marriage in hand."
    )
    assert press(page, "take-back") == "auction"
    expect(action(page, "bid")).to_have_text("Bid 100")
    assert wire.moves() == ["bid 100", "pass"]


def test_the_rest_is_played_out_once_nothing_can_change_the_score(serve, visit):
    cards = deck(
        "AH 10H KH QH JH 9H AD", "KD QD JD 10C KC QC JC", "AS 10S KS QS JS 9S AC", "10D 9D 9C"
    )
    serve(decks=[cards], bots=Timid)
    page = visit()
    start_game(page)
    press(page, "bid")
    part_with(page, "9D", "9C")
    for _ in range(3):
        action(page, "more").click()
    press(page, "contract")
    # Every trick is sure, but 130 still depends on declaring the marriage.
    play_card(page, "AD")
    expect(action(page, "play-out")).to_have_count(0)
    play_card(page, "KH")
    assert press(page, "play-out") == "over"
    assert totals(page) == [130, 0, 0]


@pytest.mark.both_hosts
def test_the_cards_follow_the_settings_and_the_computer_finishes_a_made_contract(serve, visit):
    serve(decks=[STRONG], bots=Timid)
    page = visit(size=(320, 568))
    start_game(page)
    usual = card(page, "KH").inner_html()
    action(page, "menu").click()
    action(page, "settings").click()
    page.get_by_label("Plain pack").check()
    page.get_by_label("Order of the suits").select_option("rising")
    page.get_by_label("Low to high").check()
    assert_accessible(page)
    action(page, "close").click()
    assert hand(page) == ["QS", "KS", "10C", "AC", "QH", "KH", "AH"]
    assert card(page, "KH").inner_html() != usual

    lead_as_bidder(page)
    play_card(page, "AC")
    expect(action(page, "play-out")).to_have_count(0)
    play_card(page, "KH")
    assert_fits(page)
    action(page, "play-out").click()
    expect(page.locator(".table")).to_have_attribute("data-phase", "over")
    assert totals(page)[0] == 100
