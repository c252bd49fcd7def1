"""A deal in Firefox and in WebKit, Safari's engine. All other browser tests use Chromium."""

import shutil
from pathlib import Path

import pytest
from selenium.webdriver import ActionChains, WebKitGTK
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from tests.browser import engines
from tests.browser.sites import HAS_SNAPSHOT, arranged, publish
from tools.harness.chromium import TIMEOUT_MS
from tools.harness.decks import STRONG, Timid
from tools.harness.driver import EDGE, PLAYABLE, READY
from tools.harness.static_host import StaticHost
from tysiac.server import files

# Selenium's WebKit driver calls its own deprecated interface.
pytestmark = pytest.mark.filterwarnings("ignore:setting remote_server_addr")

# What the table shows, once it asks the player something in a later revision than the one given.
# The last trick plays itself, so it asks nothing.
ASKING = """
    const [ready, after] = arguments;
    const table = document.querySelector(ready);
    if (!table || table.dataset.revision === after) return null;
    const all = (selector) => [...table.querySelectorAll(selector)];
    const {phase, revision} = table.dataset;
    const hand = all(".hand .card").map((card) => card.dataset.card);
    if (phase === "play" && hand.length < 2) return null;
    const totals = all(".seat").map((seat) => [
        seat.dataset.seat, seat.querySelector(".seat-total").textContent,
    ]);
    return {phase, revision, hand, totals: totals.sort().map(([, total]) => total)};
"""
DECLARE = "[data-action='declare']"
# Selenium presses a point, not an element, so it would miss a card that is still moving.
AT_REST = """
    return document.getAnimations().every(({playState, effect}) =>
        playState !== "running" || effect.getComputedTiming().endTime === Infinity);
"""

# Safari on iOS 18, in which a small module with a wasm-gc instruction is fatal.
IOS_18 = """
const fatal = ({byteLength, buffer}) =>
    byteLength < 4096 && new Uint8Array(buffer).some((byte, at, all) =>
        byte === 0xfb && all[at + 1] === 0x14);
const {compile, Module} = WebAssembly;
const crashing = bytes => (fatal(bytes) ? (reportError(new Error("wasm-gc")), bytes) : bytes);
WebAssembly.compile = async bytes => compile(crashing(bytes));
WebAssembly.Module = new Proxy(Module, {construct: (_, [bytes]) => new Module(crashing(bytes))});
"""


class Page:
    def __init__(self, browser):
        self.browser = browser
        # The longest wait is for the site to start Python and then store all its files.
        self.wait = WebDriverWait(browser, 4 * TIMEOUT_MS / 1000, poll_frequency=0.05).until

    def find(self, selector):
        return self.browser.find_elements(By.CSS_SELECTOR, selector)

    def at_rest(self, selector):
        found = self.wait(lambda browser: browser.execute_script(AT_REST) and self.find(selector))
        return found[0]

    def press(self, action):
        self.at_rest(f"[data-action='{action}']").click()

    def press_card(self, selector):
        card = self.at_rest(selector)
        from_centre = (EDGE["x"] - card.rect["width"] / 2, EDGE["y"] - card.rect["height"] / 2)
        mouse = ActionChains(self.browser, duration=0)
        mouse.move_to_element_with_offset(card, *from_centre).click().perform()

    def turn(self, after=None):
        revision = after and after["revision"]
        return self.wait(lambda browser: browser.execute_script(ASKING, READY, revision))

    def play_card(self, turn):
        held = f".hand [data-card='{self.at_rest(PLAYABLE).get_attribute('data-card')}']"
        self.press_card(held)
        # The press is drawn a moment later.
        self.wait(lambda _: self.find(DECLARE) or not self.find(held))
        if self.find(DECLARE):
            self.press("declare")
        return self.turn(after=turn)

    def errors(self):
        return self.browser.execute_script("return JSON.parse(sessionStorage.errors ?? '[]')")


def load_watch_first(index, static, address):
    shutil.copy(Path(__file__).with_name("watch.js"), static)
    script = f'<script src="{address}/watch.js"></script>'.encode()
    index.write_bytes(index.read_bytes().replace(b"<title>", script + b"<title>"))


@pytest.fixture(params=[engines.firefox, engines.webkit])
def page(request, monkeypatch):
    monkeypatch.setenv("SE_OFFLINE", "true")
    monkeypatch.setenv("SE_AVOID_STATS", "true")
    with request.param() as browser:
        page = Page(browser)
        yield page
        assert page.errors() == []
        # No errors means something only if one would have been seen.
        browser.execute_script("document.head.appendChild(new Image()).src = '/static/none.png'")
        assert "none.png" in page.wait(lambda _: page.errors())[0]


def test_a_deal_is_played_on_a_server(serve, page, tmp_path, monkeypatch):
    static = shutil.copytree(files.STATIC, tmp_path / "static")
    load_watch_first(static / "index.html", static, "/static")
    monkeypatch.setattr(files, "STATIC", static)
    page.browser.get(serve(decks=[STRONG], bots=Timid).url)
    play_a_deal_with_a_reload_in_the_middle(page)


def test_a_deal_is_played_on_the_site_offline_from_a_sub_folder(build_folder, page, tmp_path):
    site = arranged(build_folder, tmp_path / "games" / "tysiac", decks=[STRONG], bots=Timid)
    load_watch_first(site / "index.html", site / "static", "static")
    if isinstance(page.browser, WebKitGTK):
        loader = site / "static" / "device" / "worker" / "python.js"
        loader.write_text(IOS_18 + loader.read_text(encoding="utf-8"), encoding="utf-8")
    publish(site)
    with StaticHost(tmp_path) as host:
        page.browser.get(f"{host.url}/games/tysiac/")
        page.wait(lambda browser: browser.execute_script(f"return (async () => {HAS_SNAPSHOT})()"))
    # The host has stopped, and this address was never fetched from it.
    page.browser.get(f"{host.url}/games/tysiac/?at=/trust")
    page.press("back")
    play_a_deal_with_a_reload_in_the_middle(page)
    assert page.browser.execute_script("return JSON.parse(sessionStorage.started).fromSnapshot")


def play_a_deal_with_a_reload_in_the_middle(page):
    page.press("play")
    turn = page.turn()
    assert sorted(turn["hand"]) == sorted(STRONG[:7])
    page.press("bid")
    turn = page.turn(after=turn)
    for card in ("JD", "9C"):
        page.press_card(f".hand [data-card='{card}']")
    for action in ("give", "contract"):
        page.press(action)
        turn = page.turn(after=turn)
    for _ in range(3):
        turn = page.play_card(turn)
    assert len(turn["hand"]) == 5

    page.browser.get(page.browser.current_url)  # Firefox's refresh() skips the service worker.
    assert page.turn() == turn

    while turn["phase"] == "play":
        turn = page.play_card(turn)
    assert turn["phase"] == "over"
    assert turn["totals"][0] == "100"
    assert page.at_rest(".summary").is_displayed()
