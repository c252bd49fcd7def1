"""The saved file and the links of each release from 1.2.0 on. Never edit these samples.

`tools.samples` makes them, and states in a JSON twin what their player had.
"""

import json
from pathlib import Path

import pytest

from tests.app.practice.playing import play, sit
from tests.app.practice.test_released import covers
from tools.harness.holdings import five, holdings
from tysiac.formats.structs import encode
from tysiac.protocol.fives import OpenChallenge
from tysiac.protocol.saves import LoadGames

FOLDER = Path(__file__).with_name("released")
VERSIONS = ["1.2.0"]

pytestmark = pytest.mark.parametrize("version", VERSIONS)


def stated(version):
    return json.loads((FOLDER / f"{version}.json").read_bytes())


def calling(browser):
    """Asks by a request's name, as a host does."""

    def call(name, /, **fields):
        answer = browser.host.app.answer(browser, name, json.dumps(fields).encode())
        return json.loads(encode(browser.host.run(answer)))

    return call


def assert_holds(call, held):
    found = holdings(call, held["day"])
    for name, part in held["holdings"].items():
        assert covers(found[name], part), (name, found[name], part)


def test_the_saved_file_opens_whole_and_a_second_load_adds_nothing(me, version):
    file = (FOLDER / f"{version}.tysiac").read_bytes()
    me.ask(LoadGames(file))
    assert_holds(calling(me), stated(version))
    again = me.ask(LoadGames(file))
    assert {name: count for name, count in again.items() if count} == {"known": 4}


def test_the_twin_states_what_its_player_did(version):
    held = stated(version)["holdings"]
    whole, unfinished, one_phone = held["games"]
    assert (whole["opponents"], whole["winner"]) == ([None, "stubborn"], 1)
    assert (unfinished["opponents"], unfinished["winner"]) == ([None, "champion", "gambler"], None)
    assert (one_phone["names"], one_phone["one_phone"]) == (["Zosia", "Бабуся", None], True)
    assert held["records"] == {"stubborn": [0, 1]}
    assert held["learner"] == {"watched": 2, "forgotten": True}
    assert held["rated_deals"] >= 3
    assert [len(rung["rows"]) for rung in held["ladder"].values()] == [5, 1]
    assert held["course"][:2] == [["basics", "tricks"], ["basics", "1"]]
    assert [pad["totals"] for pad in held["pads"]] == [[35, 125, 15]]
    assert held["sets"] == [["У бабусі", unfinished["rules"]]]
    for shared in (held["day"], *held["challenges"]):
        assert [name for name, _ in shared["rivals"]] == ["Ola"]


@pytest.mark.parametrize("link", ["day", "challenge"])
def test_a_link_deals_the_same_cards_and_shows_its_sender_s_results(me, version, link):
    held = stated(version)
    seen = held["holdings"]["day"] if link == "day" else held["holdings"]["challenges"][0]
    opened = me.ask(OpenChallenge(held["links"][link]))["id"]
    assert " ".join(sit(me, opened).game["hand"]) == held["hands"][link]
    found = five(play(me, opened, deals=1))
    assert (found["rules"], found["rivals"]) == (seen["rules"], seen["rivals"])
