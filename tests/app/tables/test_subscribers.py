"""What a page is sent, and what it is never sent."""

import json
import re

import pytest

from tests.app.cards import ALL_TOPS
from tests.app.host import passers
from tysiac import Game, Rules, shuffled
from tysiac.protocol.games import GetTable

CARD = re.compile(r"\b(?:A|10|K|Q|J|9)[HDCS]\b")


def views(page):
    return [message for message in page.heard if message["type"] == "view"]


def test_each_move_is_sent_as_one_view_in_order(me):
    page = me.play()
    page.play_deal()
    told = [view["last"] for view in views(page) if view["last"]]
    assert [[last["seat"], last["move"]] for last in told][-24:] == page.game["history"][-24:]
    assert len(told) == len(page.game["history"])


@pytest.mark.parametrize("players", [2, 3, 4])
def test_no_message_holds_an_unseen_card_or_a_seed(visit, players):
    rules = Rules(players=players, hide_musik_at_100=True, dark_bid=True)
    me = visit(dealer=0)
    page = me.play(rules=rules.options())
    page.heard.append(me.ask(GetTable(page.id)))
    page.play_deal()

    games = [Game(rules, dealer=0).deal(shuffled(seed=1000))]
    for _, move in page.game["history"]:
        games.append(games[-1].play(move))
    in_play = [view for view in views(page) if view["game"]["phase"] != "over"]
    assert len(in_play) > 20
    for message in in_play:
        view = games[len(message["game"]["history"])].view(0)
        seen = {*view.hand, *view.musik, *(c for _, move in view.history for c in move.seen)}
        assert set(CARD.findall(json.dumps(message))) <= set(map(str, seen))
        assert "seed" not in json.dumps(message)


def test_hands_are_shown_only_once_the_deal_is_over(visit):
    page = visit(decks=[ALL_TOPS]).play()
    page.play_deal()
    opened = page.state["summary"]["open"]
    assert set(opened["hands"][1]) == set(ALL_TOPS.split()[7:14])
    assert opened["musiks"] == [["AS", "10S", "9D"]]
    page.do("next")
    assert all(bool(view["summary"]) == (view["game"]["phase"] == "over") for view in views(page))


def test_moves_out_of_reach_come_with_their_reasons(visit):
    page = visit(decks=[ALL_TOPS], bots=passers).play(rules={"concede": "rospis"})
    reasons = {move: why["reason"] for move, why in page.game["refused"].items()}
    assert reasons == {"pass": "must_open", "bid 130": "needs_marriage"}
    page.play_to("give")
    assert [line["change"] for line in page.game["concession"]["lines"]] == [-100, 60, 60]


def test_every_card_in_hand_is_either_legal_or_explained(me):
    page = me.play()
    page.play_deal()
    games = [view["game"] for view in views(page)]
    turns = [game for game in games if game["phase"] == "play" and game["legal"]]
    assert any(game["refused"] for game in turns)
    for game in turns:
        assert all((card in game["legal"]) != (card in game["refused"]) for card in game["hand"])


def test_a_seat_has_only_so_many_pages_and_one_more_is_told_to_try_again(me):
    table = me.new_table()
    pages = [me.sit(table) for _ in range(17)]
    assert [page.heard[0]["type"] for page in pages] == ["view"] * 16 + ["trouble"]
    pages[0].close()
    assert me.sit(table).game
