"""The course's finished steps, and a five's grades, in the store and on their travels."""

import gzip
import json

import pytest

from tests.app.client import Browser, carry, follow_link, saved
from tests.app.practice.playing import DAILY, TODAY, play
from tests.app.practice.test_released import SAVED
from tysiac.app.practice import progress
from tysiac.protocol.coach import GetGrades
from tysiac.protocol.fives import CompareFive, GetFive, GradeFive, PlayFive
from tysiac.protocol.saves import LoadGames


def finish(browser, name, now):
    browser.host.query(progress.finish, browser.player, name, now)


def finished(browser):
    return browser.host.query(progress.finished, browser.player)


def first_deal(browser, five=DAILY):
    return browser.host.query(progress.five_of, browser.player, five).deals[0]


def file_of(*names, at=1.0):
    line = {"progress": {"steps": [{"name": name, "at": at} for name in names]}}
    return LoadGames(f"tysiac games 3\n{json.dumps(line)}".encode())


@pytest.mark.parametrize("travel", [carry, follow_link])
def test_steps_are_pooled_and_each_keeps_its_first_time(me, travel):
    other = Browser(me.host)
    for browser, times in (me, {"a": 1, "b": 5, "c": 3}), (other, {"b": 2, "c": 6, "d": 4}):
        for name, now in times.items():
            finish(browser, name, now)
            finish(browser, name, now + 10)
    travel(me, other)
    travel(me, other)
    assert finished(other) == {"a": 1, "b": 2, "c": 3, "d": 4}


def test_steps_fill_several_lines_up_to_their_limit(me):
    names = [f"step-{number}" for number in range(progress.MOST_STEPS + 1)]
    loaded = [me.ask(file_of(*names[start : start + 200]))["steps"] for start in (0, 0, 200, 400)]
    assert loaded == [200, 0, 200, 100]
    assert gzip.decompress(saved(me)).count(b'{"progress"') == 3
    carry(me, other := Browser(me.host))
    assert finished(other).keys() == set(names[:-1])


def test_a_step_that_the_store_could_not_hold_is_refused(me):
    for request in file_of(""), file_of("x" * 33), file_of("a\0"), file_of("a", at=1e300):
        assert me.refused(request) == "damaged"
    with pytest.raises(ValueError, match="cannot name a step"):
        finish(me, "x" * 33, 1)
    assert finished(me) == {}


def test_two_copies_of_a_deal_pool_what_each_has_worked_out(me):
    play(me, deals=1, pick=-1)
    carry(me, other := Browser(me.host))
    me.ask(GradeFive(DAILY, 1))
    other.ask(CompareFive(DAILY, 1))
    graded, master = first_deal(me).graded, first_deal(other).master
    assert graded
    assert master
    carry(me, other)
    assert (first_deal(other).graded, first_deal(other).master) == (graded, master)


def test_a_deals_grades_name_the_themes_of_its_mistakes(me):
    play(me, deals=1, pick=-1)
    me.ask(GradeFive(DAILY, 1))
    decisions = me.ask(GetGrades(me.ask(PlayFive(DAILY, 1, TODAY))["id"], 1))["decisions"]
    marked = {d["ply"]: d["verdict"]["why"]["theme"] for d in decisions if d["verdict"]["why"]}
    graded = first_deal(me).graded
    assert [each[:3] for each in graded] == [
        (d["ply"], d["stage"], d["verdict"]["loss"]) for d in decisions
    ]
    assert {ply: theme for ply, *_, theme in graded} == dict.fromkeys(
        d["ply"] for d in decisions
    ) | marked
    assert any(marked.values())


def test_a_five_of_an_earlier_release_gets_its_grades_when_asked(me):
    me.ask(LoadGames(SAVED.read_bytes()))
    five = "2026-12-31.polish"
    assert me.ask(GetFive(five))["rows"][0]["lost"] is not None
    assert first_deal(me, five).graded is None
    me.ask(GradeFive(five, 1))
    deal = first_deal(me, five)
    assert deal.graded
    assert deal.lost == pytest.approx(sum(decision[2] for decision in deal.graded))
