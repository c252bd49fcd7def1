"""A player's way through the course."""

import json

import pytest

from tests.app.client import Browser, carry, follow_link
from tests.app.practice.test_ladder import finish_ahead
from tests.app.practice.test_puzzles import CARD
from tysiac import Rules
from tysiac.app.course.path import next_step
from tysiac.app.store.rows import PlayerRow
from tysiac.bots import OPPONENTS
from tysiac.practice.course.chapters import CHAPTERS, LESSONS, PUZZLES
from tysiac.protocol.course import FinishLesson, GetCourse, GetCourseLesson, GetCoursePuzzle
from tysiac.protocol.lesson import GetLesson
from tysiac.protocol.puzzles import AnswerPuzzle, GetPuzzle

RUSSIAN = Rules.preset("russian").options()


def following(browser):
    step = browser.ask(GetCourse())["next"]
    return step and (step["chapter"], step["name"])


def finish(browser, *lessons):
    for lesson in lessons:
        browser.host.clock.offset += 1
        browser.ask(FinishLesson(lesson))


def try_puzzles(browser, chapter, rules):
    for place in range(1, PUZZLES + 1):
        browser.ask(AnswerPuzzle(browser.ask(GetCoursePuzzle(chapter, place, rules))))


def test_a_newcomer_is_led_through_lessons_puzzles_and_a_match_to_the_next_chapter(me):
    assert following(me) == ("basics", "tricks")
    assert me.host.rows(PlayerRow) == []
    finish(me, "tricks", "deal")
    assert following(me) == ("basics", "marriages")
    finish(me, "marriages")
    assert following(me) == ("basics", "1")
    try_puzzles(me, "basics", RUSSIAN)
    finish_ahead(me, -10)
    assert following(me) == ("basics", "beginner")
    finish_ahead(me, 10)
    assert following(me) == ("auction", "count_before_bidding")
    assert me.host.query(next_step, me.player) == me.ask(GetCourse())["next"]


def test_the_way_goes_on_from_the_latest_lesson_and_then_back_to_what_was_skipped(me, monkeypatch):
    finish(me, "tricks", "watch_score")
    assert following(me) == ("planning", "keep_entry")
    finish(me, "keep_entry", "tricks")
    try_puzzles(me, "planning", {})
    monkeypatch.setattr("tysiac.app.practice.ladder.beaten", lambda *_: set(OPPONENTS))
    assert following(me) == ("basics", "marriages")
    finish(me, *LESSONS)
    for chapter in CHAPTERS:
        try_puzzles(me, chapter.name, {})
    assert following(me) is None


@pytest.mark.parametrize("bring", [carry, follow_link])
def test_progress_travels(me, visit, bring):
    finish(me, "tricks", "guard_ten")
    try_puzzles(me, "defence", RUSSIAN)
    elsewhere = visit() if bring is carry else Browser(me.host)
    bring(me, elsewhere)
    assert elsewhere.ask(GetCourse()) == me.ask(GetCourse())
    assert following(elsewhere) == ("defence", "feed_partner")


def test_a_russian_beginner_has_russian_lessons_puzzles_and_notes(me):
    def second_task(rules):
        return me.ask(GetCourseLesson("tricks", rules))["scenes"][0]["tasks"][1]

    assert second_task(RUSSIAN)["choices"] == ["10S", "9S"]
    assert second_task({})["forbidden"]["9S"]["reason"] == "head_trick"
    assert me.ask(GetPuzzle(me.ask(GetCoursePuzzle("basics", 1, RUSSIAN))))["rules"] == RUSSIAN
    table = me.play(kind="lesson", rules=RUSSIAN).table
    assert table["rules"] == RUSSIAN
    assert "head_free" in [step["note"] for step in me.ask(GetLesson(table["rules"]))]


def test_a_lesson_s_board_shows_no_card_of_another_hand(me):
    steps = me.ask(GetCourseLesson("marriages", {}))["scenes"][0]["steps"]
    assert CARD.findall(json.dumps([step["hands"][1:] + step["musiks"] for step in steps])) == []


def test_what_the_course_lacks_is_refused(me):
    requests = (
        GetCourseLesson("nothing", {}),
        GetCourseLesson("deal", {}),
        FinishLesson("nothing"),
        GetCoursePuzzle("nothing", 1, {}),
        GetCoursePuzzle("basics", 0, {}),
        GetCoursePuzzle("basics", PUZZLES + 1, {}),
    )
    assert {(me.why(each)["area"], me.why(each)["reason"]) for each in requests} == {
        ("course", "unknown")
    }
    assert me.refused(GetCourseLesson("tricks", {"players": 9})) == "bad_rules"
    assert me.host.rows(PlayerRow) == []
