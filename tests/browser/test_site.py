"""The site as players reach it: in a sub-folder, offline, after a new build, on a home screen."""

import json
import os
import re
import shutil
from urllib.parse import urljoin

import pytest
from playwright.sync_api import expect

from tests.browser.checks import assert_accessible, assert_fits
from tests.browser.one_address import INSTALLED
from tests.browser.sites import arranged, publish, until
from tools.harness import chromium
from tools.harness.decks import STRONG, Timid
from tools.harness.driver import (
    EDGE,
    action,
    card,
    hand,
    lead_as_bidder,
    play_deal,
    play_move,
    press,
    totals,
    wait_for_turn,
)
from tools.harness.static_host import StaticHost
from tools.site.files import ROOT
from tysiac.language import LANGUAGES, translate

FOLDER = "/games/tysiac/"
# Asks the host for a new build, and tells how its download ended.
UPDATE = """async () => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    const worker = registration.installing;
    await new Promise(ended => { worker.onstatechange = ended });
    return worker.state;
}"""
COME_BACK = "document.dispatchEvent(new Event('visibilitychange'))"
ASK_AS_ANOTHER_BUILD = "navigator.serviceWorker.controller.postMessage('build-0')"
EMPTY = "async () => { for (const name of await caches.keys()) await caches.delete(name) }"
IPHONE = "Mozilla/5.0 (iPhone; CPU iPhone OS 18_3 like Mac OS X) AppleWebKit/605.1.15"
AS_IF_STORED = "document.documentElement.dataset.worksOffline = ''"
CAN_INSTALL = """() => dispatchEvent(Object.assign(new Event("beforeinstallprompt"), {
    prompt() { window.prompted = true },
}))"""


@pytest.fixture
def published(build_folder, tmp_path):
    """Make a host's root, with the site in a sub-folder and these texts added to its files."""

    def make(name, additions=None):
        site = arranged(build_folder, tmp_path / name / FOLDER[1:], decks=[STRONG], bots=Timid)
        for path, text in (additions or {}).items():
            with (site / path).open("a", encoding="utf-8") as file:
                file.write(text)
        publish(site)
        return tmp_path / name

    return make


@pytest.fixture
def host(published):
    with StaticHost(published("first")) as host:
        yield host


@pytest.fixture
def phone(browser, host):
    """Open the site in a new browser."""
    contexts, errors = [], []

    def open_site(address="./", name="127.0.0.1", script="", **options):
        url = f"http://{name}:{host.port}{FOLDER}"
        contexts.append(chromium.new_context(browser, (360, 640), base_url=url, **options))
        contexts[-1].on("page", lambda page: chromium.watch_errors(page, errors))
        contexts[-1].add_init_script(script)
        page = contexts[-1].new_page()
        page.goto(address)
        return page

    yield open_site
    for context in contexts:
        context.close()
    assert errors == []


def offer(page):
    return page.locator("[data-sheet=install]")


def builds(page):
    """The builds from which this page has loaded scripts and stylesheets."""
    names = page.locator("link, script").evaluate_all("all => all.map(it => it.href ?? it.src)")
    return {part for name in names for part in name.split("/") if part.startswith("build-")}


def cached_builds(page):
    return {name.rpartition(" ")[2] for name in page.evaluate("caches.keys()") if "build-" in name}


def until_outdated(page, prompt):
    """Prompt the service worker, and wait until it says that it has another build."""
    page.evaluate("""() => { navigator.serviceWorker.onmessage = ({data}) => {
        window.told ||= data === "outdated";
    } }""")
    page.evaluate(prompt)
    page.wait_for_function("() => window.told", polling=50)


