"""Shipped puzzles, and the player's own mistakes."""

import json
import re

import pytest

from tests.app.client import Browser
from tests.app.practice.playing import DAY
from tysiac.app.coaching import mistakes
from tysiac.app.store.rows import PlayerRow
from tysiac.formats.themes import Theme
from tysiac.practice.puzzles import offered, shipped
from tysiac.protocol.coach import GetGrades
from tysiac.protocol.games import DeleteGame, ExportGame
from tysiac.protocol.puzzles import (
    AnswerPuzzle,
    ExplainPuzzle,
    GetNextPuzzle,
    GetPuzzle,
    GetPuzzleExample,
    GetPuzzleProgress,
)
from tysiac.view import view_of

CARD = re.compile(r"\b(?:10|[AKQJ9])[HDCS]\b")


def answer_to(number):
    return shipped()[int(number)].accepted.split(",")[0]


def own_counts(browser):
    figures = browser.ask(GetPuzzleProgress())
    return figures["due"], figures["waiting"]


def test_the_page_is_sent_no_card_that_the_seat_has_not_seen(me):
    for number in range(1, 60):
        deal = shipped()[number].position()
        view = view_of(deal, 0)
        moved = [card for _, move in view.history for card in move.seen]
        seen = {str(card) for card in (*view.hand, *view.musik, *moved)}
        assert set(CARD.findall(json.dumps(me.ask(GetPuzzle(str(number)))))) == seen
    assert me.host.rows(PlayerRow) == []


def test_only_the_first_answer_is_rated(me):
    wrong = me.ask(AnswerPuzzle("1", shipped()[1].tempting))
    assert (wrong["right"], wrong["best"]) == (False, answer_to(1))
    assert wrong["rating"] == 1000 + wrong["change"] < 1000
    again = me.ask(AnswerPuzzle("1", answer_to(1)))
    assert (again["right"], again["change"], again["rating"]) == (True, None, wrong["rating"])
    assert me.ask(AnswerPuzzle("2", answer_to(2)))["change"] > 0
    assert me.ask(AnswerPuzzle("3"))["change"] < 0
    figures = me.ask(GetPuzzleProgress())
    assert (figures["tried"], sum(theme["solved"] for theme in figures["themes"])) == (3, 2)


def test_a_retired_puzzle_is_not_counted_but_its_link_still_works(me):
    number = str(min(shipped().keys() - offered().keys()))
    assert me.ask(AnswerPuzzle(number, answer_to(number)))["right"]
    assert me.ask(ExplainPuzzle(number))["why"]["sentences"]
    themes = me.ask(GetPuzzleProgress())["themes"]
    assert sum(theme["puzzles"] for theme in themes) == len(offered())


def test_every_accepted_move_is_right(me):
    number, puzzle = next((n, p) for n, p in shipped().items() if p.accepted.count(",") > 1)
    assert all(me.ask(AnswerPuzzle(str(number), m))["right"] for m in puzzle.accepted.split(","))


def test_an_answer_that_the_coach_calls_a_mistake_is_wrong_and_explained(me):
    assert not me.ask(AnswerPuzzle("2", "bid 135"))["right"]
    assert me.ask(ExplainPuzzle("2", "bid 135"))["grade"] == "mistake"


def test_a_wrong_answer_is_explained_and_shown(me):
    puzzle = shipped()[1]
    why = me.ask(ExplainPuzzle("1", puzzle.tempting))["why"]
    assert why["moves"] == [answer_to(1), puzzle.tempting]
    assert me.ask(ExplainPuzzle("1"))["why"] == why
    lines = me.ask(GetPuzzleExample("1", *why["moves"]))["lines"]
    assert [line["move"] for line in lines] == why["moves"]


