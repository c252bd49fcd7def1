"""The copy of a device's games on the server, as a player meets it."""

from playwright.sync_api import expect

from tests.browser.checks import assert_accessible, assert_fits
from tests.browser.one_address import expect_games, go, history_link
from tests.browser.test_pad import start_pad
from tools.harness.driver import action, hold_request, lead_as_bidder, play_deal, press, wait_until
from tysiac.app.store.rows import ItemRow
from tysiac.formats import copy
from tysiac.language import translate

COME_BACK = "document.dispatchEvent(new Event('visibilitychange'))"


def words(key):
    """A message, up to its first placeholder."""
    return translate("en", key, when="\0").partition("\0")[0]


def standing(page):
    return page.locator(".copy-section [role=status]")


def until_copied(page, server, text):
    def has_it():
        items = server.call(server.database.read(lambda db: db.find(ItemRow)))
        return any(text in item.body for item in items)

    wait_until(page, has_it)


def test_games_are_copied_by_themselves_and_a_link_brings_them_to_an_empty_browser(one_address):
    server = one_address.serve()
    page = one_address.phone(size=(320, 568))
    action(page, "play").click()
    lead_as_bidder(page)
    page.wait_for_function("() => localStorage['tysiac.copy_notice']")
    play_deal(page)
    expect(page.locator(".summary")).to_contain_text(words("copy.notice"))
    assert_fits(page)
    until_copied(page, server, "contract 100")  # A deal's end is reason enough.
    press(page, "next")
    go(page, "/")
    action(page, "resume").wait_for()
    expect(action(page, "copy-notice")).to_have_count(0)
    action(page, "history").click()
    expect(standing(page)).to_contain_text(words("copy.copied"))
    expect(page.locator(".clearing-note")).to_be_hidden()
    assert_fits(page)
    assert_accessible(page)

    other = one_address.phone(history_link(page))
    engine = hold_request(other, "**/pyodide.asm.wasm")
    action(other, "adopt").click()
    expect(other.locator(".copy-arriving")).to_be_visible()
    engine().continue_()
    expect_games(other, "unfinished")
    expect(other.locator(".games li")).to_contain_text("1 deal")

    # A list that is on screen follows what is done on the other device.
    action(other, "delete").click()
    action(other, "yes").click()
    expect_games(other)
    until_copied(other, server, '"deleted":true')
    page.evaluate(COME_BACK)
    expect_games(page)


def test_the_copy_is_announced_once_and_can_be_turned_off_without_a_connection(
    one_address, monkeypatch
):
    server = one_address.serve()
    page = one_address.phone("/pad", size=(320, 568))
    start_pad(page)
    page.wait_for_function("() => localStorage['tysiac.copy_notice']")
    go(page, "/")
    expect(action(page, "copy-notice")).to_be_in_viewport()
    assert_fits(page)
    assert_accessible(page)
    action(page, "copy-notice").click()
    expect(action(page, "turn-copy")).to_be_in_viewport()
    link = history_link(page)

    page.context.set_offline(True)
    action(page, "turn-copy").click()
    action(page, "yes").click()
    expect(standing(page)).to_have_text(words("copy.deleting"))
    expect(page.locator(".clearing-note")).to_be_visible()
    page.context.set_offline(False)
    expect(standing(page)).to_have_text(words("copy.off"))

    other = one_address.phone(link)
    action(other, "adopt").click()
    expect(standing(other)).to_have_text(words("copy.off"))
    go(other, "/pad")
    action(other, "new-pad").wait_for()
    expect(other.locator(".pad-list li")).to_have_count(0)

    action(page, "turn-copy").click()
    expect(standing(page)).to_contain_text(words("copy.copied"))
    until_copied(page, server, "Zosia")
    action(page, "back").click()
    action(page, "play").wait_for()
    expect(action(page, "copy-notice")).to_have_count(0)

    monkeypatch.setattr(copy, "MOST_BYTES", 0)
    go(page, "/pad")
    start_pad(page)
    go(page, "/history")
    expect(page.locator(".copy-full")).to_contain_text("32 MB")
