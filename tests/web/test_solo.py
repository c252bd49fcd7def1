"""One person against the computer, over the real socket."""

import json
import re
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.support import random_game
from tysiac import Game, Rules, shuffled
from tysiac.rules import PRESETS

# Seat 0 holds every ace and ten, once it has taken the musik and given away the nines.
ALL_TOPS = "AH 10H AD 10D AC 10C 9H  KH QD JD KC JC QS JS  QH JH KD QC 9C KS 9S  AS 10S 9D"
CARD = re.compile(r"\b(?:A|10|K|Q|J|9)[HDCS]\b")


class Passer:
    def choose(self, view):
        return view.legal_moves[0]


def passers(level, seed):
    return Passer()


@pytest.mark.parametrize("players", [2, 3, 4])
@pytest.mark.parametrize("preset", PRESETS)
def test_the_table_scores_as_the_library_does(serve, browser, preset, players):
    rules = Rules.preset(preset, players=players)
    seat = browser(serve()).play(rules=rules.options())
    game = Game(rules, dealer=players - 1)
    for number in range(2):
        seat.play_deal()
        game = game.deal(shuffled(seed=1000 + number))
        for _, move in seat.state["summary"]["open"]["history"]:
            game = game.play(move)
        assert seat.game["scores"] == list(game.scores)
        assert [line["after"]["total"] for line in seat.state["sheet"][-1]["lines"]] == list(
            game.scores
        )
        seat.do("next")
    assert len(seat.state["sheet"]) == 2


def test_a_game_is_played_to_its_end_and_a_rematch_follows(serve, browser):
    me = browser(serve())
    seat = me.play(rules={"target": 500})
    seat.play_until(lambda game: game["winner"] is not None)
    assert seat.game["scores"][seat.game["winner"]] >= 500
    assert seat.refused("next") == "not_now"
    assert me.get("/api/home").json()["unfinished"] == []

    seat.do("rematch")
    following = seat.state["table"]["rematch"]
    seat.do("rematch")
    assert [game["id"] for game in me.get("/api/home").json()["unfinished"]] == [following]
    assert me.sit(following).state["table"]["rules"]["target"] == 500


def test_three_deals_have_three_dealers(serve, browser):
    seat = browser(serve()).play(rules={"four_nines": "no"})
    seat.play_until(lambda game: game["deal"] == 3 and game["phase"] == "over")
    assert [row["dealer"] for row in seat.state["sheet"]] == [2, 0, 1]


def test_each_move_is_sent_as_one_view_in_order(serve, browser):
    seat = browser(serve()).play()
    seat.play_deal()
    told = [m["last"] for m in seat.heard if m["type"] == "view" and m["last"]]
    assert [[last["seat"], last["move"]] for last in told][-24:] == seat.game["history"][-24:]
    assert len(told) == len(seat.game["history"])


@pytest.mark.parametrize("players", [2, 3, 4])
def test_no_message_holds_an_unseen_card_or_a_seed(serve, browser, players):
    rules = Rules(players=players, hide_musik_at_100=True, dark_bid=True)
    me = browser(serve(dealer=0))
    seat = me.play(rules=rules.options())
    seat.wait_for_turn()
    seat.heard.append(me.get(f"/api/tables/{seat.id}").json())
    seat.play_deal()

    games = [Game(rules, dealer=0).deal(shuffled(seed=1000))]
    for _, move in seat.game["history"]:
        games.append(games[-1].play(move))
    in_play = [m for m in seat.heard if m["type"] == "view" and m["game"]["phase"] != "over"]
    assert len(in_play) > 20
    for message in in_play:
        view = games[len(message["game"]["history"])].view(0)
        seen = {*view.hand, *view.musik, *(c for _, move in view.history for c in move.seen)}
        assert set(CARD.findall(json.dumps(message))) <= set(map(str, seen))
        assert "seed" not in json.dumps(message)


def test_hands_are_shown_only_once_the_deal_is_over(serve, browser):
    me = browser(serve(decks=[ALL_TOPS]))
    seat = me.play()
    assert me.get(f"/api/tables/{seat.id}/deals/1").json()["reason"] == "no_such_deal"
    seat.play_deal()
    seat.do("next")
    opened = me.get(f"/api/tables/{seat.id}/deals/1").json()
    assert set(opened["hands"][1]) == set(ALL_TOPS.split()[7:14])
    assert opened["musiks"] == [["AS", "10S", "9D"]]
    for number in (-1, 0, 2):
        assert me.get(f"/api/tables/{seat.id}/deals/{number}").status_code == 404