def test_puzzles_follow_the_rating_the_rules_and_the_theme_and_do_not_repeat(me):
    given = []
    for _ in range(25):
        given.append(int(me.ask(GetNextPuzzle("polish"))))
        me.ask(AnswerPuzzle(str(given[-1]), answer_to(given[-1])))
    assert len(set(given)) == len(given)
    assert {shipped()[number].preset for number in given} == {"polish"}
    assert shipped()[given[0]].difficulty < 1150
    assert shipped()[given[-1]].difficulty > 1300
    for theme in Theme:
        number = me.ask(GetNextPuzzle(theme=theme))
        assert shipped()[int(number)].theme is theme
        assert me.ask(GetNextPuzzle(theme=theme, after=number)) != number


@pytest.mark.parametrize("name", ["0", "999999", "-1", "١", "9" * 5000, "own-", "\0"], ids=len)
def test_an_unknown_puzzle_is_refused(me, name):
    assert me.refused(GetPuzzle(name)) == me.refused(AnswerPuzzle(name)) == "unknown"


def test_an_illegal_answer_costs_nothing(me):
    assert me.why(AnswerPuzzle("1", "take 1"))["area"] == "refusal"
    assert me.ask(GetPuzzleProgress())["tried"] == 0


@pytest.fixture
def blunderer(me):
    """Has a reviewed deal, with the highest bid made on an ordinary hand among its mistakes."""
    me.page = me.play()
    me.page.move(me.page.game["legal"][-1])
    me.page.play_deal()
    decisions = me.ask(GetGrades(me.page.id, 1))["decisions"]
    me.mistakes = sum(each["verdict"]["grade"] in ("mistake", "blunder") for each in decisions)
    assert me.mistakes
    return me


def test_a_mistake_comes_back_at_growing_intervals_until_it_is_solved(blunderer):
    me, clock = blunderer, blunderer.host.clock
    me.ask(DeleteGame(me.page.id))
    assert own_counts(me) == (0, me.mistakes)
    assert me.ask(GetNextPuzzle()).isdigit()
    clock.offset += DAY
    name = me.ask(GetNextPuzzle())
    assert me.ask(GetPuzzle(name))["own"]
    assert Browser(me.host).refused(GetPuzzle(name)) == "unknown"
    played = me.ask(ExplainPuzzle(name))["played"]["move"]
    for days in (3, 7, 14, 30, 30):
        marking = me.ask(AnswerPuzzle(name, played))
        assert (marking["right"], marking["back_in"], marking["rating"]) == (False, days, 1000)
        assert me.ask(AnswerPuzzle(name, marking["best"]))["right"]  # Too soon to count.
        clock.offset += (days - 1) * DAY
        assert own_counts(me) == (me.mistakes - 1, 1)
        clock.offset += DAY
        assert own_counts(me) == (me.mistakes, 0)
    assert me.ask(AnswerPuzzle(name, marking["best"]))["right"]
    clock.offset += 100 * DAY
    assert own_counts(me) == (me.mistakes - 1, 0)


def test_an_own_puzzle_accepts_no_move_that_the_coach_marks(blunderer):
    me = blunderer
    me.host.clock.offset += DAY
    name = me.ask(GetNextPuzzle())
    legal = me.ask(GetPuzzle(name))["steps"][-1]["legal"]
    marks = {
        (me.ask(AnswerPuzzle(name, move))["right"], me.ask(ExplainPuzzle(name, move))["grade"])
        for move in (*legal[:3], me.ask(ExplainPuzzle(name))["played"]["move"])
    }
    assert {grade for right, grade in marks if right} in ({"best"}, {"best", "good"})
    assert any(grade in ("mistake", "blunder") for _, grade in marks)


def test_a_record_brings_no_mistakes(blunderer):
    other = Browser(blunderer.host)
    record = other.upload(blunderer.ask(ExportGame(blunderer.page.id))["text"])
    assert other.ask(GetGrades(record, 1))["costliest"] is not None
    assert own_counts(other) == (0, 0)


def test_past_the_limit_the_oldest_mistakes_go(blunderer, monkeypatch):
    me = blunderer
    monkeypatch.setattr(mistakes, "MOST_MISTAKES", 1)
    me.host.clock.offset += DAY
    me.page.do("next")
    me.page.move(me.page.game["legal"][-1])
    me.page.play_deal()
    me.ask(GetGrades(me.page.id, 2))
    assert own_counts(me) == (0, 1)
