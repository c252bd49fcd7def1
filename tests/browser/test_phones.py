"""What phones do on either host: an old browser, a slow tap, a screen that sleeps."""

import pytest
from playwright.sync_api import expect

from tests.browser.checks import assert_accessible, assert_fits
from tests.browser.party import host
from tools.harness.driver import action, call, hold_request, start_game, wait_for_turn
from tysiac import Rules
from tysiac.language import translate

OLDEST = "Chrome 110, Firefox 121, Safari 16.4 (iOS 16.4)"
WITHOUT_STYLE = "{ const {supports} = CSS; CSS.supports = it => !it.includes(%r) && supports(it) }"
WAKE_LOCK = """window.awake = 0;
Object.defineProperty(navigator, "wakeLock", {value: {
    request: async () => (awake++, {release: async () => awake--}),
}})"""


def opened_with(script, visit, **options):
    """A page with this script in it, and the addresses that it has asked for."""
    page, asked = visit("/messages/en.json", **options), []
    page.add_init_script(script)
    page.on("request", lambda request: asked.append(request.url))
    page.goto("/")
    return page, asked


@pytest.mark.both_hosts
def test_an_old_browser_is_told_so_in_its_language_before_the_game_is_fetched(visit):
    for tag, language, lack in [
        ("pl-PL", "pl", "delete Array.prototype.with"),
        ("ru", "ru", WITHOUT_STYLE % ":has"),
        ("uk", "uk", WITHOUT_STYLE % "dvh"),
        ("de", "en", "delete window.CSS"),
    ]:
        page, asked = opened_with(lack, visit, size=(320, 568), language=tag)
        words = translate(language, "app.old_browser", browsers=OLDEST)
        expect(page.locator("main p")).to_have_text(words)
        assert page.locator("html").get_attribute("lang") == language
        assert (page.locator("script[type=module]").count(), page.workers) == (0, [])
        assert [url for url in asked if "/engine/" in url or "/api/" in url] == []


@pytest.mark.needs_server
def test_a_page_whose_modules_do_not_arrive_says_so(visit):
    page = visit("/messages/en.json", size=(320, 568))
    page.route("**/core/router.js", lambda route: route.abort())
    page.goto("/")
    expect(page.locator("main p")).to_have_text(translate("en", "app.offline"))
    assert_fits(page)
    assert_accessible(page)


@pytest.mark.needs_server
def test_two_taps_on_a_slow_show_me_open_one_example(visit):
    page = visit("/puzzles/1")
    held = hold_request(page, "**/example.css")
    action(page, "give-up").click()
    action(page, "show-me").click()
    styles = held()
    action(page, "show-me").click()
    styles.continue_()
    expect(action(page, "line-1").first).to_be_visible()
    assert page.locator("[data-sheet=example]").count() == 1


@pytest.mark.needs_server
def test_the_screen_stays_on_over_a_pad_and_at_a_table_of_friends_only(visit):
    page, _ = opened_with(WAKE_LOCK, visit)
    pad = {"names": ["Ola", "Jan", "Ewa"], "rules": Rules().options(), "dealer": 0}
    page.goto(f"/pad/{call(page, 'NewPad', key='k', pad=pad)['id']}")
    page.wait_for_function("() => awake === 1")
    action(page, "back").click()
    page.wait_for_function("() => awake === 0")
    start_game(page)
    expect(action(page, "hint")).to_be_visible()
    assert page.evaluate("awake") == 0

    page.goto("/friends")
    host(page)
    action(page, "start").click()
    wait_for_turn(page)
    page.reload()
    page.wait_for_function("() => awake === 1")