def test_over_plain_http_a_table_is_reloaded_and_every_link_stays_in_the_folder(phone, host):
    page = phone(name=chromium.HOME_HOST)
    asked = []
    page.context.on("request", lambda request: asked.append(request.url))
    home = page.url
    assert page.evaluate("navigator.serviceWorker") is None
    action(page, "play").click()
    lead_as_bidder(page)
    cards = hand(page)
    page.reload()
    wait_for_turn(page)
    assert hand(page) == cards

    page.go_back()
    action(page, "learn").click()
    action(page, "rules").click()
    page.locator("a[href='#end']").click()
    expect(page).to_have_url(f"{home}?at=/rules#end")
    action(page, "back").click()
    action(page, "history").click()
    page.get_by_role("link", name="Statistics").click()
    expect(page).to_have_url(f"{home}?at=/history&tab=statistics")
    page.get_by_role("link", name="Games").click()
    expect(page.locator(".games li")).to_have_count(1)
    expect(action(page, "history-link")).to_have_count(0)
    links = page.locator("a").evaluate_all("all => all.map(link => link.href)")
    assert [url for url in links + asked if not url.startswith((home, "data:", "blob:"))] == []
    assert [path for path in host.asked if not path.startswith(FOLDER)] == []


def test_the_site_s_404_page_drops_punctuation_from_the_bare_address(phone, host):
    page = phone("?at=/trust", service_workers="block")
    missing = host.folder / FOLDER[1:] / "404.html"
    page.route(re.compile("%C2%BB|/pad$"), lambda route: route.fulfill(status=404, path=missing))
    page.goto("./pad»")
    expect(page.locator("body")).to_contain_text(translate("uk", "app.no_page"))
    page.goto("./»).?si=x", wait_until="commit")
    expect(action(page, "play")).to_be_visible()


def test_fair_play_speaks_of_this_device_and_the_page_refuses_any_other_host(phone, host):
    page = phone("index.html?at=/trust")
    expect(page.locator("main")).to_contain_text("the computer still sees only its own hand")
    expect(page.locator("main")).not_to_contain_text("server")
    tab = page.context.browser.new_page()  # Its console is not watched.
    tab.goto(page.url)
    blocked = """url => new Promise(resolve => {
        addEventListener("securitypolicyviolation", event => resolve(event.blockedURI));
        fetch(url, {mode: "no-cors"}).then(() => resolve(null), () => {});
    })"""
    other = f"http://{chromium.HOME_HOST}:{host.port}/elsewhere"
    assert tab.evaluate(blocked, other) == other
    tab.close()


@pytest.mark.parametrize("address", [None, "https://tysiac.example/"])
def test_with_family_has_no_dead_end_and_leads_to_a_server_that_the_build_names(phone, address):
    page = phone("?at=/trust", language="uk", service_workers="block")
    page.route("**/friends.json", lambda route: route.fulfill(json={"server": address}))
    page.goto("?at=/friends")
    action(page, "pad").wait_for()
    doors = page.locator(".doors a").evaluate_all("all => all.map(link => link.dataset.action)")
    assert doors == [*["server"] * bool(address), "one-phone", "challenge", "pad", "ask"]
    links = action(page, "server").evaluate_all("all => all.map(link => link.href)")
    assert links == ([address] if address else [])
    assert_fits(page)
    assert_accessible(page)


def test_a_link_that_needs_a_server_says_so_without_the_engine(phone, host):
    page = phone("?at=/trust", service_workers="block")
    host.drops = lambda path: "/engine/" in path
    for screen in ("join", "seat", "history"):
        page.goto(f"?at=/{screen}/token")
        expect(page.locator("main")).to_contain_text(translate("en", "device.link_needs_server"))


def test_after_one_visit_a_deal_is_played_and_reviewed_offline(phone, host):
    first = phone()
    first.wait_for_function(INSTALLED)
    host.drops = lambda path: True
    first.context.new_cdp_session(first).send("Network.clearBrowserCache")
    first.context.set_offline(True)
    page = first.context.new_page()
    first.close()
    page.goto("./")
    action(page, "play").click()
    lead_as_bidder(page)
    play_deal(page)
    assert totals(page)[0] == 100
    action(page, "review").click()
    expect(page.locator(".deal-review[data-graded]")).to_be_visible()


