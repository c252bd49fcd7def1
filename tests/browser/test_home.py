"""The first screen."""

from playwright.sync_api import expect

from tests.browser.chromium import HOME_HOST
from tests.browser.driver import action, hand, wait_for_turn
from tysiac import Rules


def table_made(page):
    action(page, "play").click()
    wait_for_turn(page)
    path = page.evaluate("location.pathname").replace("table", "api/tables")
    return page.evaluate("path => fetch(path).then(answer => answer.json())", path)["table"]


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
    action(page, "house-rules").click()
    page.locator(".preset", has_text="Russian").click()
    page.get_by_label("Players", exact=True).select_option("4")
    fields = page.locator("dialog .field").evaluate_all("all => all.map(one => one.dataset.field)")
    assert sorted(fields) == sorted(Rules().options())
    page.get_by_role("switch", name="Open gifts").check()
    action(page, "done").click()

    page.reload()
    expect(action(page, "house-rules")).to_contain_text("Your own · 4 players")
    table = table_made(page)
    chosen = Rules.preset("russian", target=500, players=4, open_gifts=True)
    assert (table["level"], table["rules"]) == ("master", chosen.options())
    action(page, "crib").click()
    expect(page.locator(".rules-in-force")).to_contain_text("Open gifts")


def test_steps_of_five_round_to_five_too(visit):
    page = visit()
    page.get_by_role("radio", name="5 Russian").check()
    assert table_made(page)["rules"] == Rules(bid_step=5, rounding=5).options()


def test_damaged_settings_fall_back_to_the_defaults(visit):
    page = visit(
        settings={"rules": {"players": 9, "jokers": True}, "level": "god", "language": "xx"}
    )
    table = table_made(page)
    assert (table["level"], table["rules"]) == ("club", Rules().options())


def test_a_stranger_is_told_that_the_table_is_not_theirs(visit):
    owner = visit()
    table_made(owner)
    stranger = visit(owner.url)
    expect(stranger.locator(".failure")).to_be_visible()
    expect(stranger.locator("[data-card]")).to_have_count(0)


def test_play_says_so_when_the_server_is_gone(server, visit):
    page = visit()
    action(page, "play").wait_for()
    server.stop()
    action(page, "play").click()
    expect(page.get_by_role("alert")).to_contain_text("cannot be reached")
    server.start()
    action(page, "play").click()
    assert wait_for_turn(page) == "auction"
