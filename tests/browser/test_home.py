"""The first screen."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.checks import PHONE, UPRIGHT, assert_accessible, assert_fits
from tools.harness.chromium import HOME_HOST
from tools.harness.driver import action, call, hand, keep_notices, snapshot, wait_for_turn
from tysiac import Rules
from tysiac.language import translate


def table_made(page):
    action(page, "play").click()
    wait_for_turn(page)
    return snapshot(page)["table"]


def test_play_starts_the_standard_game_at_club_level_and_a_later_visit_offers_it(server, visit):
    page = visit(f"http://{HOME_HOST}:{server.port}/")
    expect(page.get_by_label("Opponents").locator("option")).to_have_count(5)
    expect(action(page, "resume")).to_have_count(0)
    assert not page.evaluate("isSecureContext")
    table = table_made(page)
    assert (table["level"], table["rules"]) == ("club", Rules().options())
    cards = hand(page)

    page.go_back()
    action(page, "resume").click()
    wait_for_turn(page)
    assert hand(page) == cards


def test_the_choices_are_remembered_and_shown_at_the_table(visit):
    page = visit()
    page.get_by_label("Opponents").select_option("master")
    page.get_by_role("radio", name="500").check()
    page.get_by_role("radio", name="Russian").check()
    page.locator("[data-field=players]").get_by_label("4").check()
    action(page, "house-rules").click()
    page.locator("[data-group=musik] h3").click()
    page.get_by_role("switch", name="Open gifts").check()
    action(page, "done").click()

    page.reload()
    own = page.get_by_label("Your own rules")
    expect(own.locator(":checked")).to_have_text("Russian, with 1 change")
    # Trying a preset does not lose the changes.
    page.get_by_role("radio", name="Polish").check()
    own.select_option(label="Russian, with 1 change")
    table = table_made(page)
    chosen = Rules.preset("russian", target=500, players=4, open_gifts=True)
    assert (table["level"], table["rules"]) == ("master", chosen.options())
    action(page, "crib").click()
    expect(page.locator(".rules-in-force")).to_contain_text("Russian, with 1 change")
    expect(page.locator(".rule-changes dt")).to_have_text(["Open gifts"])


def test_every_unfinished_game_is_listed_with_its_date_and_level_and_the_screen_still_fits(visit):
    rules = Rules.preset("russian", players=4, open_gifts=True, dark_bid=True).options()
    page = visit(size=PHONE, language="ru", settings={"rules": rules})
    action(page, "play").wait_for()
    for level in ["casual"] + ["beginner"] * 10 + ["club"]:
        call(page, "NewTable", level=level, rules=rules)
    page.reload()
    expect(action(page, "resume")).to_contain_text(re.compile(r"\d+ \S+ · Клубный игрок"))
    expect(page.locator(".button.big")).to_have_count(1)
    assert_fits(page)
    assert page.evaluate("document.documentElement.scrollHeight") <= PHONE[1]
    assert_accessible(page)

    page.get_by_role("button", name=translate("ru", "home.all_unfinished", number=12)).click()
    games = page.locator("dialog [data-action=resume]")
    expect(games).to_have_count(12)
    expect(games.last).to_contain_text(re.compile(r"\d+ \S+ .*\d:\d\d · Любитель"))
    games.last.click()
    expect(page.locator(".seat")).to_have_count(4)


@pytest.mark.parametrize(
    ("language", "preset"),
    [("en", "standard"), ("pl", "polish"), ("ru", "russian"), ("uk", "ukrainian")],
)
def test_a_first_visit_has_its_language_s_rules_on_a_screen_that_fits(visit, language, preset):
    page = visit(size=PHONE, language=language, newcomer=True)
    chosen = page.locator(".home [data-field=preset] :checked")
    expect(chosen).to_have_value(preset)
    assert page.evaluate("document.documentElement.scrollHeight") <= PHONE[1]
    page.set_viewport_size({"width": 320, "height": 568})
    corner, title = action(page, "language").bounding_box(), page.locator("h1").bounding_box()
    assert corner["x"] + corner["width"] <= title["x"]
    page.set_viewport_size({"width": PHONE[0], "height": PHONE[1]})
    call(page, "NewTable", rules={"players": 4})
    call(page, "KeepRules", name="W" * 24, rules={"dark_bid": True})
    page.reload()
    expect(action(page, "resume")).to_be_visible()
    expect(chosen).to_have_value(preset)
    assert page.evaluate("document.documentElement.scrollHeight") <= PHONE[1]
    for width, height in UPRIGHT[:3]:
        page.set_viewport_size({"width": width, "height": height})
        panel = page.locator(".home-start").bounding_box()
        assert panel["x"] == pytest.approx(width - panel["x"] - panel["width"], abs=1)
        assert_fits(page)


def test_a_returning_player_keeps_the_rules_that_they_had(visit):
    # Release 1.0.0 kept its 27 options in the browser.
    old = dict(list(Rules.preset("polish", dark_bid=True).options().items())[:27])
    page = visit(language="ru", settings={"rules": old})
    assert table_made(page)["rules"] == Rules.preset("polish", dark_bid=True).options()

    # One who never changed a setting is known by their games alone.
    page = visit(language="ru", newcomer=True)
    action(page, "play").wait_for()
    call(page, "NewTable")
    page.evaluate("localStorage.clear()")
    page.reload()
    expect(page.locator("[data-field=preset] :checked")).to_have_value("standard")


def test_steps_of_five_round_to_five_too(visit):
    page = visit()
    page.get_by_role("group", name="Bid step").get_by_label("5").check()
    assert table_made(page)["rules"] == Rules(bid_step=5, rounding=5).options()


def test_damaged_settings_fall_back_to_the_defaults(visit):
    page = visit(
        settings={"rules": {"players": 9, "jokers": True}, "level": "god", "language": "xx"}
    )
    expect(page.get_by_label("Opponents")).to_have_value("club")
    table = table_made(page)
    assert (table["level"], table["rules"]) == ("club", Rules().options())


@pytest.mark.needs_server
def test_a_stranger_is_told_that_the_table_is_not_theirs(visit):
    owner = visit()
    table_made(owner)
    stranger = visit(owner.url)
    expect(stranger.locator(".friends-lost")).to_be_visible()
    expect(stranger.locator("[data-card]")).to_have_count(0)


@pytest.mark.needs_server
def test_play_says_so_when_the_server_is_gone(server, visit):
    page = visit()
    action(page, "play").wait_for()
    # The screen fetches the table ahead, and a browser may remember a module that failed to come.
    page.wait_for_function("() => import('/static/table/table.js').then(() => true)")
    keep_notices(page)
    server.stop()
    action(page, "play").click()
    expect(page.get_by_role("alert")).to_contain_text("cannot be reached")
    server.start()
    action(page, "play").click()
    assert wait_for_turn(page) == "auction"
