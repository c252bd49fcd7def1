"""The site and a server at one address: friends there, all else on the device, and one list."""

import pytest
from playwright.sync_api import expect

from tests.browser.checks import assert_accessible, assert_fits
from tests.browser.one_address import ENGINE, INSTALLED, expect_games, go, history_link, table_id
from tests.browser.party import PATIENT, Party, host
from tests.browser.test_friends import DECKS, play_on
from tests.browser.test_pad import start_pad
from tools.harness.driver import (
    action,
    call,
    hand,
    lead_as_bidder,
    play_deal,
    press,
    totals,
    wait_for_turn,
)
from tysiac.language import translate

NO_CONNECTION = translate("en", "device.with_server.app.offline")
NEEDS_ONE = translate("en", "home.offline")
# So that nothing can get by on giving up a request.
NO_DEADLINES = """{
    const set = setTimeout;
    setTimeout = (work, ms, ...more) => (ms >= 3000 ? 0 : set(work, ms, ...more));
}"""
MESSENGER = "Mozilla/5.0 (Linux; Android 14; wv)"


@pytest.mark.usefixtures("kernels")
def test_a_guest_plays_without_the_engine_and_the_host_reviews_the_game_offline(one_address):
    server = one_address.serve(decks=DECKS, scores=(840, 0, 0), timing=PATIENT)

    def visit(address, *_):
        if "/join/" in address:
            return one_address.phone(address, engine=False, user_agent=MESSENGER)
        return one_address.phone(address, installs=True)

    party = Party(visit, server, 3, "hints")
    ola, jan, ira = party.pages
    game = table_id(ola)
    party.play("bid 100")
    action(party.ready(1), "hint").click()
    expect(action(jan, "more-advice")).to_be_visible()
    jan.reload()
    play_on(party)
    # The download has begun by now, and shows nothing.
    expect(ira.locator(".engine-strip")).to_be_attached()
    expect(ira.locator(".engine-strip")).to_be_hidden()
    action(jan, "review").click()
    expect(jan.locator(".engine-strip")).to_be_hidden()
    expect(jan.locator("a[href*='deal=1']").first).to_be_visible()
    go(jan, f"/review/{game}?deal=1")
    expect(jan.locator(".deal-review[data-graded]")).to_be_visible()
    go(jan, f"/table/{game}")

    for page in party.pages:
        action(page, "result").click()
        action(page, "again").click()
    for page in party.pages:
        expect(page.locator(".hand .card")).to_have_count(7)
    assert len({game, *map(table_id, party.pages)}) == 2

    seat = call(ira, "MakeSeatLink", table=table_id(ira), seat=2)["url"]
    other = one_address.phone(seat, engine=False)
    action(other, "submit").click()
    expect(other.locator(".hand .card")).to_have_count(7)

    go(ola, "/history")
    expect_games(ola, "unfinished", "won")
    ola.wait_for_function(INSTALLED)
    server.stop()
    ola.context.set_offline(True)
    ola.goto("/history")
    expect_games(ola, "unfinished", "won")
    rematch, won = (ola.locator(f"[data-state={state}]") for state in ("unfinished", "won"))
    expect(rematch).to_contain_text(NEEDS_ONE)
    expect(won).to_contain_text("With friends")
    expect(won).not_to_contain_text(NEEDS_ONE)
    ola.goto(f"/review/{game}?deal=1")
    expect(ola.locator(".deal-review[data-graded]")).to_be_visible()