def test_moves_out_of_reach_come_with_their_reasons(serve, browser):
    seat = browser(serve(decks=[ALL_TOPS], bots=passers)).play(rules={"concede": "rospis"})
    reasons = {move: why["reason"] for move, why in seat.game["refused"].items()}
    assert reasons == {"pass": "must_open", "bid 130": "needs_marriage"}
    seat.play_until(lambda game: game["phase"] == "give")
    assert seat.game["concede_cost"] == [-100, 60, 60]


def test_every_card_in_hand_is_either_legal_or_explained(serve, browser):
    seat = browser(serve()).play()
    seat.play_deal()
    games = [message["game"] for message in seat.heard if message["type"] == "view"]
    turns = [game for game in games if game["phase"] == "play" and game["legal"]]
    assert any(game["refused"] for game in turns)
    for game in turns:
        assert all((card in game["legal"]) != (card in game["refused"]) for card in game["hand"])


def test_a_repeated_request_counts_once(serve, browser):
    me = browser(serve(decks=[ALL_TOPS]))
    with ThreadPoolExecutor(4) as pool:
        (table,) = set(pool.map(lambda _: me.new_table(key="play"), range(4)))
    seat = me.sit(table)
    before = seat.state["revision"]
    seat.do("move", move="bid 100")
    assert seat.refused("move", move="bid 100", revision=before) == "stale"
    seat.play_deal()
    before = seat.state["revision"]
    seat.do("next")
    assert seat.refused("next", revision=before) == "stale"
    assert seat.game["deal"] == 2


def test_two_tabs_keep_one_game(serve, browser):
    me = browser(serve(decks=[ALL_TOPS], bots=passers))
    first = me.play()
    second = me.sit(first.id)
    first.move("bid 100")
    assert second.refused("move", move="bid 110") == "stale"
    for tab in (first, second):
        tab.until(lambda state: state["game"]["phase"] == "give")
    assert first.game == second.game
    assert first.game["bid"] == 100


def test_a_restart_resumes_each_phase_where_it_was(serve, browser):
    server = serve(decks=[ALL_TOPS], bots=passers)
    me = browser(server)
    seat = me.play()
    for phase in ("auction", "give", "contract", "play", "over"):
        seat.play_until(lambda game, phase=phase: game["phase"] == phase)
        before = seat.state
        server.restart()
        seat = me.sit(seat.id)
        assert {**seat.state, "last": None} == {**before, "last": None}


@pytest.mark.parametrize(
    ("message", "reason"),
    [
        ('{"type": "move", "move": "1X", "revision": 2}', "unreadable"),
        ('{"type": "move", "move": "AH", "revision": 2}', "must_bid"),
        ('{"type": "move", "move": "bid 100", "revision": 99}', "stale"),
        ('{"type": "move", "move": "bid 100"}', "stale"),
        ('{"type": "move", "move": "bid 100", "revision": 2, "seat": 1}', "bad_request"),
        ('{"type": "move", "move": ["bid", 100], "revision": 2}', "bad_request"),
        ('{"type": "move", "move": "\\ud800", "revision": 2}', "bad_request"),
        ('{"type": "stand_in", "seat": 7}', "bad_request"),
        ('{"type": "stand_in", "seat": 3}', "not_now"),
        ('{"type": "say", "phrase": "<b>"}', "bad_request"),
        ('{"type": "next", "revision": 2}', "not_now"),
        ('{"type": "rematch"}', "not_now"),
        ('{"type": "take_back", "revision": 2}', "no_take_back"),
        ('{"type": "deal"}', "bad_request"),
        ("[" * 2000, "bad_request"),
        (b"\xff", "bad_request"),
    ],
    ids=lambda value: repr(value)[:60],
)
def test_nonsense_is_refused_and_changes_nothing(serve, browser, message, reason):
    me = browser(serve())
    seat = me.play()
    seat.socket.send(message)
    assert seat.reply()["reason"] == reason
    assert me.get(f"/api/tables/{seat.id}").json() == seat.state


def test_a_bad_option_is_refused_with_the_allowed_values(serve, browser):
    me = browser(serve())
    for wishes, allowed in [
        ({"rules": {"target": 700}}, "500, 1000, 1001"),
        ({"rules": {"jokers": True}}, "bid_step"),
        ({"level": "god"}, "master"),
    ]:
        response = me.post("/api/tables", **wishes)
        assert response.status_code == 400
        assert allowed in response.json()["details"]["cause"]
    assert me.get("/api/home").json()["unfinished"] == []


