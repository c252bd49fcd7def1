"""The one address, as compose.yaml publishes it: the site and the server behind a real Caddy."""

import shutil
from dataclasses import replace

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.one_address import INSTALLED
from tests.browser.party import PATIENT, host, link, sit_down
from tests.browser.sites import arranged, publish
from tests.browser.test_faults import CARD
from tests.browser.test_site import COME_BACK, until
from tools.harness import chromium
from tools.harness.caddy import published
from tools.harness.decks import STRONG, Timid
from tools.harness.driver import action, hand, lead_as_bidder, play_deal, totals, wait_until
from tysiac.app.store.rows import ItemRow

pytestmark = pytest.mark.skipif(not shutil.which("caddy"), reason="Caddy is not installed")


@pytest.fixture
def address(build_folder, tmp_path):
    publish(site := arranged(build_folder, tmp_path / "site", decks=[STRONG], bots=Timid))
    with published(
        tmp_path / "data", site=site, decks=[STRONG], bots=Timid, timing=PATIENT
    ) as both:
        yield both


@pytest.fixture
def phone(address):
    """Open an address in a new browser, which trusts this Caddy's certificate."""
    caddy, errors, asked = address[1], [], []
    with sync_playwright() as playwright:
        browser = chromium.launch(playwright, caddy.trusting_argument())

        def open_page(path="/"):
            context = chromium.new_context(browser, (360, 640), base_url=caddy.url)
            context.on("page", lambda page: chromium.watch_errors(page, errors))
            context.on("request", lambda request: asked.append(request.url))
            page = context.new_page()
            page.goto(path)
            return page

        yield open_page
        browser.close()
    assert [error for error in errors if "status of 502" not in error] == []
    assert [url for url in asked if not url.startswith((caddy.url, "blob:", "data:"))] == []


def test_a_player_installs_it_plays_offline_and_then_with_a_friend(address, phone):
    (server, caddy), first = address, phone()
    first.wait_for_function(INSTALLED)
    tools = first.context.new_cdp_session(first)
    assert tools.send("Page.getAppManifest")["errors"] == []
    tools.send("Network.clearBrowserCache")

    server.stop()
    page = first.context.new_page()
    first.close()
    page.goto("/")
    action(page, "play").click()
    lead_as_bidder(page)
    play_deal(page)
    assert totals(page)[0] == 100

    server.start()
    page.goto("/friends")
    host(page)
    assert link(page).startswith(f"{caddy.url}/join/")
    guest, sockets, frames = phone(link(page)), [], []

    def listen(socket):
        sockets.append(socket.url)
        socket.on("framereceived", lambda text: frames.append(text))  # noqa: PLW0108 - no builtin

    guest.on("websocket", listen)
    sit_down(guest, "Jan")
    expect(page.locator(".friends-seats")).to_contain_text("Jan")
    action(page, "start").click()
    action(page, "bid").click()
    action(guest, "pass").click()
    expect(page.locator(".hand .card")).to_have_count(10)
    expect(guest.locator(".table")).to_have_attribute("data-phase", "give")
    assert sockets[0].startswith(caddy.url.replace("https", "wss"))
    assert set(hand(guest)) == set(STRONG[7:14])
    assert set(CARD.findall("".join(frames))) == {*STRONG[7:14], *STRONG[21:]}

    # The deal that was played offline has been copied by now, or soon is.
    def copied():
        return any(
            "record" in row.body for row in server.database.run_now(lambda db: db.find(ItemRow))
        )

    wait_until(page, copied)


def test_when_the_site_is_turned_off_a_browser_lets_go_of_it(address, phone):
    server, page = address[0], phone()
    page.wait_for_function(INSTALLED)
    server.settings = replace(server.settings, site=None)
    server.restart()
    page.evaluate("() => { navigator.serviceWorker.oncontrollerchange = () => window.left = true }")
    page.evaluate(COME_BACK)
    until(page, "window.left || (await navigator.serviceWorker.getRegistration()).waiting")
    # The new worker may wait until the old one is stopped as idle, which it never is under a test.
    tools = page.context.new_cdp_session(page)
    tools.send("ServiceWorker.enable")

    def taken_over():
        tools.send("ServiceWorker.stopAllWorkers")
        return page.evaluate("window.left")

    wait_until(page, taken_over)
    # The tab that is open keeps its files.
    action(page, "play").click()
    lead_as_bidder(page)

    page.goto("/?at=/rules")
    expect(page).to_have_url(f"{address[1].url}/rules")
    expect(page.locator(".learn")).to_be_visible()
    until(page, "!(await navigator.serviceWorker.getRegistration())")
