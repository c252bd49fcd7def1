"""The site in trouble: two tabs, a dead worker, no room, a browser that lacks something."""

import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.sites import arranged
from tools.harness import chromium
from tools.harness.decks import STRONG, Timid
from tools.harness.driver import (
    action,
    call,
    hand,
    hold_request,
    open_rules_form,
    play_move,
    revision,
    wait_for_turn,
)
from tools.harness.saved_rows import save_rows, saved_rows
from tools.harness.static_host import StaticHost
from tools.site.files import PACKAGE, compressed_size

RELEASED = Path(__file__).parents[1] / "device" / "released" / "1.json"
FULL = """() => {
    const {put} = IDBObjectStore.prototype;
    globalThis.full = true;
    IDBObjectStore.prototype.put = function (...row) {
        if (full) throw new DOMException("", "QuotaExceededError");
        return put.apply(this, row);
    };
}"""

# A second passes in a twentieth, for a worker that is waiting for the database.
HURRY = """{
    const every = setInterval;
    self.setInterval = (work, ms) => every(() => self.paused || work(), ms / 20);
}"""
# While this transaction lasts, the database opens but answers nobody else.
JAM = """() => new Promise(jammed => {
    indexedDB.open("tysiac").onsuccess = ({target}) => {
        const rows = target.result.transaction("rows", "readwrite").objectStore("rows");
        const again = () => { rows.get(0).onsuccess = () => (jammed(), again()) };
        again();
    };
})"""
LOST = """() => {
    IDBDatabase.prototype.transaction = indexedDB.open = () => {
        throw new DOMException("Connection to Indexed Database server lost.", "UnknownError");
    };
}"""
COUNT_TRANSACTIONS = """{
    const {transaction} = IDBDatabase.prototype;
    Object.assign(self, {under_way: 0, most_at_once: 0});
    IDBDatabase.prototype.transaction = function (...how) {
        const begun = transaction.apply(this, how);
        most_at_once = Math.max(most_at_once, ++under_way);
        // A slow device says late that a transaction is over.
        Object.defineProperty(begun, "oncomplete", {set(listener) { begun.late = listener }});
        begun.addEventListener("complete", () => setTimeout(() => {
            under_way--;
            begun.late?.();
        }, 5));
        return begun;
    };
}"""
SETTINGS_SAVED = "() => JSON.parse(localStorage['tysiac.settings']).unsent.length === 0"
PERSIST = "navigator.storage = {persist() { window.asked = (window.asked ?? 0) + 1 }}"


@pytest.fixture
def errors():
    found = []
    yield found
    assert found == []


@pytest.fixture
def host(build_folder, tmp_path):
    with StaticHost(arranged(build_folder, tmp_path / "site", decks=[STRONG], bots=Timid)) as host:
        yield host


@pytest.fixture
def as_built(host, build_folder):
    """The site with its own shuffle and opponents, for a test that any cards will pass."""
    host.folder = build_folder


@pytest.fixture
def context(browser, host, errors):
    """Over plain HTTP, where a browser has no Web Locks, service worker or lasting storage."""
    url, settings = f"http://{chromium.HOME_HOST}:{host.port}", {"level": "beginner"}
    with chromium.new_context(browser, (360, 640), settings=settings, base_url=url) as context:
        context.on("page", lambda page: chromium.watch_errors(page, errors))
        yield context


def opened(context, path="/"):
    page = context.new_page()
    page.goto(path)
    return page


def opened_without_engine(context):
    page = context.new_page()
    engine = hold_request(page, "**/pyodide.asm.wasm")
    page.goto("/")
    return page, engine


def dealt(context):
    page = opened(context)
    action(page, "play").click()
    wait_for_turn(page)
    page.wait_for_function(SETTINGS_SAVED)
    return page


def worker(page):
    return [each for each in page.workers if each.url.endswith("/main.js")][-1]


def in_the_worker_first(context, code):
    source = (PACKAGE / "page" / "device" / "worker" / "python.js").read_text(encoding="utf-8")
    changed = {"content_type": "text/javascript", "body": f"{code};\n{source}"}
    context.route("**/worker/as-built.js", lambda route: route.fulfill(**changed))


def events(page):
    return [key[2] for key, _ in saved_rows(page, "events")]


