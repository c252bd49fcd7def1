"""Handing over a file, in imitations of the browsers where a link to it is unreliable."""

import pytest
from playwright.sync_api import expect

from tests.app.saves.test_saves import RELEASED
from tests.browser.checks import assert_accessible, assert_fits
from tools.harness.driver import action

IPHONE = "Mozilla/5.0 (iPhone; CPU iPhone OS 18_5 like Mac OS X) AppleWebKit/605.1.15 Mobile/15E148"
ANDROID = "Mozilla/5.0 (Linux; Android 14; K) AppleWebKit/537.36 Chrome/129.0 Mobile Safari/537.36"
INSTALLED = "navigator.standalone = true;"
TELEGRAM = "window.TelegramWebview = {};"
# As in Safari, it opens only during a tap. It ends with each of `endings` in turn.
SHARE_SHEET = """
    window.shared = [];
    window.endings = [];
    navigator.canShare = ({ files }) => files.length > 0;
    navigator.share = async (data) => {
        const ending = window.event?.type === "click" ? endings.shift() : "NotAllowedError";
        if (ending) throw new DOMException("", ending);
        shared.push(data);
    };
"""


def history_in(visit, agent, script=""):
    page = visit("/", (320, 568), user_agent=agent)
    page.add_init_script(script)
    page.goto("/history")
    page.set_input_files("[data-field=saved-games]", RELEASED)
    expect(page.locator(".saves-outcome")).to_contain_text("Games: 2")
    return page


def test_an_installed_iphone_app_shares_the_file_and_never_claims_a_save(visit):
    page, downloads = history_in(visit, IPHONE, INSTALLED + SHARE_SHEET), []
    page.on("download", lambda download: downloads.append(download.suggested_filename))
    outcome = page.locator(".saves-outcome")
    page.evaluate("endings.push('AbortError')")
    action(page, "save-games").click()
    action(page, "share-file").click()
    assert_fits(page)
    assert_accessible(page)
    action(page, "close").click()
    expect(outcome).to_have_text("The file was not saved.")

    action(page, "save-games").click()
    action(page, "share-file").click()
    expect(outcome).to_contain_text("has arrived where you sent it. Games in it: 2")
    action(page, "export").first.click()
    action(page, "share-file").click()
    expect(page.locator("dialog")).to_have_count(0)
    assert page.evaluate("shared[1].files[0].text()").startswith("tysiac 1\n")
    page.evaluate("""async () => {
        const picked = new DataTransfer();
        picked.items.add(shared[0].files[0]);
        const picker = document.querySelector("[data-field=saved-games]");
        picker.files = picked.files;
        picker.dispatchEvent(new Event("change"));
    }""")
    expect(outcome).to_contain_text("already here: 3")
    assert downloads == []


@pytest.mark.parametrize("sheet", ["", SHARE_SHEET + "endings.push('NotAllowedError')"])
def test_a_messenger_that_cannot_share_says_so_before_it_tries_a_link(visit, on_site, sheet):
    page = history_in(visit, ANDROID, TELEGRAM + sheet)
    if on_site:
        action(page, "stay").click()
    action(page, "save-games").click()
    if sheet:
        action(page, "share-file").click()
    expect(page.locator("dialog")).to_contain_text("downloads often fail")
    with page.expect_download():
        action(page, "download").click()
    expect(page.locator(".saves-outcome")).to_contain_text("Check that tysiac-")


def test_safari_s_own_tab_downloads_at_once(visit):
    page = history_in(visit, f"{IPHONE} Safari/604.1", SHARE_SHEET)
    with page.expect_download():
        action(page, "save-games").click()
    expect(page.locator(".saves-outcome")).to_contain_text("is in your downloads")
