"""What the table's labels and a deal's arithmetic say."""

from playwright.sync_api import expect

from tests.browser.checks import PHONE
from tools.harness.decks import STRONG, Conceding, Timid
from tools.harness.driver import (
    action,
    lead_as_bidder,
    play_card,
    play_deal,
    press,
    start_game,
    trick,
)
from tysiac import Rules
from tysiac.cards import Card
from tysiac.scoring import Outcome, Standing, settle, sitter_points

MUSIKS = {
    ("aces", "AS JD 9C"): "1 ace, 50",
    ("aces", "AS AD 10C"): "2 aces, 100",
    ("aces", "10S JD 9C"): "no ace or marriage",
    ("aces", "KH QH 9C"): "a marriage, 100",
    ("aces", "KS QS AC"): "1 ace, 50 + marriage 40 = 90",
    ("points", "AS JD 9C"): "13 points, rounded to 15",
    ("points", "KD QD 9C"): "7 points + marriage 80 = 87, rounded to 85",
    ("aces_40", "AS KH QH"): "1 ace, 40 + marriage 100 = 140",
    ("cards", "AS KH QH"): "18 points, rounded to 20",
}


def sitters_row(sitter_scores, musik):
    rules = Rules(players=4, sitter_scores=sitter_scores, rounding=5)
    cards, marriage = sitter_points(rules, [Card.parse(name) for name in musik.split()])
    taken = {"cards": (100, 10, 10, cards), "marriages": (0, 0, 0, marriage)}
    outcome = Outcome(bidder=0, contract=100, tricks=(6, 1, 1, 0), sitter=3, **taken)
    lines = settle(rules, [Standing()] * 4, outcome).lines
    events = [{"events": [event._asdict() for event in line.events]} for line in lines]
    return {**taken, "sitter": 3, "lines": events}, rules.options()


def test_the_dealer_who_sits_out_is_told_what_the_musik_held(visit):
    page = visit()
    action(page, "play").wait_for()
    texts = page.evaluate(
        """async rows => {
            const {takenText} = await import("/static/table/panels/arithmetic.js");
            return rows.map(([row, rules]) => takenText(row, 3, rules));
        }""",
        [sitters_row(*case) for case in MUSIKS],
    )
    assert texts == [f"The musik, for sitting out: {held}" for held in MUSIKS.values()]


def test_a_deal_names_its_cards_and_columns_and_shows_no_loss_that_was_none(serve, visit):
    serve(decks=[STRONG], bots=Timid, scores=(800, 880, 0))
    page = visit(size=PHONE)
    start_game(page, "russian", barrel_knock_off=False)
    lead_as_bidder(page)
    expect(page.locator(".tag")).to_have_text(["Barrel 1/3", "Dealer", "Bidder"])
    play_card(page, "AC")
    play_card(page, "QH")
    assert list(trick(page)) == ["left", "right"]
    expect(page.locator(".spot .caption:visible")).to_have_text(["Zofia", "Marek"])

    play_deal(page)
    summary = page.locator(".summary")
    expect(summary.get_by_role("columnheader")).to_have_text(["Player", "This deal", "Total"])
    expect(summary.locator("[data-cause=held]")).to_contain_text("(20 not counted)")
    expect(summary.locator("[data-cause=frozen]")).to_contain_text("not counted")
    expect(summary.locator(".loss")).to_have_count(0)


def test_a_bomba_is_told_and_counted_in_words(serve, visit):
    serve(decks=[STRONG], dealer=0, bots=Conceding)
    page = visit(size=PHONE, language="pl")
    start_game(page, "polish")
    assert press(page, "pass") == "over"
    expect(page.locator(".summary h2")).to_have_text("Zofia rzuca bombę przy 100")
    press(page, "next")
    expect(page.locator("[data-tag=bombs]:visible")).to_have_text("1 bomba")
