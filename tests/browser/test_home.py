"""The first screen."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.checks import PHONE, SIDEWAYS, UPRIGHT, assert_accessible, assert_fits
from tools.harness.chromium import HOME_HOST
from tools.harness.driver import action, call, hand, keep_notices, snapshot, wait_for_turn
from tysiac import Rules
from tysiac.language import translate


def table_made(page):
    action(page, "play").click()
    wait_for_turn(page)
    return snapshot(page)["table"]


def assert_calm(page):
    """Ten controls at most, and all of them in view."""
    action(page, "standing").wait_for()
    controls = page.locator("a, button, input, select, summary, textarea").all()
    assert len(controls) <= 10
    for control in controls:
        expect(control).to_be_in_viewport(ratio=1)
    assert_fits(page)


def test_play_starts_the_standard_game_with_zofia_and_marek_and_a_later_visit_offers_it(
    server, visit
):
    page = visit(f"http://{HOME_HOST}:{server.port}/")
    expect(action(page, "choices")).to_have_text("Standard · Zofia and Marek · to 1000")
    expect(action(page, "resume")).to_have_count(0)
    assert not page.evaluate("isSecureContext")
    table = table_made(page)
    assert (table["opponents"], table["rules"]) == ([None, "club", "hasty"], Rules().options())
    cards = hand(page)

    page.go_back()
    action(page, "resume").click()
    wait_for_turn(page)
    assert hand(page) == cards


def test_the_choices_are_remembered_and_shown_at_the_table(visit):
    page = visit()
    action(page, "choices").click()
    expect(page.locator("[data-field=preset] .field-hint")).to_contain_text("Unlike Polish")
    action(page, "opponent-0").click()
    page.get_by_role("radio", name="Henryk").check()
    action(page, "seat-opponent").click()
    page.get_by_role("radio", name="500").check()
    page.get_by_role("radio", name="Russian").check()
    page.locator("[data-field=players]").get_by_label("4").check()
    action(page, "house-rules").click()
    page.locator("[data-group=musik] h3").click()
    page.get_by_role("switch", name="Open gifts").check()
    action(page, "done").click()

    page.reload()
    expect(action(page, "choices")).to_contain_text("Russian, with 1 change · Henryk, Marek and")
    action(page, "choices").click()
    own = page.get_by_label("Your own rules")
    expect(own.locator(":checked")).to_have_text("Russian, with 1 change")
    # Trying a preset does not lose the changes.
    page.get_by_role("radio", name="Polish").check()
    own.select_option(label="Russian, with 1 change")
    action(page, "chosen").click()
    table = table_made(page)
    chosen = Rules.preset("russian", target=500, players=4, open_gifts=True)
    assert (table["opponents"][1], table["rules"]) == ("master", chosen.options())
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
    assert_calm(page)
    assert_accessible(page)

    action(page, "history").click()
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
    line, name = action(page, "choices"), translate(language, f"option.preset.{preset}")
    expect(line).to_contain_text(f"{name} · ")
    assert_calm(page)
    page.set_viewport_size({"width": PHONE[0], "height": PHONE[1]})
    call(page, "NewTable", rules={"players": 4})
    page.reload()
    expect(action(page, "resume")).to_be_visible()
    expect(line).to_contain_text(f"{name} · ")
    for width, height in (*UPRIGHT[:3], *SIDEWAYS[:2]):
        page.set_viewport_size({"width": width, "height": height})
        assert_calm(page)
    page.set_viewport_size({"width": 320, "height": 568})
    call(page, "KeepRules", name="W" * 24, rules={"dark_bid": True})
    page.reload()
    line.click()
    expect(page.locator("[data-field=preset] :checked")).to_have_value(preset)
    assert_fits(page)


@pytest.mark.both_hosts
def test_every_screen_is_within_two_taps(visit, on_site):
    page = visit(size=PHONE)
    links = "all => all.map(link => link.dataset.action)"
    found = set()
    for door, inside in (("today", "daily"), ("learn", "rules"), ("family", "pad")):
        action(page, door).click()
        action(page, inside).wait_for()
        found |= set(page.locator("main a").evaluate_all(links))
        assert_fits(page)
        assert_accessible(page)
        action(page, "back").click()
    assert found >= {"daily", "puzzles", "drill", "ladder", "rules", "themes", "trust"}
    assert found >= {"one-phone", "challenge", "pad", "ask"}
    assert ("friends" in found) != on_site
    action(page, "history").click()
    expect(page.get_by_role("button", name=re.compile("^Load"))).to_be_visible()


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
    expect(action(page, "choices")).to_contain_text("Стандартные · ")


def test_steps_of_five_round_to_five_too(visit):
    page = visit()
    action(page, "choices").click()
    page.get_by_role("group", name="Bid step").get_by_label("5").check()
    action(page, "chosen").click()
    assert table_made(page)["rules"] == Rules(bid_step=5, rounding=5).options()


def test_damaged_settings_fall_back_to_the_defaults(visit):
    page = visit(
        settings={"rules": {"players": 9, "jokers": True}, "level": "god", "language": "xx"}
    )
    table = table_made(page)
    assert (table["opponents"], table["rules"]) == ([None, "club", "hasty"], Rules().options())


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
