"""A challenge, from its sender to a friend on another host and back."""

import base64
import json
import zlib

import pytest

from tests.app.client import Browser
from tests.app.practice.playing import DAILY, play, sit
from tysiac import Rules
from tysiac.app.practice.handlers import challenges
from tysiac.protocol.fives import (
    GetChallenges,
    GetFive,
    NewChallenge,
    OpenChallenge,
    SendChallenge,
)

RULES = Rules.preset("russian", players=4, dark_bid=True).options()
NAME = "<b>Оля</b> {name}"
SCORES = [["made", 0, 120, 120, 100]] * 5


def code_for(*, version=1, preset="polish", changes=(), name="Ola", engine="1", scores=SCORES):
    told = [version, "seed", preset, dict(changes), "sender", name, engine, scores]
    return packed(json.dumps(told))


def packed(text):
    return base64.b32encode(zlib.compress(text.encode())).decode().rstrip("=").lower()


def test_a_friend_plays_the_same_cards_and_answers(visit):
    me, friend = visit(), visit()
    five = me.ask(NewChallenge(RULES))["id"]
    hand = sit(me, five).game["hand"]
    assert me.refused(SendChallenge(five, NAME)) == "not_now"
    mine = [row["own"] for row in play(me, five)["rows"]]
    code = me.ask(SendChallenge(five, NAME))
    assert len(code) < 400

    sheet = friend.ask(OpenChallenge(code))
    total = sum(score["net"] for score in mine)
    (rival,) = sheet["rivals"]
    assert (sheet["id"], sheet["rules"], sheet["received"]) == (five, RULES, True)
    assert rival == {**rival, "name": NAME, "total": total, "scores": [], "other_engine": False}
    assert sit(friend, five).game["hand"] == hand
    assert play(friend, five, deals=2, pick=-1)["rivals"][0]["scores"] == mine[:2]
    theirs = [row["own"] for row in play(friend, five, deals=3, pick=-1)["rows"]]
    assert theirs != mine

    answer = friend.ask(SendChallenge(five, "Jan"))
    for link in (answer, answer, code):
        sheet = me.ask(OpenChallenge(link))
    assert [(each["name"], each["scores"]) for each in sheet["rivals"]] == [("Jan", theirs)]
    assert not sheet["received"]
    assert friend.ask(OpenChallenge(code))["received"]
    (listed,) = me.ask(GetChallenges())
    assert (listed["done"], listed["total"], listed["rivals"]) == (True, total, ["Jan"])


def test_each_new_challenge_has_other_cards_and_is_its_players_own(me):
    one, other = (me.ask(NewChallenge())["id"] for _ in range(2))
    assert sit(me, one).game["hand"] != sit(me, other).game["hand"]
    assert Browser(me.host).refused(GetFive(one)) == "unknown"


def test_a_daily_is_not_sent_as_a_challenge(me):
    play(me)
    assert me.refused(SendChallenge(DAILY, "Ola")) == "not_now"


def test_a_link_from_another_engine_opens_and_says_so(me):
    sheet = me.ask(OpenChallenge(code_for()))
    assert sheet["rivals"][0]["other_engine"]
    assert len(play(me, sheet["id"])["rows"]) == 5


def test_a_link_opens_in_capitals(me):
    assert me.ask(OpenChallenge(code_for().upper())) == me.ask(OpenChallenge(code_for()))


def test_a_link_that_is_cut_or_mistyped_anywhere_is_damaged_and_stores_nothing(me):
    code = code_for()
    cut = [code[:end] for end in range(len(code))]
    # Not the last letter, some of whose bits are spare.
    mistyped = [
        code[:at] + ("a" if code[at] == "7" else "7") + code[at + 1 :]
        for at in range(3, len(code) - 8)
    ]
    assert {me.refused(OpenChallenge(each)) for each in (*cut, *mistyped)} == {"damaged"}
    assert me.ask(GetChallenges()) == []


@pytest.mark.parametrize(
    ("code", "reason"),
    [
        (code_for(version=2), "newer"),
        (code_for(preset="czech"), "newer"),
        (code_for(changes={"jokers": True}), "newer"),
        (code_for(changes={"bid_step": 1}), "newer"),
        (code_for(changes={"bid_step": [5]}), "damaged"),
        (code_for(name="\u202eOla"), "damaged"),
        (code_for(name="O" * 25), "damaged"),
        (code_for(engine="\ud800"), "damaged"),
        (code_for(scores=SCORES[:4]), "damaged"),
        (code_for(scores=[["made", 7, 120, 120, 100]] * 5), "damaged"),
        (code_for(scores=[["made", 0, 120, 120, 10**9]] * 5), "damaged"),
        (packed("[" * 3000), "damaged"),
        (packed(" " * 10**6), "damaged"),
        (packed("{}"), "damaged"),
        ("żółć", "damaged"),
        ("a" * 10**6, "too_long"),
    ],
    ids=lambda value: value[-12:],
)
def test_a_bad_link_is_refused_with_the_cause(me, code, reason):
    assert me.refused(OpenChallenge(code)) == reason


def test_past_the_limit_a_known_challenge_still_opens(me, monkeypatch):
    monkeypatch.setattr(challenges, "MOST_CHALLENGES", 1)
    five = me.ask(OpenChallenge(code_for()))["id"]
    assert me.refused(NewChallenge()) == "too_many"
    assert me.ask(OpenChallenge(code_for()))["id"] == five