def sheet(page, name):
    return page.locator(f"[data-sheet='{name}']")


def test_the_site_fits_in_nine_megabytes(site):
    assert compressed_size(site.rglob("*")) < 9_000_000


def test_the_large_icons_are_on_the_site_once(site):
    assert {path.parent for path in site.rglob("icon-*.png")} == {site / "static" / "icons"}


@pytest.mark.usefixtures("as_built")
def test_the_first_screen_works_while_the_engine_loads_and_play_waits_for_it(context):
    page, engine = opened_without_engine(context)
    open_rules_form(page)
    action(page, "done").click()
    action(page, "chosen").click()
    action(page, "play").click()
    expect(page.locator(".engine-strip.awaited")).to_contain_text("Getting the game ready")
    expect(page.get_by_role("progressbar")).not_to_have_attribute("value", "0")
    engine().continue_()
    wait_for_turn(page)
    expect(page.get_by_role("progressbar")).to_have_count(0)


@pytest.mark.usefixtures("as_built")
def test_the_engine_s_progress_hides_nothing_on_the_first_screen(context):
    page, engine = opened_without_engine(context)
    page.set_viewport_size({"width": 360, "height": 640})
    expect(page.locator(".engine-strip")).to_be_visible()
    words_end = action(page, "learn").evaluate(
        "it => it.getBoundingClientRect().bottom - parseFloat(getComputedStyle(it).paddingBottom)"
    )
    assert words_end <= page.locator(".engine-strip").bounding_box()["y"]
    engine().continue_()


def test_a_returning_player_s_first_screen_needs_no_engine_and_is_put_right_by_it(context):
    page = dealt(context)
    table = page.url
    game = table.rpartition("/")[2]
    page.wait_for_function("game => localStorage['tysiac.first_screen']?.includes(game)", arg=game)
    later, engine = opened_without_engine(context)
    resume = action(later, "resume")
    expect(resume).to_have_js_property("href", table)
    call(page, "DeleteGame", game=game)
    engine().continue_()
    expect(resume).to_have_count(0)
    expect(action(later, "play")).to_have_text("Play")


def test_the_first_screen_is_put_right_while_a_deal_is_being_graded(context):
    page = opened(context, "/home.json")
    save_rows(page, RELEASED.read_text(encoding="utf-8"))
    page.goto("/?at=/trust")
    _, played = call(page, "GetHistory")["games"]
    page.wait_for_function("() => localStorage['tysiac.first_screen']")
    later, engine = opened_without_engine(context)
    action(later, "resume").wait_for()
    game = call(page, "NewTable")["id"]
    page.goto(f"/?at=/table/{game}")
    play_move(page)
    grade = "deal => void import('/static/core/api.js').then(api => api.call('GetGrades', deal))"
    later.evaluate(grade, {"game": played["id"], "deal": 1})
    engine().continue_()
    expect(action(later, "resume")).to_have_attribute("href", re.compile(f"{game}$"))


def test_two_tabs_keep_one_game_even_when_both_move_at_once(context):
    one = dealt(context)
    other = opened(context, one.url)
    assert one.evaluate("navigator.locks") is None
    for mover, watcher in [(one, other), (other, one)] * 2:
        play_move(mover)
        expect(watcher.locator(".table")).to_have_attribute("data-revision", revision(mover))
        assert hand(watcher) == hand(mover)
    table = saved_rows(one, "tables")[0][0][1]
    view = call(one, "GetTable", table=table)
    legal = view["game"]["legal"]
    command = {"type": "move", "move": legal[0]} if legal else {"type": "next"}
    for page in (one, other):
        page.evaluate(
            """async ([table, envelope]) => {
                const {connect} = await import("/static/device/transport.js");
                const line = await new Promise(seated => {
                    const line = connect(table, said => {
                        if (said.id === envelope.id) window.reply = said.type;
                        seated(line);
                    }, () => {});
                });
                window.go = new BroadcastChannel("go");
                go.onmessage = () => line.send(envelope);
            }""",
            [table, {"id": 1, "revision": view["revision"], "command": command}],
        )
    one.evaluate("new BroadcastChannel('go').postMessage(0)")
    replies = [page.wait_for_function("() => window.reply").json_value() for page in (one, other)]
    assert sorted(replies) == ["ok", "refused"]
    for page in (one, other):
        wait_for_turn(page, str(view["revision"]))
    assert hand(one) == hand(other)
    stored = events(one)
    assert stored == list(range(1, len(stored) + 1))


