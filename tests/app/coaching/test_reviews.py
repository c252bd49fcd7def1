"""Reviews: who may ask, what they are told, and what is kept."""

import asyncio

import pytest

from tests.app.cards import SAMPLE, WEAK
from tests.app.client import Browser, deal_next, play_deal_together
from tests.support import deck
from tools.harness.stored import ENDLESS, store_events, store_game
from tysiac import Game, loads
from tysiac.app import queues
from tysiac.app.coaching.handlers import reviews
from tysiac.app.store.rows import TableRow
from tysiac.app.tables import notes
from tysiac.coach import review as reviewing
from tysiac.formats.notes import note_key
from tysiac.protocol.coach import (
    ExplainMove,
    GetGrades,
    GetHint,
    GetOutline,
    GetPastExample,
    GetSteps,
    Replay,
    Retry,
)
from tysiac.protocol.games import DeleteGame, ExportGame
from tysiac.table import actions


@pytest.fixture
def me(visit):
    return visit(decks=[WEAK] * 3)


def test_the_deal_in_play_is_never_shown_or_exported(friends):
    _, (_, jan), pages = friends()
    game = pages[0].id
    assert jan.refused(GetSteps(game, 1)) == "no_such_deal"
    play_deal_together(pages)
    deal_next(pages)
    outline, record = jan.ask(GetOutline(game)), loads(jan.ask(ExportGame(game))["text"])
    assert (outline["seat"], len(outline["deals"]), outline["names"]) == (
        1,
        1,
        ["Ola", "Jan", None],
    )
    assert (len(record.deals), record.names) == (1, ("Ola", "Jan", "Marek"))
    for number in (0, 2, -1):
        for kind in (GetSteps, GetGrades, Replay):
            assert jan.refused(kind(game, number)) == "no_such_deal"
        assert jan.refused(Retry(game, number, 0, "pass")) == "no_such_deal"
        assert jan.refused(ExplainMove(game, number, 0)) == "no_such_deal"
        assert jan.refused(GetPastExample(game, number, 0, "pass", "pass")) == "no_such_deal"


def test_games_and_records_are_private(me):
    page, jan = me.play(), Browser(me.host)
    page.play_deal()
    jan.new_table()
    for game, reason in ((page.id, "no_table"), (me.upload(SAMPLE), "closed.deleted")):
        whole = [kind(game) for kind in (GetOutline, ExportGame, DeleteGame)]
        one_deal = [kind(game, 1) for kind in (GetSteps, GetGrades, Replay)]
        one_deal += [ExplainMove(game, 1, 0), GetPastExample(game, 1, 0, "pass", "pass")]
        assert set(map(jan.refused, [*whole, *one_deal, Retry(game, 1, 0, "pass")])) == {reason}
        assert me.ask(GetOutline(game))["id"] == game


def test_a_review_is_kept_until_the_coach_changes(me, monkeypatch):
    runs, real = [], reviewing.review_deal
    monkeypatch.setattr(reviewing, "review_deal", lambda *about: runs.append(1) or real(*about))
    request = GetGrades(me.upload(SAMPLE), 1, seat=2)
    first = me.ask(request)
    me.host.restart()
    assert (me.ask(request), len(runs)) == (first, 1)
    monkeypatch.setattr(reviewing, "ENGINE_VERSION", "newer")
    assert (me.ask(request), len(runs)) == (first, 2)


def test_a_review_stored_by_an_earlier_coach_is_made_again(me):
    game = me.upload(SAMPLE)
    earlier = {"stamp": "of edition 1", "review": {"decisions": [], "split": None}}
    stored = {note_key(game, "review", 2, 1): earlier}
    me.host.run(notes.save(me.host.app.ports, game, stored, imported=True, replace=True))
    assert me.ask(GetGrades(game, 1, seat=2))["decisions"]


