"""The hint, its example, the tutor, the review and trying again, on a desktop and on a phone."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.checks import DESKTOP, PHONE, assert_accessible, assert_fits
from tests.browser.test_layout import BOXES, FRAME
from tools.harness.driver import (
    EDGE,
    action,
    call,
    card,
    deck,
    hand,
    hold_request,
    part_with,
    play_card,
    play_deal,
    press,
    revision,
    settle,
    start_game,
    stop_the_clock,
    wait_for_turn,
    wait_until,
)
from tools.harness.stored import ENDLESS, store_game
from tysiac.app import browsers
from tysiac.server.warming import Warming

pytestmark = pytest.mark.usefixtures("kernels")

CARDS = deck("AH 10H KH QH AC 9D 9S", "JH KD JD KC JC KS 10S", "9H QD 10D QC 9C QS AS", "AD 10C JS")
SCREENS = pytest.mark.parametrize(("size", "language"), [(DESKTOP, "en"), (PHONE, "uk")])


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
    return page.locator(f":is(.hand, .fan) [data-card='{name}']")


def give_away_the_marriage(page):
    for name in ("KH", "QH"):
        card(page, name).click(position=EDGE)
    action(page, "give").click()


def check(page):
    assert_fits(page)
    assert_accessible(page)


def whole_advice(page, size):
    """Beside a wide table it is in sight. On a phone it is one tap away."""
    if size == DESKTOP:
        return page.locator(".note .explained")
    action(page, "more-advice").click()
    return page.locator("[data-sheet=advice] .explained")


def unfold(within):
    """The figures are out of sight until they are asked for."""
    figures = within.locator(".advice, .advice-legend, .advice-count, .chart")
    expect(figures.first).to_be_attached()
    expect(figures.locator("visible=true")).to_have_count(0)
    assert action(within, "figures").bounding_box()["height"] >= 44
    action(within, "figures").click()
    expect(figures.locator("visible=true")).to_have_count(figures.count())


def phrase(key, **details):
    return {"key": key, "details": details}


def change_answers(page, request, change):
    def answer(route):
        said = route.fetch().json()
        change(said)
        route.fulfill(json=said)

    page.route(f"**/api/{request}", answer)


@SCREENS
def test_a_hint_says_why_shifts_nothing_and_leaves_with_the_turn(sit, size, language):
    page = sit(size, language)
    settle(page)
    frame = page.locator(FRAME).evaluate_all(BOXES)
    action(page, "ask-hint" if size == DESKTOP else "hint").click()
    best = action(page, "more-advice").get_attribute("data-move")
    check(page)
    assert page.locator(FRAME).evaluate_all(BOXES) == frame
    advice = whole_advice(page, size)
    expect(advice.locator(".why p").first).to_be_visible()
    expect(advice.locator(".advice-best")).to_have_attribute("data-move", best)
    check(page)
    unfold(advice)
    expect(advice.locator(".advice .starred").first).to_have_attribute("data-move", best)
    heads = advice.locator(".advice thead th").all_inner_texts()[1:]
    meanings = advice.locator(".advice-legend b").all_inner_texts()
    assert [meaning.strip(": ") for meaning in meanings] == heads
    check(page)
    page.keyboard.press("Escape")
    part_with(page, *best.split()[1:])
    expect(page.locator(".note")).to_be_hidden()


@pytest.mark.both_hosts
def test_a_contract_is_counted_and_shown_by_example_and_the_game_is_untouched(sit):
    page = sit(PHONE, "en")
    part_with(page, "JS", "9S")
    before = revision(page), hand(page)
    action(page, "hint").click()
    advice = whole_advice(page, PHONE)
    unfold(advice)
    expect(advice.locator(".advice-count")).to_contain_text("100")
    expect(advice.locator(".chart-bars")).to_contain_text("%")
    action(advice, "show-me").click()
    example = page.locator("[data-sheet=example]")
    expect(example.locator("h2")).to_have_text("An example, not the real cards")
    expect(example.locator(".opponents [data-card]")).to_have_count(16)
    assert sorted(hand(example)) == sorted(before[1])
    check(page)
    page.keyboard.press("End")
    expect(example.locator(":is(.hand, .fan) .card")).to_have_count(0)
    action(example, "next").click()
    expect(action(example, "line-1")).to_have_attribute("aria-pressed", "true")
    expect(example.locator(".hand .card")).to_have_count(8)
    for sheet in (example, advice):
        page.go_back()
        expect(sheet).to_have_count(0)
    assert (revision(page), hand(page)) == before
    assert press(page, "contract") == "play"


@pytest.mark.needs_server
@pytest.mark.parametrize("size", [(320, 568), (568, 320), DESKTOP])
def test_an_example_lights_the_cards_spoken_of_and_tells_its_lines_apart(sit, size):
    page = sit(size, "uk")
    part_with(page, "JS", "9S")
    press(page, "contract")
    play_card(page, "AH")
    moves = ["marriage QH", "QH"]
    long = phrase("review.better", move="хто має туза, той мусить ним побити, " * 3)
    sentences = [
        long,
        phrase("review.better", move=phrase("cards.marriage.H")),
        phrase("why.if.give", cards="AC AS"),
    ]

    def label(example):
        for line, points in zip(example["lines"], ("+120", "-120"), strict=True):
            line["label"] = phrase("review.points", points=f"Володимирко {points}")

    change_answers(
        page, "GetHint", lambda hint: hint["why"].update(sentences=sentences, moves=moves)
    )
    change_answers(page, "GetExample", label)
    action(page, "ask-hint" if size == DESKTOP else "hint").click()
    action(whole_advice(page, size), "show-me").click()
    example = page.locator("[data-sheet=example]")

    def lit(place):
        found = example.locator(f"{place} .lit")
        return set(found.evaluate_all("all => all.map(one => one.dataset.card)"))

    def check_whole():
        check(page)
        assert example.locator(".sheet-body").evaluate("it => it.scrollHeight <= it.clientHeight")
        expect(action(example, "next")).to_be_in_viewport(ratio=1)
        room = example.locator(".example-caption").bounding_box()
        assert example.locator(".example-opening").bounding_box()["height"] <= room["height"]

    expect(example.locator(".example-opening")).to_contain_text("хто має туза")
    expect(action(example, "line-0")).to_contain_text(re.compile(r"з мар.яжем.*\+120"))
    expect(action(example, "line-1")).to_contain_text(re.compile(r"без мар.яжу.*-120"))
    assert (lit(".hand"), lit(".fan")) == ({"KH", "QH", "AC"}, {"AS"})
    expect(example.get_by_role("img", name="каже тренер")).to_have_count(4)
    check_whole()
    board = example.locator(".deal-board").bounding_box()
    action(example, "next").click()
    expect(example.locator(".example-opening")).to_be_hidden()
    assert (lit(".hand"), lit(".trick")) == ({"KH", "AC"}, {"QH"})
    assert example.locator(".deal-board").bounding_box() == board
    page.keyboard.press("End")
    check_whole()


def test_the_tutor_checks_a_move_made_before_it_has_arrived(sit):
    page = sit(PHONE, "en", settings={"tutor": True})
    before = revision(page)
    held = hold_request(page, "**/coach/table/addon.js")
    page.reload()
    give_away_the_marriage(page)
    held().continue_()
    expect(page.locator(".tutor .grade-blunder")).to_be_visible()
    assert revision(page) == before


@SCREENS
def test_the_tutor_stops_a_blunder_before_anyone_replies(sit, size, language):
    page = sit(size, language, settings={"tutor": True})
    before = revision(page)
    give_away_the_marriage(page)
    expect(page.locator(".tutor .grade-blunder")).to_be_visible()
    expect(page.locator(".tutor")).to_contain_text({"en": ": blunder. ", "uk": ": груба"}[language])
    expect(page.locator(".parting-slot .card")).to_have_count(2)
    check(page)
    action(page, "think").click()
    expect(page.locator(".note")).to_be_hidden()
    action(page, "give").click()
    action(page, "show").click()
    expect(page.locator(".note .phrase").locator("visible=true").first).to_be_visible()
    expect(page.locator(".parting-slot .card")).to_have_count(0)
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
    expect(action(page, "theme")).to_have_attribute("href", re.compile("/themes/keep_marriage$"))
    expect(page.locator(".verdict-head.grade-blunder")).to_be_visible()
    best = page.locator(".verdict .advice .starred").first.get_attribute("data-move").split()[1:]
    expect(board_card(page, "KD")).to_be_visible()
    check(page)
    action(page, "open-cards").click()
    expect(board_card(page, "KD")).to_have_count(0)
    action(page, "open-cards").click()

    action(page, "retry").click()
    expect(page.locator(".hand [data-card]")).to_have_count(10)
    expect(page.locator(".opponents [data-card]")).to_have_count(0)
    check(page)
    for name in ("AH", "KH"):
        board_card(page, name).click(position=EDGE)
    expect(page.locator(".retry-missed")).to_be_visible()
    expect(page.locator(".why-not .advice-best")).to_be_hidden()
    page.locator(".why-not summary").click()
    expect(page.locator(".why-not .advice-best")).to_be_visible()
    for name in best:
        board_card(page, name).click(position=EDGE)
    expect(page.locator(".retry-solved")).to_be_visible()
    action(page, "leave").click()

    page.locator(".move.leads").first.click()
    expect(page.locator(".trick")).to_contain_text({"en": "You", "uk": "Ви"}[language])
    expect(page.locator(".verdict .why p").first).to_be_visible()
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
    expect(page.locator(".lessons li .phrase").first).to_be_visible()
    expect(page.locator(".deal-list li")).to_have_count(1)
    expect(page.locator(".overview .chart")).to_have_count(2)
    check(page)


def test_a_verdict_names_the_better_move_and_its_fold_outlasts_a_redraw(sit):
    page = sit(PHONE, "en")
    part_with(page, "KH", "QH")
    play_deal(page)
    action(page, "review").click()
    expect(page.locator(".deal-review[data-graded]")).to_be_visible()
    page.locator(".move[data-grade=blunder]").first.click()
    verdict = page.locator(".verdict")
    better = verdict.locator(".advice .starred").first.get_attribute("data-move")
    expect(verdict.locator(".advice-best")).to_have_attribute("data-move", better)
    expect(verdict.locator(".advice-best")).to_contain_text("Better: Give")
    unfold(verdict)
    action(page, "open-cards").click()
    expect(board_card(page, "KD")).to_have_count(0)
    expect(verdict.locator(".advice")).to_be_visible()
    check(page)
    action(page, "next").click()
    expect(page.locator(".move[aria-current]")).to_contain_text("Contract")
    expect(action(verdict, "figures")).to_be_visible()
    expect(verdict.locator(".advice")).to_be_hidden()


@pytest.mark.needs_server
def test_a_summary_leads_to_the_costliest_decision_and_any_move_can_be_asked_about(sit):
    page = sit(PHONE, "uk")
    held = hold_request(page, "**/api/GetGrades")
    part_with(page, "KH", "QH")
    play_deal(page)
    grading = held()
    settle(page)
    onward = action(page, "next").bounding_box()
    grading.continue_()
    expect(action(page, "costliest")).to_be_visible()
    assert action(page, "next").bounding_box() == onward
    check(page)
    action(page, "costliest").click()
    expect(page.locator(".verdict-head.grade-blunder")).to_be_visible()
    expect(page.locator(".verdict .why p").first).to_be_visible()

    action(page, "previous").click()
    expect(action(page, "why")).to_be_visible()
    page.locator(".move", has_text="Софія").first.click()
    expect(page.locator(".verdict .why p").first).to_be_in_viewport()
    expect(page.locator(".verdict-move")).to_contain_text("Софія")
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
    best = page.locator(".verdict .advice .starred").first.get_attribute("data-move")
    action(page, "retry").press("Enter")
    page.keyboard.press("Tab")
    # By arrows, since a list forgets what was typed after a second's pause.
    amounts = page.locator(".retry-moves option").evaluate_all("all => all.map(one => one.value)")
    for _ in range(amounts.index(best)):
        page.keyboard.press("ArrowDown")
    page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    expect(page.locator(".retry-solved")).to_be_focused()
    action(page, "leave").press("Enter")
    page.keyboard.press("End")
    expect(page.locator(":is(.hand, .fan) .card")).to_have_count(0)
    expect(page).to_have_url(re.compile(r"deal=1&move=29$"))


@pytest.mark.needs_server
def test_the_next_deal_does_not_wait_for_the_verdict(sit):
    page = sit(PHONE, "en")
    asked = []
    page.route("**/api/GetGrades", lambda route: asked.append(route))  # noqa: PLW0108
    part_with(page, "9D", "9S")
    play_deal(page)
    wait_until(page, lambda: asked[1:] or None)  # For the rating, and then for the verdict.
    expect(page.locator(".deal-verdict")).to_contain_text("going through")
    with page.expect_event("requestfailed"):
        assert press(page, "next") != "over"


@pytest.mark.needs_server
def test_help_that_must_wait_says_so_and_then_arrives(sit, monkeypatch):
    page = sit(PHONE, "en", settings={"tutor": True})
    monkeypatch.setattr(Warming, "ready", False)
    page.reload()
    wait_for_turn(page)
    action(page, "hint").click()
    expect(page.locator(".note")).to_contain_text("getting ready")
    give_away_the_marriage(page)
    expect(action(page, "keep")).to_have_text("Play now")
    monkeypatch.setattr(Warming, "ready", True)
    expect(page.locator(".tutor .grade-blunder")).to_be_visible()


def store_two_deals(server, page):
    token = page.context.cookies()[0]["value"]
    player = server.database.run_now(browsers.register, token, 0)
    return server.database.run_now(store_game, player, ENDLESS, 2)


@pytest.mark.needs_server
def test_a_review_keeps_its_cards_closed_and_goes_back_to_where_it_was_opened(server, visit):
    page = visit("/history")
    table = store_two_deals(server, page)
    for start in (f"/table/{table}", "/history"):
        page.goto(start)
        action(page, "review").click()
        if start == "/history":
            page.locator("[data-deal='2']").click()
        action(page, "open-cards").click()
        action(page, "previous-deal").click()
        expect(page.locator("h1")).to_have_text("Deal 1 of 2")
        expect(page.locator(".opponents [data-card]")).to_have_count(0)
        action(page, "back").click()
        if start == "/history":
            expect(page.locator(".overview")).to_be_visible()
            action(page, "back").click()
        expect(page).to_have_url(start)


@pytest.mark.needs_server
def test_a_beginners_slip_is_called_one_and_its_lesson_leads_to_a_page_and_back(server, visit):
    page = visit("/history", PHONE)
    table = store_two_deals(server, page)
    steps = call(page, "GetSteps", game=table, deal=1)["steps"][:-1]
    theirs = (ply for ply, step in enumerate(steps) if step["turn"] != 0)
    answers = ((ply, call(page, "ExplainMove", game=table, deal=1, ply=ply)) for ply in theirs)
    ply = next(ply for ply, said in answers if said["slip"] and said["verdict"]["why"]["theme"])
    page.goto(address := f"/review/{table}?deal=1&move={ply + 1}")
    expect(action(page, "why")).to_have_text(re.compile("Why did (Zofia|Marek) do that"))
    action(page, "why").click()
    expect(page.locator(".slip")).to_contain_text("Beginner")
    title = action(page, "theme").inner_text()
    action(page, "theme").click()
    expect(page.locator("h2").first).to_have_text(title)
    action(page, "back").click()
    expect(page).to_have_url(address)


@pytest.mark.needs_server
def test_statistics_say_that_old_games_are_being_counted_and_fill_in(server, visit):
    page = visit("/history")
    store_two_deals(server, page)
    stop_the_clock(page)
    page.route("**/api/GetUngraded", lambda route: route.abort())  # Or the rating would grade them.
    page.goto("/history?tab=statistics")
    expect(page.locator(".unread")).to_contain_text("1 older game")
    page.clock.resume()
    expect(page.locator(".ungraded")).to_contain_text("2 deals")
    expect(page.locator(".unread")).to_have_count(0)
    page.unroute("**/api/GetUngraded")
    page.reload()
    expect(page.locator(".rating-needs")).to_contain_text("1 more deal", timeout=30_000)
