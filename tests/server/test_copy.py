"""The copy's requests over HTTP: a seat gets only its own view, and a stranger nothing."""

import json

import pytest

from tests.server.client import gather, play_deal_together
from tysiac import loads
from tysiac.formats.copy import name_of
from tysiac.server.guard import COOKIE

ITEM = {"name": name_of("mine"), "body": "game 1\nprivate"}


@pytest.fixture(params=["plain", "site"])
def server(serve, request, page_site):
    return serve(site=page_site if request.param == "site" else None)


def test_a_stranger_gets_neither_the_copy_nor_the_games(server, browser):
    me, stranger = browser(server), browser(server)
    seat = me.play()
    seat.play_deal()
    mark = me.call("Exchange", mark={}, items=[ITEM])["mark"]
    keys = [*me.call("ListServerGames")]
    assert f"game {seat.id}" in keys

    for _known in range(2):
        for guess in ({}, mark, {**mark, "number": 0}):
            assert stranger.call("Exchange", mark=guess)["items"] == []
        assert f"game {seat.id}" not in stranger.call("ListServerGames")
        assert stranger.call("GetServerGames", keys=keys) == dict.fromkeys(keys)
        stranger.new_table()

    theirs = {"name": name_of("theirs"), "body": "x", "replaces": [ITEM["name"]]}
    for guess in (mark, {}):
        stranger.call("Exchange", mark=guess, items=[theirs])
    stranger.call("Exchange", mark=mark, turn_on=False)
    assert me.call("Exchange", mark={})["items"] == [{**ITEM, "replaces": []}]


def test_a_deal_in_play_never_travels_to_a_device(server, browser):
    me, friend = browser(server), browser(server)
    alone, seats = me.play(), gather([me, friend])
    alone.play_deal()
    alone.do("next")
    play_deal_together(seats)
    for seat in seats:
        seat.do("next")
    assert seats[1].until(lambda state: state["game"]["deal"] == 2)

    keys = [f"game {seat.id}" for seat in (alone, seats[0])]
    assert friend.call("GetServerGames", keys=keys) == dict.fromkeys(keys)
    own, shared = me.call("GetServerGames", keys=keys).values()
    assert shared is None
    saved = json.loads(own["body"].partition("\n")[2])["game"]
    assert [deal.result is not None for deal in loads(saved["record"]).deals] == [True]
    assert "seed" not in saved


def test_another_site_cannot_read_or_end_the_copy(server, browser):
    me = browser(server)
    me.call("Exchange", mark={}, items=[ITEM])
    asked = {"Exchange": {"mark": {}, "turn_on": False}, "ListServerGames": {}}
    for request, fields in (asked | {"GetServerGames": {"keys": []}}).items():
        for headers in ({"origin": "http://elsewhere.test"}, {"sec-fetch-site": "cross-site"}):
            assert me.http.post(f"/api/{request}", json=fields, headers=headers).status_code == 403
    assert me.call("Exchange", mark={})["items"]


def test_an_exchange_may_be_five_megabytes(server, browser):
    me = browser(server)
    assert me.refused("Exchange", mark={}, items=[ITEM | {"body": "x" * 5 * 2**20}]) == "too_large"
    body = "x" * (5 * 2**20 - 200)
    assert me.call("Exchange", mark={}, items=[ITEM | {"body": body}])["left_out"] == []
    assert me.call("Exchange", mark={})["items"][0]["body"] == body


def test_copying_renews_the_cookie(server, browser):
    me = browser(server)
    token = me.token
    for answer in (me.post("Exchange", mark={}), me.post("ListServerGames")):
        assert answer.headers["set-cookie"].startswith(f"{COOKIE}={token}; Max-Age=")
    assert "set-cookie" not in me.post("GetSettings").headers
