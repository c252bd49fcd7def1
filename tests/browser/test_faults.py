"""Faults that card tables are known for, most from a page that keeps its own copy of the game."""

import json
import logging
import re

import pytest
from playwright.sync_api import expect

from tests.browser.wire import Wire
from tools.harness.decks import STRONG, STRONG_OF_TWO, WEAK, Timid
from tools.harness.driver import (
    EDGE,
    READY,
    action,
    call,
    card,
    hand,
    hold_request,
    lead_as_bidder,
    part_with,
    play_card,
    play_deal,
    play_move,
    press,
    revision,
    start_game,
    stop_the_clock,
    totals,
    trick,
    wait_for_turn,
    wait_until,
)
from tysiac.language import translate

CARD = re.compile(r"(?<![\w-])(?:A|10|K|Q|J|9)[HDCS](?![\w-])")


def position(page):
    expect(action(page, "hint")).to_be_visible()
    parts = page.locator(".seat, .felt, .dock, .summary").all_inner_texts()
    return hand(page), trick(page), parts, page.locator("[data-new]").count()


def assert_survives_reload(page):
    before = position(page)
    page.reload()
    wait_for_turn(page)
    assert position(page) == before


@pytest.mark.usefixtures("strong")
def test_a_reload_shows_the_same_position_in_every_phase(visit):
    page = visit()
    start_game(page)
    assert_survives_reload(page)
    assert press(page, "bid") == "give"
    assert_survives_reload(page)
    assert part_with(page, "JD", "9C") == "contract"
    assert_survives_reload(page)
    press(page, "contract")
    play_card(page, "AC")
    play_card(page, "QH")
    assert trick(page) == {"left": "AD", "right": "9D"}
    assert_survives_reload(page)
    # The coach's verdict joins the summary when it likes, so it is kept from coming.
    page.route("**/coach/review/source.js", lambda _: None)
    play_deal(page)
    assert_survives_reload(page)


def test_a_reload_shows_the_same_position_in_the_phases_of_two_players(serve, visit):
    serve(decks=[STRONG_OF_TWO], bots=Timid)
    page = visit()
    start_game(page, players=2, dark_bid=True)
    for phase in ("auction", "take", "discard", "contract"):
        assert_survives_reload(page)
        assert play_move(page) == phase


@pytest.mark.usefixtures("strong")
def test_a_double_click_counts_once(visit):
    page = visit()
    wire = Wire(page)
    page.reload()

    def slow_double_click(target, **where):
        """The second click comes after the table has answered the first: the hardest case."""
        before = revision(page)
        target.hover(**where)
        page.mouse.down()
        page.mouse.up()
        wait_for_turn(page, before)
        page.mouse.down(click_count=2)
        page.mouse.up(click_count=2)

    action(page, "play").dblclick()
    wait_for_turn(page)
    assert len(call(page, "GetHome")["unfinished"]) == 1
    slow_double_click(action(page, "bid"))
    part_with(page, "JD", "9C")
    slow_double_click(action(page, "contract"))
    slow_double_click(card(page, "AC"), position={"x": 60, "y": 44})
    card(page, "AS").dblclick(position=EDGE)
    expect(page.locator(".hand .card")).to_have_count(6)
    wait_for_turn(page)
    assert wire.moves() == ["bid 100", "give JD 9C", "contract 100", "AC", "AS"]

    play_deal(page)
    made = len(wire.sent)
    slow_double_click(action(page, "next"))
    page.evaluate("fetch('/health')")
    assert [sent["type"] for sent in wire.sent[made:] if sent["type"] != "ping"] == ["next"]


@pytest.mark.usefixtures("strong")
def test_two_tabs_keep_one_game_and_the_stale_move_is_refused(visit):
    first = visit()
    start_game(first)
    lead_as_bidder(first)
    second = first.context.new_page()
    wire = Wire(second)
    second.goto(first.url)
    wait_for_turn(second)

    wire.hold()
    play_card(first, "AC")
    card(second, "AS").click(position=EDGE)
    (refusal,) = wait_until(second, lambda: wire.held("refused"))
    assert refusal["reason"] == "stale"
    wire.release()
    expect(second.locator(READY)).to_have_attribute("data-revision", revision(first))
    assert position(second) == position(first)
    assert "AS" in hand(second)

    before = revision(first)
    play_card(second, "AS")
    wait_for_turn(first, before)
    assert position(second) == position(first)


