"""How the site's engine starts: in stages, and from a snapshot."""

import pytest
from playwright.sync_api import expect

from tests.browser.sites import HAS_SNAPSHOT, until
from tools.harness import chromium
from tools.harness.driver import action, call, hand, hold_request, play_move, wait_for_turn
from tools.harness.static_host import StaticHost
from tools.site.engine import STAGES
from tysiac.language import translate

FROM_SNAPSHOT = """(async () => {
    const {src} = document.querySelector("script[type=module]");
    const {engine, ask} = await import(new URL("device/transport.js", src));
    await ask("GetReady", {});
    return engine.fromSnapshot;
})()"""
CHANGE_SNAPSHOT = """async change => {
    const cache = await caches.open(`snapshot ${location.origin}/`);
    const [request] = await cache.keys();
    const kept = await cache.match(request);
    const bytes = new Uint8Array(await kept.arrayBuffer());
    await cache.delete(request);
    if (change === "a bit") bytes[bytes.length >> 1] ^= 1;
    const url = change === "its engine" ? request.url.replace("digest=", "digest=0") : request.url;
    const headers = {Checksum: kept.headers.get("Checksum"), Changed: "yes"};
    await cache.put(url, new Response(bytes, {headers}));
}"""
MADE_AGAIN = """await (async () => {
    const names = (await caches.keys()).filter(name => name.startsWith("snapshot"));
    const all = names.length === 1 ? await (await caches.open(names[0])).matchAll() : [];
    return all.length === 1 && !all[0].headers.has("Changed");
})()"""


@pytest.fixture
def host(site):
    with StaticHost(site) as host:
        yield host


@pytest.fixture
def page(browser, host):
    errors = []
    with chromium.new_context(browser, (360, 640), base_url=host.url) as context:
        page = context.new_page()
        chromium.watch_errors(page, errors)
        yield page
    assert errors == []


def new_deal(page):
    page.goto("/")
    action(page, "play").click()
    wait_for_turn(page)
    return hand(page)


def test_starts_from_one_snapshot_deal_different_cards_and_fetch_no_module(page, host):
    page.goto("/")
    until(page, HAS_SNAPSHOT)
    host.drops = lambda _path: True
    page.evaluate(
        """async () => {
            // The service worker counts its files, so these are spoilt and not deleted.
            const cache = await caches.open((await caches.keys()).find(it => /build-/.test(it)));
            for (const request of await cache.keys())
                if (request.url.endsWith(".pack")) await cache.put(request, new Response("spoilt"));
        }"""
    )
    hands = []
    for _ in range(2):
        hands.append(new_deal(page))
        assert page.evaluate(FROM_SNAPSHOT)
    assert hands[0] != hands[1]  # One pair of shuffles in 346,104 is alike.
    action(page, "hint").click()
    expect(action(page, "more-advice")).to_be_visible()
    play_move(page)


def test_play_is_not_lost_when_the_store_turns_out_to_be_empty(browser, build_folder):
    with (
        StaticHost(build_folder) as host,
        chromium.new_context(browser, (360, 640), base_url=host.url, newcomer=True) as context,
    ):
        page = context.new_page()
        page.goto("/")
        page.wait_for_function("() => localStorage['tysiac.first_screen']")
        worker = hold_request(page, "**/worker/main.js")
        page.reload()
        action(page, "play").click()
        worker().continue_()
        expect(page.locator(".hand .card").first).to_be_visible()


def test_a_damaged_or_outdated_snapshot_is_made_again(page):
    page.goto("/")
    until(page, HAS_SNAPSHOT)
    for change in ("a bit", "its engine"):
        page.evaluate(CHANGE_SNAPSHOT, change)
        page.reload()
        assert not page.evaluate(FROM_SNAPSHOT)
        until(page, MADE_AGAIN)
    page.reload()
    assert page.evaluate(FROM_SNAPSHOT)


def test_a_first_deal_needs_none_of_the_rest_and_nothing_claims_to_work_offline(page, host):
    host.drops = lambda path: path.endswith(STAGES["rest"])
    offline = page.get_by_text(translate("en", "device.works_offline"))
    new_deal(page)
    action(page, "hint").click()
    expect(page.get_by_text(translate("en", "device.instead.app.offline"))).to_be_visible()
    play_move(page)
    page.goto("/")
    action(page, "settings").click()
    expect(action(page, "notices")).to_be_visible()
    expect(offline).to_have_count(0)
    page.keyboard.press("Escape")

    host.drops = lambda _path: False
    page.locator("html[data-works-offline]").wait_for()
    action(page, "settings").click()
    expect(offline).to_be_visible()
    assert call(page, "GetHome")["unfinished"]
