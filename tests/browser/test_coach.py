"""The hint, the tutor, the review and trying again, on a desktop and on a phone."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.checks import DESKTOP, PHONE, assert_accessible, assert_fits
from tests.browser.driver import (
    EDGE,
    action,
    card,
    deck,
    hand,
    part_with,
    play_deal,
    press,
    revision,
    start_game,
    wait_for_turn,
)
from tysiac.bots.warmup import warm_up

CARDS = deck("AH 10H KH QH AC 9D 9S", "JH KD JD KC JC KS 10S", "9H QD 10D QC 9C QS AS", "AD 10C JS")
SCREENS = pytest.mark.parametrize(("size", "language"), [(DESKTOP, "en"), (PHONE, "uk")])


@pytest.fixture(scope="module", autouse=True)
def kernels():
    warm_up()


@pytest.fixture
def sit(serve, visit):
    """Sit down as bidder, with ten cards of which two must be given."""

    def start(size, language, **options):
        serve(decks=[CARDS])
        page = visit(size=size, language=language, **options)
        start_game(page)
        assert press(page, "bid") == "give"
        return page

    return start


def board_card(page, name):
    return page.locator(f".board [data-card='{name}']")


def give_away_the_marriage(page):
    for name in ("KH", "QH"):
        card(page, name).click(position=EDGE)
    action(page, "give").click()


def check(page):
    assert_fits(page)
    assert_accessible(page)


@SCREENS
def test_a_hint_shows_moves_and_reasons_and_leaves_with_the_turn(sit, size, language):
    page = sit(size, language)
    action(page, "hint").click()
    rows = page.locator(".note .hints li")
    expect(rows).to_have_count(3)
    expect(rows.first).to_contain_text("%")
    expect(rows.first).to_contain_text({"en": "heart marriage", "uk": "мар’яж"}[language])
    assert page.locator(".note-body").evaluate("body => body.scrollWidth <= body.clientWidth")
    check(page)
    part_with(page, *rows.first.get_attribute("data-move").split()[1:])
    expect(page.locator(".note")).to_be_hidden()


def test_a_small_phone_shows_a_whole_hint(sit):
    page = sit((375, 667), "uk")
    for move in (lambda: part_with(page, "JS", "9S"), lambda: press(page, "contract")):
        action(page, "hint").click()
        expect(page.locator(".note .hints li")).to_have_count(3)
        assert page.locator(".note-body").evaluate("body => body.scrollHeight <= body.clientHeight")
        move()


@SCREENS
def test_the_tutor_stops_a_blunder_before_anyone_replies(sit, size, language):
    page = sit(size, language, settings={"tutor": True})
    before = revision(page)
    give_away_the_marriage(page)
    expect(page.locator(".tutor .grade-blunder")).to_be_visible()
    check(page)
    action(page, "think").click()
    expect(page.locator(".note")).to_be_hidden()
    action(page, "give").click()
    action(page, "show").click()
    expect(page.locator(".note .hints li").first).to_be_visible()
    page.reload()
    assert (wait_for_turn(page), revision(page), len(hand(page))) == ("give", before, 10)
    give_away_the_marriage(page)
    assert press(page, "keep") == "contract"
    assert "KH" not in hand(page)
    assert press(page, "contract") == "play"


@SCREENS
def test_a_deal_is_reviewed_tried_again_and_replayed(sit, size, language):
    page = sit(size, language)
    part_with(page, "KH", "QH")
    play_deal(page)
    action(page, "review").click()
    action(page, "first-mistake").click()
    expect(action(page, "retry")).to_be_visible()
    page.locator(".move[data-grade=blunder]").first.click()
    expect(page.locator(".verdict-head.grade-blunder")).to_be_visible()
    best = page.locator(".verdict .advice tbody").first.get_attribute("data-move").split()[1:]
    expect(board_card(page, "KD")).to_be_visible()
    check(page)
    action(page, "open-cards").click()
    expect(board_card(page, "KD")).to_have_count(0)
    action(page, "open-cards").click()

    action(page, "retry").click()
    expect(page.locator(".board [data-card]")).to_have_count(10)
    check(page)
    for name in ("AH", "KH"):
        board_card(page, name).click(position=EDGE)
    expect(page.locator(".retry-missed")).to_be_visible()
    for name in best:
        board_card(page, name).click(position=EDGE)
    expect(page.locator(".retry-solved")).to_be_visible()
    action(page, "leave").click()

    page.locator(".move.leads").first.click()
    page.locator(".hindsight summary").click()
    expect(page.locator(".hindsight-line .move-chips")).to_have_count(24)
    check(page)

    action(page, "replay").click()
    assert wait_for_turn(page) == "auction"
    assert set(hand(page)) == set(CARDS[:7])
    if size == DESKTOP:
        play_deal(page)
        action(page, "back-to-review").click()
    else:
        page.go_back()
    action(page, "game").click()
    expect(page.locator(".costliest li").first).to_be_visible()
    expect(page.locator(".deal-list li")).to_have_count(1)
    expect(page.locator(".overview .chart")).to_have_count(2)
    check(page)


def test_a_review_and_a_retry_by_keyboard_survive_a_reload(sit):
    page = sit(DESKTOP, "en")
    part_with(page, "9D", "9S")
    press(page, "contract")
    play_deal(page)
    action(page, "review").click()
    expect(page.locator(".deal-review[data-graded]")).to_be_visible()
    for _ in range(5):
        page.keyboard.press("ArrowRight")
    expect(page.locator(".announcements")).to_contain_text("Contract 100")
    page.reload()
    expect(page.locator(".move[aria-current]")).to_contain_text("Contract 100")
    best = page.locator(".verdict .advice tbody").first.get_attribute("data-move")
    action(page, "retry").press("Enter")
    page.keyboard.press("Tab")
    page.keyboard.type(best.capitalize())
    page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    expect(page.locator(".retry-solved")).to_be_focused()
    action(page, "leave").press("Enter")
    page.keyboard.press("End")
    expect(page.locator(".board-hand .board-card")).to_have_count(0)
    expect(page).to_have_url(re.compile(r"deal=1&move=29$"))
