"""The course's screens."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.checks import PHONE, assert_accessible, assert_fits
from tools.harness.driver import EDGE, action, card
from tysiac import Rules
from tysiac.language import translate


def make(page, name, move=None):
    card(page, name).click(position=EDGE)
    action(page, move or name).click()


@pytest.mark.both_hosts
def test_a_lesson_gives_a_reason_and_another_try_and_leads_on_to_the_next(visit):
    page = visit("/learn", PHONE, language="pl")
    expect(action(page, "ladder")).to_be_visible()
    assert_fits(page)
    assert_accessible(page)
    action(page, "course-next").click()
    action(page, "lesson-begin").click()
    make(page, "10D")
    expect(page.locator(".retry-missed")).to_contain_text(translate("pl", "course.again"))
    assert_fits(page)
    assert_accessible(page)
    make(page, "JD")
    action(page, "task-next").click()
    expect(page.locator("[data-task*=beat]")).to_be_visible()
    card(page, "9S").click(position=EDGE, force=True)
    expect(page.locator(".retry-missed")).to_contain_text("przebi")
    make(page, "10S")
    expect(page.locator(".slip")).to_have_text(translate("pl", "rules.text.head"))
    action(page, "task-next").click()
    expect(page.locator("[data-task*=lead]")).to_be_visible()
    make(page, "10D")
    action(page, "course-next").click()
    following = translate("pl", "course.lesson.marriages.title")
    expect(page.locator(".course-idea h2")).to_have_text(following)
    action(page, "back").click()
    expect(action(page, "learn/basics/tricks")).to_contain_text(translate("pl", "course.done"))
    expect(action(page, "course-next")).to_contain_text(following)
    assert_fits(page)
    assert_accessible(page)


def test_a_chapter_s_last_puzzle_leads_to_its_opponent(visit):
    page = visit("/learn/basics/5")
    action(page, "give-up").click()
    expect(action(page, "next-puzzle")).to_have_attribute("href", re.compile("/ladder/beginner$"))


def test_a_lesson_says_when_it_leaves_a_family_s_rules(visit):
    short = Rules.preset("russian", target=500).options()
    page = visit("/learn/basics/tricks", settings={"rules": short})
    expect(action(page, "lesson-begin")).to_be_visible()
    expect(page.locator("[data-other-rules]")).to_have_count(0)
    page.goto("/learn/planning/watch_score")
    expect(page.locator("[data-other-rules]")).to_contain_text("the nearest: Russian")
    page.goto("/learn/basics/no_such_lesson")
    expect(action(page, "learn/planning")).to_be_visible()