@pytest.mark.parametrize("death", ["throw new Error('dead')", "close()"])
def test_a_worker_that_dies_is_started_again_and_the_game_goes_on(context, errors, death):
    context.clock.install()
    page = dealt(context)
    play_move(page)
    before = hand(page), revision(page)
    with page.expect_worker(lambda new: new.url.endswith("/main.js")):
        with worker(page).expect_event("close"):
            worker(page).evaluate(f"void setTimeout(() => {{ {death} }})")
        if death == "close()":  # Only its silence tells.
            page.clock.run_for(40_000)
    assert call(page, "GetHome")["unfinished"]
    wait_for_turn(page)
    assert (hand(page), revision(page)) == before
    play_move(page)
    assert any("The worker died" in error for error in errors)
    errors[:] = [
        error for error in errors if "The worker died" not in error and "dead" not in error
    ]


def test_a_full_device_says_so_and_can_be_tried_again_or_played_on_unsaved(context, errors):
    page = dealt(context)
    worker(page).evaluate(FULL)
    stored = events(page)
    action(page, "bid").click()
    expect(sheet(page, "not-saved")).to_contain_text("no room left")
    assert events(page) == stored
    worker(page).evaluate("full = false")
    action(page, "try-again").click()
    play_move(page)
    assert events(page)[-1] == int(revision(page)) > stored[-1]

    worker(page).evaluate("full = true")
    stored = events(page)
    with pytest.raises(Exception, match="disk_full"):
        call(page, "NewTable")
    action(page, "play-unsaved").click()
    expect(page.get_by_text("Not being saved")).to_be_visible()
    play_move(page)
    assert events(page) == stored


def test_the_browser_s_own_refusal_for_lack_of_room_is_understood(context):
    page = opened(context, "/home.json")
    quota = {"origin": page.evaluate("location.origin"), "quotaSize": 1}
    context.new_cdp_session(page).send("Storage.overrideQuotaForOrigin", quota)
    page.goto("/")
    action(page, "play").dispatch_event("click")  # The warning may come first.
    expect(sheet(page, "not-saved")).to_contain_text("no room left")


def test_storage_that_is_lost_is_tried_again_by_a_reload_into_the_same_position(context):
    page = dealt(context)
    play_move(page)
    before = hand(page), revision(page)
    worker(page).evaluate(LOST)
    with pytest.raises(Exception, match="storage_down"):
        call(page, "NewTable")
    expect(sheet(page, "not-saved")).to_contain_text("stopped answering")
    expect(action(page, "play-unsaved")).to_have_count(0)
    with page.expect_event("load"):
        action(page, "try-again").click()
    wait_for_turn(page)
    assert (hand(page), revision(page)) == before
    play_move(page)
    assert events(page)[-1] == int(revision(page))


def test_storage_that_hangs_is_given_up_and_what_was_refused_is_not_stored_later(context):
    page = dealt(context)
    stored, jammer = events(page), opened(context, "/home.json")
    # Paused until the bid is made, or a read in the background could bring the warning first.
    worker(page).evaluate(f"{HURRY}; self.paused = true")
    jammer.evaluate(JAM)
    action(page, "bid").click()
    worker(page).evaluate("self.paused = false")
    expect(sheet(page, "not-saved")).to_contain_text("stopped answering")

    in_the_worker_first(context, HURRY)
    later = opened(context)
    expect(sheet(later, "not-saved")).to_contain_text("stopped answering")
    action(later, "play-unsaved").click()
    action(later, "play").click()
    play_move(later)
    jammer.close()
    assert events(page) == stored


def test_storage_that_never_opens_is_given_up(context):
    in_the_worker_first(context, f"{HURRY}; indexedDB.open = () => ({{}})")
    expect(sheet(opened(context), "not-saved")).to_contain_text("stopped answering")


def test_one_transaction_ends_before_the_next_begins(context):
    in_the_worker_first(context, COUNT_TRANSACTIONS)
    page = dealt(context)
    play_move(page)
    assert worker(page).evaluate("most_at_once") == 1