def test_a_deal_has_a_verdict_and_only_marked_moves_keep_their_explanation(me):
    page = me.play()
    page.move("bid 300")
    page.play_deal()
    grades = me.ask(GetGrades(page.id, 1))
    assert grades["costliest"] == 0
    assert grades["summary"]["details"]["theme"]["key"] == "theme.count_before_bidding"
    for verdict in (decision["verdict"] for decision in grades["decisions"]):
        assert (verdict["why"] is None) == (verdict["grade"] in ("best", "good"))
    explained = me.ask(ExplainMove(page.id, 1, 0))
    assert explained == {"seat": 0, "verdict": grades["decisions"][0]["verdict"], "slip": None}
    shown = me.ask(GetPastExample(page.id, 1, 0, *explained["verdict"]["why"]["moves"]))
    assert shown["lines"][1]["ending"]["key"] == "why.ending.own.missed"
    assert me.refused(ExplainMove(page.id, 1, 99)) == "bad_request"


def test_a_computer_s_move_is_explained_from_its_seat_and_a_slip_is_named(me):
    cards = deck("AH 10H AD 10D AC AS 10S", "KH QH 9D JD 9S JS 9C")
    game = Game(dealer=2).deal(cards)
    events = [actions.dealing(cards)]
    while game.turn is not None:  # The second call is the highest bid, with no sure trick.
        move = game.legal_moves[-1 if len(events) == 2 else 0]
        events.append(actions.moving(game, move))
        game = game.play(move)
    table = me.host.query(store_events, me.player, Game(dealer=2), events)
    explained = me.ask(ExplainMove(table, 1, 1))
    assert (explained["seat"], explained["verdict"]["played"]["move"]) == (1, "bid 400")
    assert explained["verdict"]["why"]["theme"] == "count_before_bidding"
    assert explained["slip"]["details"]["level"]["key"] == "level.name.beginner"
    assert me.ask(ExplainMove(table, 1, 2))["slip"] is None

    def slip_with(*opponents):
        me.host.query(lambda db: db.update(TableRow, {"opponents": [None, *opponents]}, id=table))
        return me.ask(ExplainMove(table, 1, 1))["slip"]

    assert slip_with("gambler", "master") == {"key": "why.slip_of_opponent", "details": {"seat": 1}}
    assert slip_with("champion", "gambler") is None


def test_play_and_hints_go_on_while_reviews_wait(me, monkeypatch):
    monkeypatch.setattr(queues, "WAITING", 1)
    gate = me.host.workers.gates["review"] = asyncio.Event()
    game = me.upload(SAMPLE)
    (waiting,) = me.host.start(me.call(GetGrades(game, 1, seat=2)))
    assert me.refused(GetGrades(game, 1, seat=1)) == "busy"
    page = me.play()
    assert me.ask(GetHint(*page.turn))
    page.play_deal()
    assert not waiting.done()
    gate.set()
    me.host.settle()
    assert waiting.result()["decisions"]


def test_trying_again_and_replaying_change_nothing(me):
    page = me.play()
    page.move("bid 300")
    page.play_deal()
    before = me.ask(ExportGame(page.id))
    tries = [me.ask(Retry(page.id, 1, 0, move))["accepted"] for move in ("bid 100", "bid 250")]
    assert tries == [True, False]
    assert me.refused(Retry(page.id, 1, 0, "AH")) == "must_bid"
    assert me.refused(Retry(page.id, 1, 1, "pass")) == "not_your_turn"
    assert me.refused(Retry(page.id, 1, 99, "pass")) == "bad_request"
    again = me.sit(me.ask(Replay(page.id, 1))["id"])
    assert set(again.game["hand"]) == set(map(str, WEAK[:7]))
    again.play_deal()
    assert me.ask(ExportGame(page.id)) == before
    assert [game["id"] for game in me.history()] == [page.id]


def test_a_very_late_deal_is_not_replayed(me, monkeypatch):
    monkeypatch.setattr(reviews, "LAST_TO_REPLAY", 1)
    game = me.host.query(store_game, me.player, ENDLESS, 2)
    assert me.ask(Replay(game, 1))["id"]
    assert me.refused(Replay(game, 2)) == "too_late_to_replay"
    me.too_fast = True
    assert me.refused(Replay(game, 1)) == "too_fast"
