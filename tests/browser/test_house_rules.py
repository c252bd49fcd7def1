"""What the house rules add to the table."""

import pytest
from playwright.sync_api import expect

from tools.harness.decks import STRONG, STRONG_OF_TWO, WEAK, Conceding, Timid
from tools.harness.driver import (
    action,
    deck,
    hand,
    lead_as_bidder,
    part_with,
    play_card,
    play_deal,
    play_move,
    press,
    start_game,
    totals,
)


def seat(page, number):
    return page.locator(f".seat[data-seat='{number}']")


def remarks(page):
    action(page, "scores").click()
    page.wait_for_selector("dialog[open]:not([aria-busy])")
    text = page.locator(".score-remarks p").all_inner_texts()
    page.keyboard.press("Escape")
    return [line.strip() for line in text]


@pytest.mark.both_hosts
def test_two_players_choose_a_musik_discard_and_play_ten_tricks(serve, visit):
    serve(decks=[STRONG_OF_TWO], bots=Timid)
    page = visit()
    start_game(page, players=2)
    assert len(hand(page)) == 10
    assert press(page, "bid") == "take"
    expect(page.locator(".musik")).to_have_count(2)
    page.locator(".musik").first.click()
    expect(page.locator(".hand .card")).to_have_count(12)
    part_with(page, "9S", "QS")
    press(page, "contract")
    assert len(hand(page)) == 10
    expect(page.get_by_role("img", name="The other musik")).to_be_visible()
    play_deal(page)
    expect(page.locator(".summary h2")).to_have_text("You made 100!")
    action(page, "hands").click()
    expect(page.locator("dialog [data-card]")).to_have_count(24)


def test_with_four_the_dealer_sits_out_and_scores_the_musik(serve, visit):
    serve(decks=[STRONG, deck(*WEAK[:21])], bots=Timid)
    page = visit()
    start_game(page, players=4)
    expect(seat(page, 3)).to_contain_text("sits out")
    play_deal(page)
    assert totals(page)[3] == 50
    expect(page.locator(".summary [data-seat='3']")).to_contain_text("sitting out")

    page.evaluate("""new MutationObserver(() => {
        window.held = (window.held ?? 0) + document.querySelectorAll(".hand .card").length;
    }).observe(document.body, {subtree: true, childList: true})""")
    assert press(page, "next") == "over"
    expect(seat(page, 0)).to_contain_text("sits out")
    assert page.evaluate("window.held") == 0


def test_the_first_bomba_is_free_and_the_second_states_its_cost(serve, visit):
    serve(bots=Conceding, decks=[STRONG_OF_TWO] * 3)
    page = visit()
    start_game(page, "polish", players=2)
    for cost, after in (("costs nothing", [0, 0]), ("you 0, others +60", [0, 60])):
        press(page, "bid")
        press(page, "take-1")
        expect(action(page, "concede")).to_contain_text(cost)
        action(page, "concede").click()
        action(page, "cancel").click()
        action(page, "concede").click()
        assert press(page, "yes") == "over"
        assert totals(page) == after
        if after == [0, 0]:
            expect(seat(page, 0).get_by_role("img", name="1 bomba used")).to_be_visible()
            press(page, "next")
            assert press(page, "pass") == "over"
            press(page, "next")
    assert remarks(page)[:2] == ["You: Bomba", "Zofia: Bomba"]


def test_the_barrel_counts_attempts_and_the_sheet_explains_the_fall(serve, visit):
    serve(decks=[STRONG], bots=Timid, scores=(0, 880, 0))
    page = visit()
    start_game(page, "russian", barrel_attempts=1)
    expect(seat(page, 1).get_by_role("img", name="On the barrel: 1 attempt left")).to_be_visible()
    seat(page, 1).get_by_role("button").click()
    expect(page.locator("dialog")).to_contain_text("this total is frozen")
    page.keyboard.press("Escape")
    lead_as_bidder(page)
    play_card(page, "AC")
    play_card(page, "QH")
    play_deal(page)
    assert totals(page) == [100, 760, 0]
    expect(seat(page, 1).locator("[data-tag=barrel]")).to_have_count(0)
    expect(seat(page, 2).get_by_text("1 bolt")).to_be_visible()
    for cause in ("frozen", "fell", "bolt"):
        expect(page.locator(f".summary [data-cause={cause}]")).to_be_visible()
    frozen, fell, bolt = remarks(page)
    assert frozen.startswith("Zofia: In the last stretch")
    assert fell == "Zofia: No attempts left: off the barrel \N{MINUS SIGN}120"
    assert bolt.startswith("Marek: No trick")


def test_a_dark_bid_is_made_unseen_and_scores_double(serve, visit):
    serve(decks=[STRONG], bots=Timid)
    page = visit()
    start_game(page, dark_bid=True)
    expect(page.locator("[data-card]")).to_have_count(0)
    assert press(page, "dark") == "give"
    expect(page.locator(".corner-contract")).to_contain_text("Dark \N{MULTIPLICATION SIGN}2")
    part_with(page, "JD", "9C")
    press(page, "contract")
    play_card(page, "AC")
    play_card(page, "QH")
    play_deal(page)
    assert totals(page)[0] == 240
    assert remarks(page) == ["You: Doubled for the dark bid +120"]


def test_a_golden_deal_has_no_auction_and_says_so(serve, visit):
    serve(decks=[STRONG], bots=Timid)
    page = visit()
    start_game(page, golden_round=True)
    expect(page.locator(".corner-contract")).to_contain_text("Golden")
    assert play_move(page) == "contract"
    expect(action(page, "contract")).to_have_text("Play 120")


def test_four_nines_and_a_poor_musik_offer_a_redeal(serve, visit):
    nines = deck("9H 9D 9C 9S JH JD JC")
    poor = deck("AH 10H KH QH AD 10D KD", "QD JD AC 10C KC QC JC", "AS 10S KS QS JS JH 9H")
    serve(decks=[nines, poor], bots=Timid)
    page = visit()
    start_game(page, poor_musik=5)
    assert press(page, "redeal") == "over"
    press(page, "next")
    expect(action(page, "redeal")).to_have_count(0)
    press(page, "bid")
    expect(action(page, "redeal")).to_contain_text("a poor musik")
    assert press(page, "redeal") == "over"
    assert totals(page) == [0, 0, 0]
    expect(seat(page, 2).get_by_text("Dealer")).to_be_visible()
