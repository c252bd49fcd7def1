"""Today's five, a challenge and puzzles, as a player meets them."""

import pytest
from playwright.sync_api import expect

from tests.app.practice.test_released import CHALLENGE, SAVED
from tests.browser.checks import PHONE, assert_accessible, assert_fits
from tools.harness.driver import EDGE, action, call, card, play_deal, wait_for_turn
from tysiac import Move
from tysiac.moves import Kind
from tysiac.practice.puzzles import shipped

SMALLEST = (320, 568)


def first_puzzle(kind):
    """One whose answer and tempting move are both of a kind, and fit no other move."""
    for number, puzzle in shipped().items():
        moves = [Move.parse(move) for move in (puzzle.accepted.split(",")[0], puzzle.tempting)]
        if {move.kind for move in moves} == {kind} and puzzle.position().trick:
            return number, *moves
    raise LookupError(kind)


@pytest.mark.both_hosts
def test_a_deal_of_a_five_is_played_compared_and_reviewed(visit):
    page = visit("/daily?day=2026-06-01&preset=polish", SMALLEST, language="uk")
    action(page, "play-five").click()
    wait_for_turn(page)
    expect(action(page, "take-back")).to_have_count(0)
    play_deal(page)
    expect(page.locator(".summary-kicker")).to_have_text("Роздача 1 із 5")
    expect(page.locator(".five-row")).not_to_contain_text("…")
    assert_fits(page)
    action(page, "five").click()
    expect(page.locator(".five-parting")).to_contain_text("тут шляхи розійшлися")
    expect(action(page, "play-five")).to_be_in_viewport()
    expect(page.locator("[aria-current=date]")).to_have_attribute("data-state", "begun")
    assert_fits(page)
    assert_accessible(page)
    action(page, "review-1").click()
    expect(page.locator(".move[aria-current=step]")).to_have_count(1)
    action(page, "back").click()
    expect(action(page, "play-five")).to_have_text("Грати роздачу 2 з 5")


def test_a_finished_five_is_shared_and_a_challenge_is_sent_and_opened(visit):
    page = visit("/history", PHONE)
    page.set_input_files("[data-field=saved-games]", SAVED)
    expect(page.locator(".saves-outcome")).to_contain_text("Завантажено")  # The file's language.
    call(page, "ChangeSettings", changes={"language": "en"})
    page.goto("/daily?day=2026-12-31")
    expect(page.locator(".five-lost")).to_contain_text("By the coach’s reckoning")
    expect(page.locator(".five-onward .rating-figure")).to_be_visible()
    assert_fits(page)
    action(page, "review-2").click()
    expect(page.locator("h1")).to_have_text("Deal 2 of 5")
    action(page, "back").click()
    action(page, "share").click()
    page.get_by_label("Your name").fill("Ola")
    page.get_by_role("button", name="Go on").click()
    heading, squares, _, link = page.locator("dialog textarea").input_value().splitlines()
    assert (heading, len(squares)) == ("Tysiąc · December 31, 2026 · Polish", 5)
    assert "/daily/" in link
    action(page, "close").click()

    action(page, "challenge").click()
    page.get_by_text("Paste it here").click()
    page.get_by_label("Link").fill(f"https://cards.example/challenge/{CHALLENGE[:-9]}")
    page.get_by_role("button", name="Open the link").click()
    expect(page.locator(".challenge-paste [role=alert]")).to_contain_text("damaged or cut short")
    page.locator(".practice-list a").click()
    page.get_by_label("Your name").fill("<i>Ola</i>")
    action(page, "submit").click()
    friend = visit(page.locator("dialog input").input_value(), PHONE)
    expect(friend.locator(".five-target")).to_contain_text("(<i>Ola</i>)")
    assert_fits(friend)
    assert_accessible(friend)


def test_a_screen_left_open_overnight_shows_the_new_day(visit):
    page = visit("/daily")
    page.clock.set_fixed_time("2026-06-01T23:00")
    page.reload()
    expect(page.locator(".practice > h2")).to_have_text("June 1, 2026")
    page.clock.set_fixed_time("2026-06-02T08:00")
    page.evaluate("dispatchEvent(new Event('focus'))")
    expect(page.locator(".practice > h2")).to_have_text("June 2, 2026")


def test_a_five_opened_before_midnight_and_begun_after_it_counts(visit):
    page = visit("/daily")
    page.clock.set_fixed_time("2026-06-01T23:59")
    page.reload()
    expect(page.locator(".practice > h2")).to_have_text("June 1, 2026")
    page.clock.set_fixed_time("2026-06-02T00:01")
    action(page, "play-five").click()
    wait_for_turn(page)
    (day,) = call(page, "GetCalendar", today="2026-06-02")["days"]
    assert (day["day"], day["on_its_day"]) == ("2026-06-01", True)


def test_a_wrong_date_on_the_device_is_named_and_spoils_no_link(visit):
    page = visit("/daily")
    page.clock.set_fixed_time("2001-01-01T12:00")
    page.reload()
    expect(page.locator("main [role=alert]")).to_contain_text(
        "device’s date is set to January 1, 2001"
    )
    page.goto("/daily?day=2026-06-01")
    expect(action(page, "play-five")).to_be_visible()


@pytest.mark.both_hosts
def test_a_puzzle_is_missed_explained_and_followed_by_another(visit):
    number, answer, tempting = first_puzzle(Kind.CARD)
    page = visit(f"/puzzles/{number}", PHONE, language="pl")
    action(page, "so-far").click()
    moves = len(shipped()[number].position().history)
    expect(page.locator("dialog .move")).to_have_count(moves)
    action(page, "close").click()
    card(page, str(tempting)).click(position=EDGE)
    action(page, str(tempting)).click()
    expect(page.locator(".retry-missed")).to_contain_text("to nie jest rozwiązanie")
    expect(card(page, str(answer)).locator(".grade-best")).to_be_visible()
    expect(action(page, "show-me")).to_be_visible()
    expect(page.locator(".advice-best")).to_have_count(1)
    expect(page.locator(".advice")).to_be_hidden()
    action(page, "figures").click()
    expect(page.locator(".advice")).to_be_visible()
    assert_fits(page)
    assert_accessible(page)
    action(page, "show-me").click()
    expect(action(page, "line-1")).to_be_visible()
    action(page, "close").click()
    action(page, "next-puzzle").click()
    expect(action(page, "give-up")).to_be_visible()
    expect(page.locator("h1")).not_to_have_text(f"Zadanie {number}")
