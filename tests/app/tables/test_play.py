"""One person against the computer."""

import pytest

from tests.app.cards import ALL_TOPS
from tests.app.host import passers
from tysiac import Game, Rules, shuffled
from tysiac.protocol.games import GetTable, NewTable
from tysiac.protocol.home import GetHome
from tysiac.rules import PRESETS


@pytest.mark.parametrize("players", [2, 3, 4])
@pytest.mark.parametrize("preset", PRESETS)
def test_the_table_scores_as_the_library_does(me, preset, players):
    rules = Rules.preset(preset, players=players)
    page = me.play(rules=rules.options())
    game = Game(rules, dealer=players - 1)
    for number in range(2):
        page.play_deal()
        game = game.deal(shuffled(seed=1000 + number))
        for _, move in page.game["history"]:
            game = game.play(move)
        totals = [line["after"]["total"] for line in page.state["sheet"][-1]["lines"]]
        assert page.game["scores"] == totals == list(game.scores)
        page.do("next")
    assert len(page.state["sheet"]) == 2


def test_a_game_is_played_to_its_end_and_a_rematch_follows(me):
    page = me.play(rules={"target": 500})
    page.play_until(lambda game: game["winner"] is not None)
    assert page.game["scores"][page.game["winner"]] >= 500
    assert page.refused("next") == "not_now"
    assert me.unfinished() == []

    page.do("rematch")
    following = page.table["rematch"]
    page.do("rematch")
    assert me.unfinished() == [following]
    assert me.sit(following).table["rules"]["target"] == 500


def test_three_deals_have_three_dealers(me):
    page = me.play(rules={"four_nines": "no"})
    page.play_until(lambda game: game["deal"] == 3 and game["phase"] == "over")
    assert [row["dealer"] for row in page.state["sheet"]] == [2, 0, 1]


def test_a_repeated_request_counts_once(visit):
    me = visit(decks=[ALL_TOPS])
    asked = me.host.start(*(me.call(NewTable(key="play")) for _ in range(4)))
    (table,) = {task.result()["id"] for task in asked}
    page = me.sit(table)
    before = page.state["revision"]
    page.move("bid 100")
    assert page.refused("move", move="bid 100", revision=before) == "stale"
    page.play_deal()
    before = page.state["revision"]
    page.do("next")
    assert page.refused("next", revision=before) == "stale"
    assert page.game["deal"] == 2


def test_two_tabs_keep_one_game(visit):
    me = visit(decks=[ALL_TOPS], bots=passers)
    first = me.play()
    second = me.sit(first.id)
    sent = me.host.start(first.send("move", move="bid 100"), second.send("move", move="bid 110"))
    assert [task.result().get("reason") for task in sent] == [None, "stale"]
    assert first.game == second.game
    assert (first.game["phase"], first.game["bid"]) == ("give", 100)


def test_a_restart_resumes_each_phase_where_it_was(visit):
    me = visit(decks=[ALL_TOPS], bots=passers)
    page = me.play()
    for phase in ("auction", "give", "contract", "play", "over"):
        page.play_to(phase)
        before = page.state
        me.host.restart()
        page = me.sit(page.id)
        assert {**page.state, "last": None} == {**before, "last": None}


@pytest.mark.parametrize(
    ("kind", "fields", "reason"),
    [
        ("move", {"move": "1X"}, "unreadable"),
        ("move", {"move": "bid " + "9" * 5000}, "unreadable"),
        ("move", {"move": "AH"}, "must_bid"),
        ("move", {"move": "bid 100", "revision": 99}, "stale"),
        ("move", {"move": "bid 100", "revision": -1}, "stale"),
        *((kind, {"seat": n}, "not_now") for kind in ("stand_in", "leave") for n in (-1, 3, 7)),
        ("admit", {"name": "Ewa", "seat": 1}, "stale"),
        ("answer", {"agree": True}, "stale"),
        ("next", {}, "not_now"),
        ("rematch", {}, "not_now"),
        ("play_out", {}, "still_open"),
        ("take_back", {}, "no_take_back"),
    ],
)
def test_nonsense_is_refused_and_changes_nothing(me, kind, fields, reason):
    page = me.play()
    before = page.state
    assert page.refused(kind, **fields) == reason
    assert me.ask(GetTable(page.id)) == before


def test_a_move_taken_back_does_not_score(visit):
    me = visit(decks=[ALL_TOPS], bots=passers)
    page = me.play()
    page.play_to("give")
    page.move("give 9H 9D")
    page.move("contract 100")
    page.play_deal()
    assert page.game["scores"] == [100, 0, 0]

    while page.game["phase"] != "contract":
        revision = page.state["revision"]
        page.do("take_back")
        assert page.state["revision"] > revision
    assert (page.state["sheet"], page.game["scores"]) == ([], [0, 0, 0])
    page.move("contract 120")
    page.play_deal()
    me.host.restart()
    page = me.sit(page.id)
    assert page.game["scores"] == [120, 0, 0]
    assert [row["contract"] for row in page.state["sheet"]] == [120]
    assert page.table["taken_back"]
    assert me.ask(GetHome())["unfinished"][0]["scores"] == [120, 0, 0]


def test_the_rest_is_played_out_only_when_nothing_can_change(visit):
    me = visit(decks=[ALL_TOPS], bots=passers)
    for gifts, settled in (("give AH 9D", False), ("give 9H 9D", True)):
        page = me.play()
        page.play_to("give")
        page.move(gifts)
        page.move("contract 100")
        assert page.state["can"]["play_out"] is settled
        reply = me.host.run(page.send("play_out"))
        assert reply.get("reason") == (None if settled else "still_open")
    assert page.state["last"] == {"type": "play_out", "seat": 0}
    assert (page.game["phase"], page.game["scores"]) == ("over", [100, 0, 0])