def test_the_browser_is_asked_to_keep_whatever_is_first_stored(context):
    context.add_init_script(PERSIST)
    page = opened(context, "/?at=/puzzles/1")
    expect(action(page, "give-up")).to_be_visible()
    assert (saved_rows(page), page.evaluate("window.asked")) == ([], None)
    action(page, "give-up").click()
    expect(action(page, "next-puzzle")).to_be_visible()
    page.wait_for_function("() => window.asked === 1")
    page.evaluate("import('/static/core/router.js').then(({navigate}) => navigate('/'))")
    action(page, "play").wait_for()
    expect(page.locator(".clearing-note")).to_have_count(0)
    action(page, "history").click()
    expect(page.locator(".clearing-note")).to_be_visible()


def test_a_browser_that_stores_nothing_says_so_and_still_plays(context):
    in_the_worker_first(
        context, "indexedDB.open = () => { throw new DOMException('', 'SecurityError') }"
    )
    page = opened(context)
    expect(sheet(page, "not-saved")).to_contain_text("does not let the game store anything")
    action(page, "play-unsaved").click()
    action(page, "play").click()
    play_move(page)
    expect(page.get_by_text("Not being saved")).to_be_visible()
    assert events(page) == []
    action(page, "menu").click()
    expect(action(page, "home")).to_contain_text("the game is not being saved")


@pytest.mark.parametrize(
    ("code", "words"),
    [
        ("delete globalThis.WebAssembly", "has no WebAssembly"),
        ("WebAssembly.validate = () => false", "lacks WebAssembly SIMD"),
        (
            "WebAssembly.compileStreaming = async () => { throw new WebAssembly.CompileError() }",
            "too old",
        ),
    ],
)
def test_an_engine_that_cannot_start_says_why(context, code, words):
    context.add_init_script(code)
    expect(sheet(opened(context), "cannot-start")).to_contain_text(words)


@pytest.mark.parametrize("name", ["pyodide.asm.wasm", "app.pack"])
def test_an_engine_that_does_not_arrive_says_so(context, host, name):
    host.drops = lambda path: path.endswith(name)
    expect(sheet(opened(context), "cannot-start")).to_contain_text("could not be downloaded")


def test_a_worker_that_keeps_dying_is_given_up(context, errors):
    in_the_worker_first(context, "throw new Error('dead')")
    expect(sheet(opened(context), "cannot-start")).to_contain_text("keeps stopping")
    assert sum("The worker died" in error for error in errors) == 3
    errors.clear()


def test_games_from_a_newer_build_are_left_alone(context):
    page = opened(context, "/home.json")
    page.evaluate("new Promise(done => { indexedDB.open('tysiac', 99).onsuccess = () => done() })")
    page.goto("/")
    expect(sheet(page, "not-saved")).to_contain_text("newer version")
    assert page.evaluate("indexedDB.databases()") == [{"name": "tysiac", "version": 99}]


def test_a_browser_without_workers_is_told_so(context):
    context.add_init_script("delete window.Worker")
    expect(sheet(opened(context), "cannot-start")).to_contain_text("lacks Web Workers")


@pytest.mark.usefixtures("as_built")
def test_the_first_release_s_store_opens_and_the_player_is_told_that_it_may_be_cleared(context):
    page = opened(context, "/home.json")
    save_rows(page, RELEASED.read_text(encoding="utf-8"))
    page.goto("/?at=/history")
    expect(page.locator(".clearing-note")).to_contain_text("tylko w tej przeglądarce")
    statistics = call(page, "GetStatistics")
    imported, played = call(page, "GetHistory")["games"]
    assert (statistics["facts"]["deals"], statistics["ungraded"]) == (1, [[played["id"], 1]])
    assert call(page, "GetGrades", game=imported["id"], deal=1)["decisions"]
    assert len(page.workers) == 2
    page.locator(f"a[href$='table/{played['id']}']").click()
    play_move(page)
    for game in (imported, played):
        call(page, "DeleteGame", game=game["id"])
    left = {key[0] for key, _ in saved_rows(page)}
    assert left == {"players", "browsers", "pads", "ledger", "indexed"}