def test_a_new_build_arrives_whole_and_is_taken_between_deals(phone, host, published):
    page = phone("static/icons/")
    page.clock.install()
    page.goto("./")
    action(page, "play").click()
    page.wait_for_function(INSTALLED)
    lead_as_bidder(page)
    old = builds(page)

    host.drops = lambda path: path.endswith("python.zip")
    host.folder = published("second", {"static/learn/trust.js": "window.second = true;"})
    (new,) = (host.folder / FOLDER[1:]).glob("build-*")
    assert page.evaluate(UPDATE) == "redundant"
    host.drops = lambda path: False
    half_copied = new / "engine" / "python.zip"
    whole = half_copied.read_bytes()
    half_copied.write_bytes(whole[:100])
    copied = half_copied.stat().st_mtime
    assert page.evaluate(UPDATE) == "redundant"
    assert cached_builds(page) == old

    half_copied.write_bytes(whole)
    os.utime(half_copied, (copied, copied))  # So the host says that the half is still good.
    until_outdated(page, COME_BACK)
    host.drops = lambda path: True
    other = page.context.new_page()
    other.goto("?at=/trust")
    other.wait_for_function("() => window.second")

    # In mid-deal the page stays as it is, and can still fetch the rest of its own build.
    page.clock.run_for(2000)
    action(page, "hint").click()
    expect(action(page, "more-advice")).to_be_visible()
    assert builds(page) == old != {new.name}
    other.close()
    while len(hand(page)) > 2:
        play_move(page)
    card(page, "KS").click(position=EDGE)  # The last trick then plays itself.
    action(page, "declare").click()
    expect(page.get_by_text("Tysiąc has been updated.")).to_be_visible()
    expect(page.locator(".summary")).to_be_visible()
    assert (totals(page)[0], builds(page)) == (100, {new.name})
    until(page, "(await caches.keys()).filter(name => /build-/.test(name)).length === 1")
    assert cached_builds(page) == {new.name}


def test_an_emptied_cache_is_filled_again_and_never_leaves_a_blank_page(phone, host, published):
    page = phone()
    page.wait_for_function(INSTALLED)
    host.drops = lambda path: True  # First, or the service worker could fill the cache again.
    page.evaluate(EMPTY)
    page.reload()
    for language in LANGUAGES:
        expect(page.locator("body")).to_contain_text(translate(language, "device.emptied"))

    host.drops = lambda path: False
    page.get_by_role("link", name="Try again").click()
    expect(action(page, "play")).to_be_visible()
    until(page, "await caches.match(new URL('../engine/python.zip', document.scripts[0].src))")
    host.drops = lambda path: True
    page.reload()
    expect(action(page, "play")).to_be_visible()

    # The host no longer has the build that the service worker knows.
    host.drops = lambda path: path.endswith("service-worker.js")
    page.goto("static/icons/")  # Here no module is on its way, to be lost with the cache.
    host.folder = published("second", {"static/learn/trust.js": "window.second = true;"})
    page.evaluate(EMPTY)
    page.goto("?at=/trust")
    page.wait_for_function("() => window.second")


def test_a_second_site_on_the_host_leaves_the_first_its_files_but_shares_its_games(phone, host):
    page = phone()
    action(page, "play").click()
    page.wait_for_function(INSTALLED)
    wait_for_turn(page)
    shutil.copytree(host.folder / FOLDER[1:], host.folder / "games" / "tys")
    page.goto("../tys/")
    expect(action(page, "resume")).to_be_visible()
    page.wait_for_function(INSTALLED)
    # The worker answers this only when it has dealt with the page's own message.
    until_outdated(page, ASK_AS_ANOTHER_BUILD)
    host.drops = lambda path: True
    page.goto("?at=/trust")
    expect(page.locator(".learn")).to_be_visible()


def test_the_licences_are_reached_from_the_settings_and_name_each_source(phone):
    page = phone(language="pl", service_workers="block")
    action(page, "settings").click()
    action(page, "notices").click()
    version = json.loads((ROOT / "package.json").read_bytes())["devDependencies"]["pyodide"]
    pyodide, python = (page.locator(".notice").nth(place) for place in range(2))
    pyodide.locator("summary").click()
    expect(pyodide).to_contain_text("Mozilla Public License Version 2.0")
    expect(pyodide.get_by_role("link")).to_have_attribute("href", re.compile(f"/{version}$"))
    expect(python).to_contain_text("Python Software Foundation")
    assert_fits(page)
    assert_accessible(page)


