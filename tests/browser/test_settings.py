"""Settings and house rules are kept with the player, whatever becomes of the browser's copy."""

import pytest
from playwright.sync_api import expect

from tools.harness.driver import action, call, stop_the_clock

MODULE = 'import("/static/core/settings/settings.js")'


def setting(page, name):
    expect(page.locator("main h1")).to_be_attached()
    return page.evaluate(f"name => {MODULE}.then(module => module.setting(name))", name)


def choose(page, name, value):
    page.evaluate(f"pair => {MODULE}.then(module => module.setSetting(...pair))", [name, value])


def wait_until_sent(page):
    page.wait_for_function("() => JSON.parse(localStorage['tysiac.settings']).unsent.length === 0")


def test_settings_come_back_after_the_browser_has_cleared_them(visit):
    page = visit(settings={"fourColour": True})
    expect(action(page, "play")).to_be_visible()
    assert call(page, "GetSettings") is None

    action(page, "choices").click()
    page.locator("[data-field=target]").get_by_label("500").check()
    action(page, "chosen").click()
    choose(page, "language", "uk")
    wait_until_sent(page)
    # What an earlier release left in the browser is sent at the next visit.
    page.reload()
    expect(action(page, "play")).to_be_visible()
    wait_until_sent(page)

    page.evaluate("localStorage.clear()")
    page.reload()
    expect(action(page, "choices")).to_contain_text("500")
    expect(page.locator("html")).to_have_attribute("lang", "uk")
    expect(page.locator("html")).to_have_attribute("data-four-colour", "")


@pytest.mark.needs_server
def test_a_change_made_offline_joins_those_of_another_device(visit):
    laptop = visit()
    choose(laptop, "level", "master")
    wait_until_sent(laptop)
    phone = visit(call(laptop, "MakeHistoryLink")["url"])
    for page in (laptop, phone):
        stop_the_clock(page)  # Or a first screen would give up waiting for the server's settings.
    action(phone, "adopt").click()
    expect(phone.locator(".history-empty")).to_be_visible()
    assert setting(phone, "level") == "master"
    wait_until_sent(phone)

    phone.route("**/api/*Settings", lambda route: route.abort())
    choose(phone, "tutor", value=True)
    phone.reload()
    assert setting(phone, "tutor") is True
    choose(laptop, "level", "casual")
    wait_until_sent(laptop)

    phone.unroute("**/api/*Settings")
    for page in (phone, laptop):
        page.reload()
        assert (setting(page, "level"), setting(page, "tutor")) == ("casual", True)
        wait_until_sent(page)
