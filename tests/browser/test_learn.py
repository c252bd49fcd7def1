"""The guided deal, the rules page and the page on fair play."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.checks import PHONE, assert_accessible, assert_fits
from tools.harness.driver import (
    EDGE,
    PLAYABLE,
    READY,
    action,
    call,
    card,
    hold_request,
    play_deal,
    start_game,
    totals,
    wait_for_turn,
)
from tysiac import Rules
from tysiac.formats.themes import Theme
from tysiac.language import LANGUAGES, translate

RUSSIAN = Rules.preset("russian").options()
GUIDED = "/learn/basics/deal"
# Each note, and the buttons and cards that the learner then presses.
LESSON = {
    "couple": "lesson-next",
    "open": "bid",
    "raise": "bid",
    "musik": "lesson-next",
    "give": "9D JD give",
    "contract": "contract",
    "lead": "AC",
    "ten": "10C",
    "declare": "QH declare",
    "trumps": "lesson-next",
    "kept": "lesson-next",
    "head": "AS",
    "draw": "10H",
    "made": "JS",
    "trump": "KH",
}
NOTE_IS_WHOLE = "note => note.scrollHeight <= note.clientHeight + 1"


def follow(page, until=None, on_note=lambda: None):
    action(page, "lesson-begin").click()
    for note, presses in LESSON.items():
        expect(page.locator(f"[data-step^={note}]")).to_be_visible()
        if presses != "lesson-next":
            page.wait_for_selector(READY)
        if note == until:
            return
        on_note()
        for name in presses.split():
            if name.isupper():
                card(page, name).click(position=EDGE)
            else:
                action(page, name).click()


@pytest.mark.both_hosts
def test_the_guided_deal_is_played_through_on_a_phone_with_every_note_whole(visit):
    page = visit(GUIDED, PHONE, language="ru", settings={"rules": RUSSIAN})

    def note_is_whole():
        assert page.locator(".note-body").evaluate(NOTE_IS_WHOLE), page.inner_text(".note")
        assert_fits(page)
        expect(action(page, "swap")).to_have_count(0)
        expect(page.locator("[data-step=head]")).to_have_count(0)

    follow(page, on_note=note_is_whole)
    expect(page.locator("[data-sheet=lesson]")).to_contain_text("189")
    expect(page.locator("[data-sheet=lesson]")).to_contain_text("880")
    assert totals(page) == [150, 30, 0]
    assert_accessible(page)
    action(page, "course-next").click()
    expect(page.locator("h1")).to_have_text(translate("ru", "puzzles.numbered", number=1))
    steps = call(page, "GetCourse")["chapters"][0]["steps"]
    assert [step["name"] for step in steps if step["done"]] == ["deal"]
    page.goto("/")
    expect(page.locator("main")).to_contain_text(translate("ru", "app.opponent.beginner"))
    expect(action(page, "resume")).to_have_count(0)


def test_a_reload_skips_no_note_and_a_chosen_level_outlasts_the_lesson(visit):
    page = visit(GUIDED, settings={"level": "club"})
    follow(page, until="trumps")
    page.reload()
    for note in ("trumps", "kept"):
        expect(page.locator(f"[data-step={note}]")).to_be_visible()
        action(page, "lesson-next").click()
    expect(page.locator("[data-step=head]")).to_be_visible()
    expect(page.locator(PLAYABLE)).to_have_count(1)

    action(page, "menu").click()
    action(page, "lesson-free").click()
    play_deal(page)
    action(page, "lesson-done").click()
    expect(page.locator(".puzzle")).to_be_visible()
    page.goto("/")
    expect(page.locator("main")).to_contain_text(translate("en", "app.opponent.club"))


def test_the_guided_deal_keeps_to_its_note_and_its_place_until_the_learner_leaves_it(visit):
    page = visit(GUIDED)
    expect(action(page, "lesson-begin")).to_be_visible()
    assert_accessible(page)
    follow(page, until="lead")
    assert_accessible(page)
    card(page, "QH").click(position=EDGE, force=True)
    expect(page.locator(".table")).to_contain_text(translate("en", "lesson.follow"))
    page.reload()
    expect(page.locator("[data-step=lead]")).to_be_visible()
    expect(page.locator(PLAYABLE)).to_have_count(1)

    action(page, "menu").click()
    action(page, "lesson-free").click()
    expect(page.locator(PLAYABLE)).to_have_count(8)
    page.goto(GUIDED)
    wait_for_turn(page)
    expect(page.locator(PLAYABLE)).to_have_count(8)
    play_deal(page)
    expect(page.locator(".note, [data-sheet=lesson]").locator("visible=true")).to_have_count(0)

    action(page, "next").click()
    expect(action(page, "hint")).to_be_visible()
    played_on = page.url
    page.goto("/")
    action(page, "resume").click()
    expect(page).to_have_url(played_on)


def test_a_lesson_left_halfway_is_offered_and_one_begun_again_replaces_it(visit):
    page = visit(GUIDED)
    follow(page, until="raise")
    page.goto("/")
    expect(action(page, "resume")).to_contain_text("Your first deal")
    action(page, "resume").click()
    expect(page.locator("[data-step=raise]")).to_be_visible()
    action(page, "menu").click()
    action(page, "lesson-again").click()
    expect(action(page, "lesson-begin")).to_be_visible()
    assert len(call(page, "GetHome")["unfinished"]) == 1


@pytest.mark.needs_server
def test_the_learner_is_not_told_that_the_lesson_they_are_leaving_is_deleted(visit):
    page, asked = visit(GUIDED), []
    # Otherwise the socket that opens next could be this page's, and not the reloaded one's.
    expect(action(page, "lesson-begin")).to_be_visible()
    page.on("request", lambda request: asked.append(request.url))
    held = hold_request(page, "**/*DeleteGame*")
    with page.expect_websocket() as opening:
        page.reload()
    action(page, "lesson-begin").click()
    action(page, "menu").click()
    with opening.value.expect_event("close"):
        action(page, "lesson-again").click()
        reply = held().fetch()
    expect(page.locator(".table")).to_be_visible()
    held().fulfill(response=reply)
    expect(action(page, "lesson-begin")).to_be_visible()
    assert [url for url in asked if url.endswith("/closed.js")] == []


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_reading_pages_fit_a_phone_in_every_language(visit, language):
    page = visit("/rules", PHONE, language=language)
    for name in ("rules", "trust"):
        expect(page.locator("h1")).to_have_text(translate(language, f"{name}.title"))
        page.locator("details").evaluate_all("all => all.forEach(part => part.open = true)")
        assert "{" not in page.inner_text("main")
        assert_fits(page)
        if language == "en":
            assert_accessible(page)
        if name == "rules":
            page.click(".learn-link[href$=trust]")


def test_a_game_s_rules_page_describes_that_game(visit):
    page = visit("/rules")
    expect(page.locator("#end")).to_contain_text("From 800")
    expect(page.locator("#tricks")).to_contain_text("You may play: ten of spades.")
    table = start_game(page, "russian", trumping="over")
    page.goto(f"/rules?table={table}")
    expect(page.locator("#end")).to_contain_text("After 3 deals on the barrel")
    expect(page.locator("#end")).to_contain_text("falls to 760")
    expect(page.locator("#tricks")).to_contain_text("You may play: ten of spades, queen of spades.")
    expect(page.locator("#tricks")).to_contain_text("You may play: ace of hearts.")


# Each paragraph that can be said, at its longest.
WORDIEST = (
    "rules=russian&players=4&target=1001&bid_step=10&rounding=10&forced_opening=no&head_trick=yes"
    "&hide_musik_at_100=yes&trumping=over&ace_marriage=yes&barrel_resets=yes&concede=bomba"
    "&bolts=in_a_row&weak_hand=13&golden_round=yes&dark_bid=yes&open_at_100=yes&silence=yes"
    "&barrel_unopposed=yes&dark_from=240&dark_hides_musik=yes&four_jacks=yes&musik_two_nines=yes"
    "&musik_redeal_at_100=yes&concede_limit=3&concede_fine=yes&concede_after_gifts=yes"
    "&round_bidder=yes&five_rounds_down=yes&bolt_for=no_points&bidder_bolts=yes&double_bolts=yes"
    "&barrel_free_misses=yes&barrel_counts=contracts&golden_wipe=yes"
)


def sheets(page, paper):
    return len(re.findall(rb"/Type\s*/Page\b", page.pdf(format=paper)))


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_rules_print_on_one_sheet(visit, language):
    page = visit(f"/rules?set={'W' * 24}&{WORDIEST}", language=language)
    expect(page.locator("#redeals p")).to_have_count(6)
    assert [sheets(page, paper) for paper in ("A4", "Letter")] == [1, 1]
    assert page.locator(".printed").evaluate("sheet => parseFloat(sheet.style.fontSize)") >= 7.5


def test_a_named_set_is_described_and_printed_without_the_advice(visit):
    page = visit("/rules?set=At+<b>Grandma's&fine=100&rules=ukrainian")
    expect(page.locator(".learn-lead").first).to_have_text("Rules: At <b>Grandma's")
    expect(page.locator("#end")).to_contain_text("falls to 780")
    page.evaluate("window.print = () => { window.printed = true; }; null")
    action(page, "print").click()
    assert page.evaluate("window.printed")
    page.emulate_media(media="print")
    expect(page.locator(".printed")).to_be_visible()
    expect(page.locator(".printed")).to_contain_text("falls to 780")
    expect(page.locator("#tips")).to_be_hidden()
    assert sheets(page, "Letter") == 1


@pytest.mark.both_hosts
def test_a_tip_leads_to_its_theme_whose_position_hides_its_answer(visit):
    page = visit("/rules", PHONE, language="uk")
    page.locator("#tips").get_by_role("link", name=translate("uk", "theme.feed_partner")).click()
    expect(page.locator(".theme-board")).to_contain_text("/ 150")
    page.reload()
    expect(page.locator(".theme-board")).to_be_visible()
    answer = page.get_by_text(translate("uk", "themes.feed_partner.answer"))
    expect(answer).to_be_hidden()
    page.locator(".theme-answer summary").click()
    expect(answer).to_be_visible()
    assert_fits(page)
    assert_accessible(page)
    action(page, "next-theme").click()
    expect(page.locator(".theme h2")).to_have_text(translate("uk", "theme.break_marriage"))
    action(page, "back").click()
    expect(page.locator("#tips")).to_be_visible()
    page.goto("/themes/no_such_theme")
    expect(page.locator(".theme-list a")).to_have_count(len(Theme))
