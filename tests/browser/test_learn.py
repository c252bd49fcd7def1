"""The guided deal, the rules page and the page on fair play."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.checks import PHONE, assert_accessible, assert_fits
from tests.browser.driver import EDGE, PLAYABLE, READY, action, card, play_deal, start_game, totals
from tysiac import Rules
from tysiac.language import LANGUAGES, translate
from tysiac.rules import OPTIONS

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
        expect(page.locator(f"[data-step={note}]")).to_be_visible()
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


def test_the_guided_deal_is_played_through_on_a_phone_with_every_note_whole(visit):
    page = visit("/learn", PHONE, language="ru")

    def note_is_whole():
        assert page.locator(".note-body").evaluate(NOTE_IS_WHOLE), page.inner_text(".note")
        assert_fits(page)

    follow(page, on_note=note_is_whole)
    expect(page.locator("[data-sheet=lesson]")).to_contain_text("189")
    assert totals(page) == [150, 30, 0]
    assert_accessible(page)
    action(page, "real-game").click()
    page.wait_for_url(re.compile(r":\d+/$"))


def test_the_guided_deal_keeps_to_its_note_and_its_place_until_the_learner_leaves_it(visit):
    page = visit("/learn")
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
    play_deal(page)
    expect(page.locator(".note, [data-sheet=lesson]").locator("visible=true")).to_have_count(0)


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
            page.click(".learn-link")


def test_a_game_s_rules_page_describes_that_game(visit):
    page = visit("/rules")
    expect(page.locator("#end")).to_contain_text("From 800")
    expect(page.locator("#tricks")).to_contain_text("You may play: ten of spades.")
    table = start_game(page, "russian", trumping="over")
    page.goto(f"/rules?table={table}")
    expect(page.locator("#end")).to_contain_text("You have 3 deals on the barrel")
    expect(page.locator("#end")).to_contain_text("you fall to 760")
    expect(page.locator("#tricks")).to_contain_text("You may play: ten of spades, queen of spades.")
    expect(page.locator("#tricks")).to_contain_text("You may play: ace of hearts.")


def described(page, all_rules):
    return page.evaluate(
        """async all => {
            const {chapters, numbers} = await import("/static/learn/chapters.js");
            const {t} = await import("/static/core/i18n.js");
            return all.map(rules => chapters(rules)
                .flatMap(chapter => chapter.paragraphs)
                .map(name => t(`rules.text.${name}`, numbers(rules)))
                .join(" "));
        }""",
        [rules.options() for rules in all_rules],
    )


def test_every_value_of_every_option_has_its_own_description(visit):
    page = visit("/rules")
    expect(page.locator("#end")).to_be_visible()
    for name, values in OPTIONS.items():
        texts = described(page, [Rules(**{"players": 4, name: value}) for value in values])
        assert len(set(texts)) == len(values), name

    barrels = [
        Rules(target=target, last_stretch=stretch)
        for target in OPTIONS["target"]
        for stretch in OPTIONS["last_stretch"][1:]
    ]
    for rules, text in zip(barrels, described(page, barrels), strict=True):
        assert f"From {rules.barrel} " in text