@pytest.mark.usefixtures("strong")
def test_a_tab_hidden_through_the_others_turns_is_current_on_return(visit):
    page = visit(settings={"speed": "slow"})
    stop_the_clock(page)
    action(page, "play").click()
    action(page, "bid").wait_for()
    page.clock.run_for(500)
    action(page, "bid").click()
    hide = """hidden => {
        Object.defineProperty(document, "hidden", {value: hidden, configurable: true});
        document.dispatchEvent(new Event("visibilitychange"));
    }"""
    page.evaluate(hide, True)
    # No timer runs meanwhile, as in a tab that the browser has put to sleep.
    expect(page.locator(".hand .card")).to_have_count(10)
    page.evaluate(hide, False)
    card(page, "JD").click(position=EDGE)
    expect(page.locator(".parting [data-card=JD]")).to_be_visible()


@pytest.mark.usefixtures("strong")
def test_winning_the_auction_while_the_deal_is_in_the_air_shows_ten_cards(visit):
    page = visit(settings={"speed": "fast"})
    page.context.new_cdp_session(page).send("Animation.setPlaybackRate", {"playbackRate": 0})
    action(page, "play").click()
    wait_for_turn(page)
    assert page.locator(".hand").evaluate("hand => hand.getAnimations({subtree: true}).length") >= 7
    before = revision(page)
    action(page, "bid").dispatch_event("click")
    assert wait_for_turn(page, before) == "give"
    page.evaluate("document.getAnimations().forEach(moving => moving.finish())")
    assert len(hand(page)) == 10
    for each in page.locator(".hand .card").all():
        expect(each).to_be_in_viewport(ratio=1)
        expect(each).to_have_css("opacity", "1")


@pytest.mark.needs_server
def test_the_table_resumes_after_a_dropped_connection_and_a_restart(strong, visit):
    page = visit()
    wire = Wire(page)
    start_game(page)
    lead_as_bidder(page)
    page.evaluate("window.sameVisit = true")
    before = position(page)

    wire.hold()
    wire.cut()
    expect(page.locator(".prompt")).to_contain_text("Reconnecting")
    wire.release()
    wait_for_turn(page)
    assert position(page) == before
    play_card(page, "AC")

    before = position(page)
    strong.stop()
    expect(page.locator(".prompt")).to_contain_text("Reconnecting")
    strong.start()
    wait_for_turn(page)
    assert position(page) == before
    play_card(page, "AS")
    assert page.evaluate("window.sameVisit")


WATCH_THE_PAGE = """() => new MutationObserver(() => {
    const copy = document.body.cloneNode(true);
    for (const drawing of copy.querySelectorAll("svg")) drawing.remove();
    const table = document.querySelector(".table:not(:empty)");
    if (table) (window.drawn ??= []).push([Number(table.dataset.revision), copy.outerHTML]);
}).observe(document.body, {subtree: true, childList: true, attributes: true})"""