class Raiser:
    def choose(self, view):
        raise RuntimeError("out of order")


class Cheat:
    def choose(self, view):
        return "bid 9000"


@pytest.mark.parametrize(("bot", "logged"), [(Raiser, "out of order"), (Cheat, "bid 9000")])
@pytest.mark.parametrize("level", ["club", "master"])
def test_a_faulty_computer_player_is_logged_and_play_goes_on(
    serve, browser, caplog, bot, logged, level
):
    seat = browser(serve(bots=lambda level, seed: bot())).play(level=level)
    seat.play_deal()
    assert seat.state["summary"]["ending"] == "played"
    assert logged in caplog.text


def test_the_table_answers_and_says_why_it_waits_while_the_players_compile(serve, browser):
    server = serve(decks=[ALL_TOPS])
    compiled = server.services.warm._done
    compiled.clear()
    me = browser(server)
    seat = me.play()
    seat.move("bid 100")
    seat.until(lambda _: {"type": "warming", "ready": False} in seat.heard)
    assert me.sit(seat.id).receive() == {"type": "warming", "ready": False}
    assert me.get("/health").json() == {"status": "ok", "computers": "warming"}
    me.play(level="beginner").play_deal()

    server._loop.call_soon_threadsafe(compiled.set)
    assert seat.hear("warming")["ready"]
    seat.until(lambda state: len(state["game"]["history"]) > 1)


def test_a_move_taken_back_does_not_score(serve, browser):
    server = serve(decks=[ALL_TOPS], bots=passers)
    me = browser(server)
    seat = me.play()
    seat.play_until(lambda game: game["phase"] == "give")
    seat.move("give 9H 9D")
    seat.move("contract 100")
    seat.play_deal()
    assert seat.game["scores"] == [100, 0, 0]

    while seat.game["phase"] != "contract":
        revision = seat.state["revision"]
        seat.do("take_back")
        assert seat.state["revision"] > revision
    assert (seat.state["sheet"], seat.game["scores"]) == ([], [0, 0, 0])
    seat.move("contract 120")
    seat.play_deal()
    server.restart()
    state = me.sit(seat.id).state
    assert state["game"]["scores"] == [120, 0, 0]
    assert [row["contract"] for row in state["sheet"]] == [120]
    assert state["table"]["taken_back"]
    assert me.get("/api/home").json()["unfinished"][0]["scores"] == [120, 0, 0]


def test_the_rest_is_played_out_only_when_nothing_can_change(serve, browser):
    me = browser(serve(decks=[ALL_TOPS], bots=passers))
    for gifts, settled in (("give AH 9D", False), ("give 9H 9D", True)):
        seat = me.play()
        seat.play_until(lambda game: game["phase"] == "give")
        seat.move(gifts)
        seat.move("contract 100")
        assert seat.state["can"]["play_out"] is settled
        assert seat.send("play_out").get("reason") == (None if settled else "still_open")
    assert seat.state["last"] == {"type": "play_out", "seat": 0}
    assert (seat.game["phase"], seat.game["scores"]) == ("over", [100, 0, 0])


def test_a_deal_is_practised_from_where_it_stood(serve, browser):
    server = serve()
    me = browser(server)
    real = me.new_table()
    game = random_game(5, Rules.preset("russian"), deals=3)
    practise = server.services.tables.practise(server.player(me.token), game, 2, 1, "club")
    seat = me.sit(server.call(practise))
    assert (seat.state["seat"], seat.game["deal"]) == (1, 2)
    assert seat.game["hand"] == list(map(str, game.deals[1].dealt[1]))
    assert seat.game["standings"] == [s._asdict() for s in game.deals[1].standings]
    seat.play_deal()
    assert seat.refused("next") == "not_now"
    assert [listed["id"] for listed in me.get("/api/home").json()["unfinished"]] == [real]


def test_a_lesson_is_not_offered_as_an_unfinished_game(serve, browser):
    from tysiac.tables import lesson

    me = browser(serve())
    seat = me.play(kind="lesson")
    taught = Game(lesson.RULES, lesson.DEALER).deal(lesson.CARDS)
    assert seat.game["hand"] == list(map(str, taught.view(0).hand))
    seat.play_deal()
    assert me.get("/api/home").json()["unfinished"] == []
