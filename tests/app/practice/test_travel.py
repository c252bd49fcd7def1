"""Progress goes with the player, in *Save my games* and by the history link."""

import gzip
import json

import pytest

from tests.app.client import Browser, carry, follow_link, saved
from tests.app.practice.playing import DAILY, DAY, TODAY, play, sit
from tysiac.app.store.rows import ProgressRow
from tysiac.practice.puzzles import shipped
from tysiac.protocol.coach import GetSteps
from tysiac.protocol.fives import (
    GetCalendar,
    GetChallenges,
    GetFive,
    GradeFive,
    NewChallenge,
    OpenChallenge,
    PlayFive,
    SendChallenge,
)
from tysiac.protocol.puzzles import AnswerPuzzle, GetPuzzleProgress
from tysiac.protocol.saves import LoadGames


def everything(browser):
    requests = GetCalendar(TODAY), GetChallenges(), GetPuzzleProgress()
    return [*map(browser.ask, requests), browser.ask(GetFive(DAILY))["rows"]]


@pytest.fixture
def regular(me):
    """Has two deals of today's five, a challenge, a rating, and mistakes."""
    play(me, deals=2, pick=-1)
    me.ask(GradeFive(DAILY, 1))
    me.challenge = me.ask(NewChallenge())["id"]
    play(me, me.challenge)
    me.ask(AnswerPuzzle("1"))
    assert me.ask(GetPuzzleProgress())["waiting"]
    return me


@pytest.mark.parametrize("travel", [carry, follow_link])
def test_all_of_it_arrives_and_can_be_reviewed_and_played_on(regular, travel):
    before, other = everything(regular), Browser(regular.host)
    code = regular.ask(SendChallenge(regular.challenge, "Ola"))
    travel(regular, other)
    travel(regular, other)
    assert everything(other) == everything(regular) == before
    assert other.ask(GetSteps(other.ask(PlayFive(DAILY, 1, TODAY))["id"], 1))["steps"]
    assert len(play(other, deals=3)["rows"]) == 5
    assert other.ask(OpenChallenge(code))["rivals"] == []


def test_loading_counts_the_fives_and_puzzles_that_were_new(regular):
    other, request = Browser(regular.host), LoadGames(saved(regular))
    mistakes = sum(row.kind == "mistake" for row in regular.host.rows(ProgressRow))
    for new in (2, 1 + mistakes), (0, 0):
        loaded = other.ask(request)
        assert (loaded["fives"], loaded["puzzles"]) == new


def test_a_deal_in_play_follows_the_link_and_stays_out_of_the_file(me):
    page, other = sit(me), Browser(me.host)
    page.move()
    assert page.game["hand"][0].encode() not in gzip.decompress(saved(me))
    follow_link(me, other)
    assert sit(other).game["history"] == page.game["history"]


@pytest.mark.parametrize("travel", [carry, follow_link])
@pytest.mark.parametrize("backwards", [False, True])
def test_of_two_attempts_the_first_counts_as_far_as_it_got(me, travel, backwards):
    later = Browser(me.host)
    first = play(me, deals=1)["rows"]
    rating = me.ask(AnswerPuzzle("1"))["rating"]
    me.host.clock.offset += 60
    rows = play(later, deals=3, pick=-1)["rows"]
    assert rows[:1] != first
    sit(me).move()
    later.ask(AnswerPuzzle("1", shipped()[1].accepted.split(",")[0]))
    source, target = (later, me) if backwards else (me, later)
    travel(source, target)
    assert target.ask(GetFive(DAILY))["rows"] == [*first, *rows[1:]]
    for number, row in enumerate([*first, *rows[1:]], 1):
        table = target.ask(PlayFive(DAILY, number, TODAY))["id"]
        assert target.ask(GetSteps(table, 1))["row"]["changes"][0] == row["own"]["change"]
    assert target.ask(GetPuzzleProgress())["rating"] == rating


def test_a_five_that_went_on_elsewhere_comes_back_longer(me, visit):
    elsewhere = visit()
    play(me, deals=1)
    sit(me).move()
    carry(me, elsewhere)
    elsewhere.host.clock.offset += DAY
    rows = play(elsewhere, deals=2, pick=-1)["rows"]
    carry(elsewhere, me)
    assert me.ask(GetFive(DAILY))["rows"] == rows
    assert me.sit(me.ask(PlayFive(DAILY, 2, TODAY))["id"]).game["phase"] == "over"


def test_of_two_copies_the_one_with_a_deal_in_play_keeps_it(me):
    other = Browser(me.host)
    play(other, deals=1)
    play(me, deals=1)
    page = sit(me)
    page.move()
    follow_link(me, other)
    assert sit(other).id == page.id


def test_a_deal_whose_moves_do_not_replay_keeps_its_result_and_has_no_review(me):
    rows, other = play(me, deals=2)["rows"], Browser(me.host)
    heading, *_, line = gzip.decompress(saved(me)).decode().splitlines()
    changed = json.loads(line)
    for deal, moves in zip(
        changed["progress"]["fives"][0]["deals"], ("bid 100", "AH"), strict=True
    ):
        deal["own"]["moves"], deal["chosen"] = [moves], 1
    other.ask(LoadGames(gzip.compress(f"{heading}\n{json.dumps(changed)}".encode())))
    assert other.ask(GetFive(DAILY))["rows"] == rows
    assert other.refused(PlayFive(DAILY, 1, TODAY)) == "no_replay"
    assert other.refused(GradeFive(DAILY, 2)) == "no_replay"


def test_a_damaged_line_changes_nothing(regular):
    heading, *lines = gzip.decompress(saved(regular)).decode().splitlines()
    line = next(line for line in lines if line.startswith('{"progress"'))
    other = Browser(regular.host)
    empty = everything(other)
    for kind, changes in [
        ("fives", {"seed": "2027-01-15.czech"}),
        ("fives", {"day": "2027-01-14"}),
        ("fives", {"rules": {"jokers": True}}),
        ("fives", {"tables": "someone else's"}),
        ("fives", {"engine": "\0"}),
        ("fives", {"created": 1e300}),
        ("tries", {"difficulty": 10**400}),
        ("mistakes", {"cards": "AH"}),
        ("mistakes", {"dealer": 9}),
        ("mistakes", {"standings": [[], [], []]}),
        ("mistakes", {"standings": [[0] * 20] * 3}),
        ("mistakes", {"moves": ["AH"]}),
        ("mistakes", {"misses": -9}),
    ]:
        damaged = json.loads(line)
        damaged["progress"][kind][0].update(changes)
        file = gzip.compress("\n".join([heading, line, json.dumps(damaged)]).encode())
        assert other.refused(LoadGames(file)) == ("newer" if "rules" in changes else "damaged"), (
            changes
        )
    assert everything(other) == empty