@pytest.mark.needs_server
def test_nothing_sent_or_drawn_during_a_deal_holds_an_unseen_card_or_a_seed(serve, visit):
    serve(decks=[WEAK])
    page = visit()
    action(page, "play").wait_for()
    frames, answers = [], []

    def listen(text):
        frames.append(text)

    def copy(route):
        # Read on the way, as the browser need not keep a body for later.
        answer = route.fetch()
        answers.append(answer.text())
        route.fulfill(response=answer)

    page.on("websocket", lambda socket: socket.on("framereceived", listen))
    page.route("**/api/**", copy)
    page.evaluate(WATCH_THE_PAGE)
    action(page, "play").click()
    while wait_for_turn(page) != "play" or len(hand(page)) > 2:
        play_move(page)
    page.unroute_all(behavior="wait")

    table = page.url.rpartition("/")[2]  # Its random letters may spell any word.
    seen, seen_at = set(WEAK[:7]), {}
    for text in frames:
        message = json.loads(text)
        if message["type"] == "view":
            move = (message["last"] or {}).get("move", "")
            if message["game"]["phase"] == "give":
                seen |= set(WEAK[21:])
            # Of the gifts, the second goes to this seat; any other move is made in the open.
            seen |= set(CARD.findall(move.split()[-1] if move.startswith("give") else move))
            if move.startswith("marriage"):
                seen |= {rank + move[-1] for rank in "KQ"}
            seen_at[message["revision"]] = set(seen)
        assert set(CARD.findall(text)) <= seen
        assert "seed" not in text.replace(table, "")
    assert len(seen) < 24
    assert any(table in text for text in answers)
    for text in answers:
        assert set(CARD.findall(text)) <= set(WEAK[:7])
        assert "seed" not in text.replace(table, "")
    drawn = page.evaluate("window.drawn")
    assert len(drawn) > 20
    for number, html in drawn:
        unseen = set(WEAK) - seen_at[number]
        assert not unseen & set(CARD.findall(html))
        assert not [
            name for name in unseen if translate("en", f"cards.name.{name}") in html.lower()
        ]


@pytest.mark.usefixtures("strong")
def test_after_a_take_back_only_the_new_move_scores(visit):
    page = visit()
    start_game(page)
    press(page, "bid")
    part_with(page, "JD", "9C")
    action(page, "more").dblclick()
    expect(action(page, "contract")).to_have_text("Play 120")
    press(page, "contract")
    assert press(page, "take-back") == "contract"
    press(page, "contract")
    play_card(page, "AC")
    play_card(page, "QS")
    press(page, "take-back")
    expect(page.locator("[data-trumps=none]")).to_be_visible()
    expect(page.locator(".marriages .chip")).to_have_count(0)
    play_card(page, "QH")
    play_deal(page)
    assert totals(page)[0] == 100
    action(page, "scores").click()
    expect(page.locator(".sheet-foot")).to_contain_text("left out of your statistics")


class Raising:
    def choose(self, view):
        raise RuntimeError("a broken player")


class Cheating:
    def choose(self, view):
        return "bid 5"


@pytest.mark.needs_server
def test_a_broken_computer_player_is_logged_and_the_deal_goes_on(serve, visit, caplog):
    players = [Raising(), Cheating()]

    class Broken:
        def choose(self, view):
            return players[view.seat - 1].choose(view)

    serve(decks=[STRONG], bots=lambda *_: Broken())
    page = visit()
    start_game(page)
    play_deal(page)
    expect(page.locator(".summary .sums tbody")).to_have_count(3)
    logged = [record for record in caplog.records if record.levelno >= logging.ERROR]
    assert {record.args[0] for record in logged} == {1, 2}
    assert "a broken player" in caplog.text
    assert "bid" in caplog.text


@pytest.mark.usefixtures("strong")
def test_a_table_that_has_been_left_offers_nothing_while_the_next_screen_loads(visit):
    page = visit()
    start_game(page)
    page.route("**/learn/rules.js", lambda _: None)
    action(page, "menu").click()
    with page.expect_request("**/learn/rules.js"):
        action(page, "rules").click()

    bid = page.locator("[data-action=bid]")
    expect(bid).to_be_visible()
    assert not bid.evaluate("bid => (bid.focus(), bid.matches(':focus'))")
    assert page.locator(READY).count() == 0


@pytest.mark.usefixtures("strong")
def test_a_table_is_drawn_at_once_and_ready_only_when_its_add_ons_have_come(visit):
    page = visit()
    held = hold_request(page, "**/coach/table/addon.js")
    action(page, "play").click()
    expect(action(page, "bid")).to_be_visible()
    route = held()
    assert page.locator(READY).count() == 0

    route.continue_()
    wait_for_turn(page)
    assert action(page, "hint").count() == 1
