"""The table says what a house rule costs, allows and forbids."""

import pytest
from playwright.sync_api import expect

from tests.browser.checks import UPRIGHT, assert_fits
from tools.harness.decks import STRONG, WEAK, Timid
from tools.harness.driver import action, deck, part_with, press, start_game, stop_the_clock, totals

SMALL = (360, 640)


@pytest.mark.both_hosts
def test_a_bomba_in_place_of_the_contract_states_all_that_it_costs(serve, visit):
    serve(decks=[STRONG], bots=Timid, scores=(880, 0, 0))
    page = visit(size=SMALL)
    start_game(page, "ukrainian", concede_after_gifts=True, concede_on_barrel=True, concede_limit=1)
    press(page, "bid")
    part_with(page, "JD", "9C")
    expect(action(page, "concede")).to_contain_text("you 0, others +60")
    assert_fits(page)
    action(page, "concede").click()
    for words in ("One barrel attempt used", "fined 120", "the last time"):
        expect(page.locator("dialog")).to_contain_text(words)
    assert press(page, "yes") == "over"
    expect(page.locator(".summary h2")).to_have_text("You threw a bomba at 100")
    assert totals(page) == [880, 60, 60]


def test_a_redeal_a_silenced_hand_and_a_barred_concession_give_their_reasons(serve, visit):
    serve(decks=[deck("JH JD JC JS"), WEAK], bots=Timid, scores=(-120, 0, 0))
    page = visit(size=SMALL)
    start_game(page, four_jacks=True, silence=True)
    expect(page.locator("[data-tag=silenced]")).to_have_text(["No bids"])
    action(page, "more").click(force=True)
    expect(page.locator(".prompt")).to_contain_text("you may only open with 100")
    expect(action(page, "redeal")).to_contain_text("four jacks")
    press(page, "redeal")
    expect(page.locator(".summary")).to_contain_text("The reason: four jacks.")

    start_game(page, "polish", golden_round=True)
    action(page, "why-not-concede").click(force=True)
    expect(page.locator(".prompt")).to_have_text("A golden deal has no conceding or redeal.")


def test_a_held_button_runs_through_the_bids_and_a_tap_makes_one_step(serve, visit):
    serve(decks=[WEAK], bots=Timid)
    page = visit(size=SMALL)
    start_game(page, bid_limit="none")
    action(page, "more").hover()
    page.mouse.down()
    expect(page.locator(".prompt")).to_have_text("400 is the top.")
    page.mouse.up()
    action(page, "less").click()
    expect(action(page, "bid")).to_have_text("Bid 390")


def test_a_held_enter_runs_through_the_bids_no_faster_than_a_finger(serve, visit):
    serve(decks=[WEAK], bots=Timid)
    page = visit()
    start_game(page, bid_limit="none")
    stop_the_clock(page)
    action(page, "more").focus()
    # Until the key is let go, each further `down` is the keyboard's own repeat.
    for _ in range(3):
        page.keyboard.down("Enter")
        page.keyboard.down("Enter")
        page.clock.run_for(200)
    page.keyboard.up("Enter")
    expect(action(page, "bid")).to_have_text("Bid 140")
    page.keyboard.press("Enter")
    expect(action(page, "bid")).to_have_text("Bid 150")


def test_the_reasons_for_a_closed_way_out_fit_the_smallest_phone(serve, visit):
    nines = deck("AH 10H KH QH AD 10D KD", "QD JD AC 10C KC QC JC", "JH 9H AS 10S KS QS JS")
    serve(decks=[nines], bots=Timid, scores=(880, -150, 0))
    page = visit(size=UPRIGHT[0], language="uk")
    start_game(page, "ukrainian", musik_two_nines=True, musik_redeal_at_100=True, silence=True)
    action(page, "more").click()
    press(page, "bid")
    for move, words in (("redeal", "взято за 100"), ("concede", "На бочці")):
        expect(action(page, f"why-not-{move}")).to_be_disabled()
        action(page, f"why-not-{move}").click(force=True)
        expect(page.locator(".prompt")).to_contain_text(words)
        assert_fits(page)


def test_a_dealer_who_sits_out_has_room_for_a_label_on_the_smallest_phone(serve, visit):
    serve(bots=Timid, scores=(-500,) * 4)
    page = visit(size=UPRIGHT[0], language="ru")
    start_game(page, players=4, silence=True)
    expect(page.locator("[data-tag=silenced]")).to_have_count(4)
    assert_fits(page)