def test_without_a_connection_friends_say_so_and_everything_else_works(one_address):
    server = one_address.serve()
    page = one_address.phone(installs=True)
    action(page, "family").click()
    action(page, "friends").click()
    host(page)
    invitation = page.locator(".friends-link input").input_value()
    action(page, "start").click()
    wait_for_turn(page)
    cards = hand(page)
    page.wait_for_function(INSTALLED)
    assert page.goto("/health").json()  # The service worker leaves the server its own paths.

    server.stop()
    page.context.set_offline(True)
    page.goto(invitation)
    expect(page.locator("main")).to_contain_text(NO_CONNECTION)
    page.get_by_role("link", name="First screen").click()
    expect(action(page, "resume")).to_contain_text(NEEDS_ONE)
    assert_fits(page)
    action(page, "family").click()
    expect(action(page, "friends")).to_contain_text(NEEDS_ONE)
    action(page, "friends").click()
    expect(page.locator(".friends > [role=status]")).to_have_text(NO_CONNECTION)
    host(page)
    expect(page.locator("[role=alert]")).to_have_text(NO_CONNECTION)
    go(page, "/")
    action(page, "play").click()
    lead_as_bidder(page)
    solo = table_id(page)
    go(page, "/history")
    expect_games(page, "unfinished", "unfinished")
    page.get_by_role("link", name="Go on").last.click()
    expect(page.locator("main")).to_contain_text(NO_CONNECTION)
    assert_accessible(page)

    server.start()
    page.context.set_offline(False)
    action(page, "again").click()
    wait_for_turn(page)
    assert hand(page) == cards
    go(page, "/history")
    page.locator(f"li:not([data-game='{solo}']) [data-action=delete]").click()
    action(page, "yes").click()
    expect_games(page, "unfinished")
    asked = page.request.post("/api/GetHome", data={})
    assert asked.json()["unfinished"] == []


def test_a_connection_that_hangs_holds_up_no_game_against_the_computer(one_address):
    one_address.serve()
    page = one_address.phone()
    action(page, "play").click()
    wait_for_turn(page)
    page.goto("about:blank")
    asked, sockets = [], []
    page.context.route("**/api/**", lambda route: asked.append(route.request.url))
    page.on("websocket", lambda socket: sockets.append(socket.url))
    page.add_init_script(NO_DEADLINES)
    page.goto("/")
    action(page, "resume").click()
    page.reload()
    lead_as_bidder(page)
    play_deal(page)
    assert totals(page)[0] == 100
    action(page, "review").click()
    expect(page.locator(".deal-review[data-graded]")).to_be_visible()
    go(page, "/history")
    expect_games(page, "unfinished")
    assert ({url.rpartition("/")[2] for url in asked}, sockets) == ({"GetHome"}, [])


@pytest.mark.usefixtures("kernels")
def test_a_player_loses_nothing_when_their_server_starts_to_serve_the_site(one_address):
    one_address.serve(site=False)
    page = one_address.phone("/pad")
    start_pad(page)
    pad = table_id(page)
    go(page, "/")
    action(page, "play").click()
    lead_as_bidder(page)
    play_deal(page)
    press(page, "next")
    game, cards = table_id(page), hand(page)
    call(page, "ChangeSettings", changes={"language": "pl", "fourColour": True})
    go(page, "/history")
    link = history_link(page)
    page.evaluate("localStorage.clear()")
    page.goto("about:blank")

    one_address.restart(site=True)
    page.context.route(ENGINE, lambda _route: None)
    page.goto("/")
    expect(action(page, "resume")).to_contain_text(translate("pl", "home.resume"))
    expect(page.locator("html[data-four-colour]")).to_be_attached()
    action(page, "resume").click()
    wait_for_turn(page)
    assert hand(page) == cards
    page.goto(f"/review/{game}?deal=1")
    expect(page.locator(".deal-review[data-graded]")).to_be_visible()
    page.goto(f"/pad/{pad}")
    expect(page.locator("main")).to_contain_text("Zosia")

    page.context.unroute(ENGINE)
    page.goto("/pad")
    expect(page.locator(".pad-list li")).to_have_count(1)
    go(page, "/history")
    expect_games(page, "unfinished")
    page.goto(f"/table/{game}")  # The device has a copy by now, without the deal in play.
    wait_for_turn(page)
    assert hand(page) == cards
    assert call(page, "GetSettings")["language"] == "pl"

    other = one_address.phone(link)
    action(other, "adopt").click()
    expect_games(other, "unfinished")
    expect(other.locator("h1")).to_have_text(translate("pl", "history.title"))
    other.get_by_role("link", name=translate("pl", "history.resume")).click()
    wait_for_turn(other)
    assert hand(other) == cards
