"""A player comes back to the site, and has their table while the engine starts."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.checks import assert_accessible, assert_fits
from tests.browser.one_address import go, table_id
from tools.harness import chromium
from tools.harness.decks import STRONG
from tools.harness.driver import (
    EDGE,
    action,
    call,
    card,
    hand,
    hold_request,
    lead_as_bidder,
    play_card,
    play_deal,
    press,
    revision,
    snapshot,
    trick,
    wait_for_turn,
)
from tools.harness.static_host import StaticHost

KEPT = "localStorage['tysiac.tables']"
HIDE = "document.dispatchEvent(new Event('visibilitychange'))"


@pytest.fixture
def page(browser, strong_site):
    errors = []
    with StaticHost(strong_site) as host:
        options = {"base_url": host.url, "service_workers": "block"}
        with chromium.new_context(browser, (360, 640), **options) as context:
            context.on("page", lambda page: chromium.watch_errors(page, errors))
            page = context.new_page()
            page.goto("./")
            yield page
    assert errors == []


def play(page):
    action(page, "play").click()
    wait_for_turn(page)
    until_offered(page)


def until_offered(page):
    offered = "game => localStorage['tysiac.first_screen']?.includes(game)"
    page.wait_for_function(offered, arg=table_id(page))


def come_back(page, address=None):
    """Not even the worker's script arrives, until the returned function is called."""
    worker = hold_request(page, "**/worker/main.js")
    page.goto(address or page.url)
    return lambda: worker().continue_()


def kept(page):
    page.evaluate(HIDE)
    return json.loads(page.evaluate(f"{KEPT} ?? '0 []'").partition(" ")[2])


def own_moves(page):
    view = snapshot(page)
    return [move for seat, move in view["game"]["history"] if seat == view["seat"]]


def test_a_card_a_hint_and_next_deal_are_taken_at_once_and_carried_out_later(page):
    play(page)
    lead_as_bidder(page)
    cards, before = hand(page), revision(page)
    page.clock.install()
    start = come_back(page, "./")
    action(page, "resume").click()
    card(page, "AC").wait_for()
    assert hand(page) == cards
    card(page, "AC").click(position=EDGE)
    card(page, "AH").click(position=EDGE)
    page.clock.run_for(60_000)
    assert trick(page) == {"mine": "AC"}
    expect(page.locator(".prompt")).to_have_text("Starting the game…")
    assert_fits(page)
    start()
    wait_for_turn(page, before)
    assert own_moves(page)[3:] == ["AC"]

    start = come_back(page)
    action(page, "hint").click()
    expect(page.locator(".note")).to_be_visible()
    start()
    expect(page.locator(".hand .advised")).to_have_count(1)

    play_deal(page)
    before = revision(page)
    start = come_back(page)
    action(page, "next").click()
    action(page, "next").click()
    expect(page.locator(".table")).to_have_attribute("data-queued", "next")
    start()
    wait_for_turn(page, before)
    assert snapshot(page)["game"]["deal"] == 2
    expect(page.locator(".toast")).to_have_count(0)


def test_the_engine_s_progress_keeps_off_the_table_and_a_move_outlasts_leaving_it(page):
    play(page)
    engine = hold_request(page, "**/pyodide.asm.wasm")
    page.reload()
    action(page, "bid").click()
    box = page.get_by_role("progressbar").bounding_box()
    assert box["y"] + box["height"] < 5
    assert_accessible(page)
    go(page, "/")
    action(page, "resume").wait_for()
    engine().continue_()
    action(page, "resume").click()
    expect(page.locator(".table")).to_have_attribute("data-phase", "give")


def test_a_move_on_a_copy_that_is_behind_is_refused_and_the_true_table_is_shown(page):
    play(page)
    lead_as_bidder(page)
    later = page.context.new_page()
    page.evaluate(HIDE)
    start = come_back(later, page.url)
    card(later, "AH").click(position=EDGE)
    play_card(page, "AC")
    start()
    wait_for_turn(later)
    assert (hand(later), trick(later)) == (hand(page), {})
    assert own_moves(later)[3:] == ["AC"]
    expect(later.locator(".prompt [data-tone=turn]")).to_be_visible()


def test_a_shared_phone_comes_back_to_its_curtain_and_keeps_no_hand(page):
    table = call(page, "NewTable", kind="one_phone", name="Ola", others=["Jan", None])
    go(page, f"/table/{table['id']}")
    lift = page.locator("[data-action=show-cards]:not([aria-disabled])")
    lift.click()
    wait_for_turn(page)
    until_offered(page)
    [copy] = kept(page)
    assert [name for name in STRONG if f'"{name}"' in json.dumps(copy)] == []
    start = come_back(page)
    lift.click()
    assert not any(hand(page))
    start()
    card(page, "AH").wait_for()


def test_the_lesson_s_notes_come_back_with_its_table(page):
    go(page, "/learn/basics/deal")
    action(page, "lesson-begin").click()
    until_offered(page)
    come_back(page)
    action(page, "lesson-begin").click()
    expect(page.locator(".note [data-step=couple]")).to_be_visible()


def test_only_a_few_tables_are_kept_and_none_that_is_deleted_damaged_or_unsaved(page):
    tables = [call(page, "NewTable")["id"] for _ in range(4)]
    for table in tables:
        go(page, f"/table/{table}")
        wait_for_turn(page)
    assert [copy["id"] for copy in kept(page)] == tables[:0:-1]
    call(page, "DeleteGame", game=tables[2])
    assert [copy["id"] for copy in kept(page)] == [tables[3], tables[1]]
    until_offered(page)
    cards = hand(page)

    page.evaluate(f"""{KEPT} = {KEPT}.replace('"hand":["', '"hand":["X')""")
    engine = hold_request(page, "**/pyodide.asm.wasm")
    page.reload()
    expect(page.locator(".engine-strip.awaited")).to_be_visible()
    assert hand(page) == []
    engine().continue_()
    wait_for_turn(page)
    assert hand(page) == cards

    saved = kept(page)
    page.evaluate(
        """async () => {
            const {src} = document.querySelector("script[type=module]");
            (await import(new URL("device/transport.js", src))).engine.stopSaving();
        }"""
    )
    press(page, "bid")
    assert kept(page) == saved


def test_beside_a_server_the_table_comes_back_too(one_address):
    one_address.serve()
    page = one_address.phone()
    play(page)
    start = come_back(page, "/")
    action(page, "resume").click()
    action(page, "bid").click()
    expect(page.locator(".call[data-place=mine]")).to_contain_text("100")
    start()
    assert wait_for_turn(page) == "give"