@pytest.mark.parametrize(
    ("agent", "way_out"),
    [
        (f"{IPHONE} [FBAN/MessengerForiOS]", "x-safari-http://{}?at=/rules"),
        ("Mozilla/5.0 (Linux; Android 14; wv)", "intent://{}?at=/rules#Intent;scheme=http;end"),
    ],
)
def test_in_a_messenger_a_newcomer_is_first_offered_the_browser(phone, host, agent, way_out):
    page = phone("?at=/rules", user_agent=agent, language="uk", service_workers="block")
    address = way_out.format(f"127.0.0.1:{host.port}{FOLDER}")
    expect(action(page, "open-outside")).to_have_attribute("href", address)
    expect(page.locator(".link-field input")).to_have_value(page.url)
    assert_fits(page)
    assert_accessible(page)


@pytest.mark.parametrize(
    ("agent", "steps"),
    [(IPHONE, True), (f"{IPHONE} Instagram", False), ("Mozilla/5.0 (Macintosh) Safari/605", False)],
)
def test_the_steps_to_the_home_screen_are_shown_only_where_they_work(phone, agent, steps):
    page = phone("?at=/trust", script="navigator.standalone = false", user_agent=agent)
    expect(page.locator(".learn")).to_be_visible()
    page.evaluate(AS_IF_STORED)
    page.evaluate(
        """async () => {
            const {attach} = await import(new URL("device/install.js", document.scripts[0].src));
            const game = {phase: "over", winner: null};
            attach({onShow: show => show({game}), setSummaryLine() {}});
        }"""
    )
    assert offer(page).count() == steps


def test_the_manifest_opens_the_site_s_folder_with_our_icons(phone):
    page = phone("?at=/trust")
    found = page.context.new_cdp_session(page).send("Page.getAppManifest")
    assert found["errors"] == []
    manifest, home = json.loads(found["data"]), urljoin(page.url, "./")
    assert {urljoin(found["url"], manifest[key]) for key in ("start_url", "scope")} == {home}
    icons = [urljoin(found["url"], icon["src"]) for icon in manifest["icons"]]
    icons.append(page.locator("[rel=apple-touch-icon]").evaluate("link => link.href"))
    assert {page.request.get(icon).body()[:4] for icon in icons} == {b"\x89PNG"}


def test_the_home_screen_is_offered_once_after_a_deal_when_the_site_works_offline(phone):
    page = phone(service_workers="block")
    action(page, "play").click()
    page.evaluate(CAN_INSTALL)
    lead_as_bidder(page)
    play_deal(page)
    expect(offer(page)).to_have_count(0)
    press(page, "next")
    wait_for_turn(page)
    page.evaluate(AS_IF_STORED)
    expect(offer(page)).to_have_count(0)
    play_deal(page)
    action(page, "install").click()
    assert page.evaluate("window.prompted")
    press(page, "next")
    play_deal(page)
    expect(offer(page)).to_have_count(0)


def test_an_iphone_is_shown_the_two_steps_and_all_keeps_within_its_safe_area(phone):
    page = phone(user_agent=IPHONE, language="ru", service_workers="block")
    page.set_viewport_size({"width": 390, "height": 844})
    insets = {"insets": {"top": 47, "bottom": 34}}
    page.context.new_cdp_session(page).send("Emulation.setSafeAreaInsetsOverride", insets)

    def assert_safe(selector):
        assert_fits(page)
        box = page.locator(selector).bounding_box()
        assert 47 <= box["y"] <= box["y"] + box["height"] <= 844 - 34

    expect(action(page, "play")).to_be_visible()
    assert_safe(".home-corner")
    page.evaluate(AS_IF_STORED)
    page.evaluate("scrollTo(0, document.body.scrollHeight)")
    assert_safe(".home-doors")
    action(page, "play").click()
    lead_as_bidder(page)
    assert_safe(".table")
    play_deal(page)
    expect(offer(page).locator("li")).to_have_count(2)
    assert_safe("[data-action=got-it]")
    assert_accessible(page)
