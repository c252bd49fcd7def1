"""Which deals the opponent who learns has watched, and at which tables she uses them."""

import asyncio

import pytest

from tests.app.client import Browser, carry, gather, play_deal_together, saved
from tests.app.copy.devices import play
from tests.app.learner.wanda import HER, new_game, told, watched
from tests.app.one_phone import phones
from tests.app.practice import playing
from tysiac.app.store.rows import NoteRow
from tysiac.app.tables import notes
from tysiac.bots import Bot, learning
from tysiac.bots.bot import LEARNER, LEVELS
from tysiac.formats.notes import note_key
from tysiac.protocol.coach import Replay
from tysiac.protocol.games import DeleteGame, ExportGame
from tysiac.protocol.ladder import StartRung
from tysiac.protocol.saves import LoadGames
from tysiac.refusals import Refusal


def test_she_knows_the_stored_deals_and_the_other_computer(me):
    play(me, deals=2)
    play(me, opponents=("club", "casual"))
    page = new_game(me)
    assert watched(page) == [1, 2, 3]
    assert told(page)[2] == "hasty"
    assert "learner" in page.table["addons"]
    assert [known for level, known in me.host.workers.known if level != LEARNER and known] == []


def test_a_new_deal_costs_one_reading_and_one_fit_before_the_next_is_dealt(me, calls):
    play(me, deals=3)
    page = new_game(me)
    assert (calls.watched, calls.fitted) == (3, 1)
    page.play_deal()
    assert (calls.watched, calls.fitted) == (4, 2)
    assert watched(page) == [1, 2, 3, 4]
    assert (calls.watched, calls.fitted) == (4, 2)


def test_a_table_without_her_does_no_such_work(me, calls):
    for level in LEVELS:
        play(me, deals=2, level=level)
    page = new_game(me, opponents=("master", "stubborn"))
    page.play_deal()
    assert (calls.watched, calls.fitted, "learner" in page.table["addons"]) == (0, 0, False)
    assert not any(known for _, known in me.host.workers.known)


def test_the_table_waits_for_no_fit_but_she_does(me):
    page = new_game(me)
    gate = me.host.workers.gates["short"] = asyncio.Event()
    page.play_deal()
    me.host.workers.known.clear()
    page.do("next")
    while page.game["legal"]:
        page.move()
    assert (page.game["deal"], page.game["turn"]) == (2, 1)
    gate.set()
    me.host.settle()
    assert len(dict(me.host.workers.known)[LEARNER][0]) == 1


def test_she_keeps_the_latest_and_the_same_after_a_restart_or_in_a_loaded_file(
    me, visit, calls, monkeypatch
):
    monkeypatch.setattr(learning, "REMEMBERED", 3)
    for deals in (3, 2, 1):
        play(me, deals=deals)
    page = new_game(me)
    assert (watched(page), calls.watched) == ([4, 5, 6], 3)
    page.play_deal()
    carry(me, elsewhere := visit())
    assert watched(page) == [5, 6, 7]
    me.host.restart()
    assert watched(me.sit(page.id)) == [5, 6, 7]
    assert watched(elsewhere.sit(elsewhere.history()[0]["id"])) == [5, 6, 7]


def test_two_players_and_more_are_learnt_apart(me):
    play(me, rules={"players": 2})
    play(me, deals=4, rules={"players": 4})  # The player deals the second, and sits it out.
    assert watched(new_game(me)) == [2, 4, 5]
    assert watched(new_game(me, rules={"players": 2}, opponents=(LEARNER,))) == [1]


def test_she_watches_only_the_players_own_games_against_the_computer(me):
    other = Browser(me.host)
    me.upload(other.ask(ExportGame(play(other)))["text"])
    play_deal_together(gather([me, other]))
    phones.play_deal(me.play(**phones.wish()))
    playing.play(me, deals=1)
    deleted, own = play(me), play(me)
    me.play(kind="drill").play_deal()
    me.sit(me.ask(Replay(own, 1))["id"]).play_deal()
    me.play(kind="lesson").play_deal()
    page = new_game(me)
    assert watched(page) == [4, 5]
    me.ask(DeleteGame(deleted))
    assert watched(me.sit(page.id)) == [5]


def test_moves_that_no_person_chose_are_left_out(me):
    key = note_key(play(me), "deal", 1)
    note = me.host.query(notes.read, key) | {"stood_in": [9], "played_out": [20, 21]}
    me.host.run(
        notes.save(me.host.ports, key.split(":")[0], {key: note}, imported=False, replace=True)
    )
    ((deal,),) = [told(new_game(me))[0]]
    assert (deal.seat, deal.left_out) == (0, {9, 20, 21})


def test_a_game_from_before_notes_were_kept_is_watched_too(me):
    table = play(me, deals=2)
    me.host.query(lambda db: db.delete(NoteRow, table_id=table))
    assert watched(new_game(me)) == [1, 2]


@pytest.mark.parametrize("with_a_copy", [False, True])
def test_she_has_never_watched_a_deal_that_is_taken_back(me, with_a_copy):
    play(me)
    page = new_game(me)
    page.play_deal()
    file, known = saved(me), me.host.workers.known
    while page.state["can"]["take_back"]:
        page.do("take_back")
    if with_a_copy:
        page.move(page.game["legal"][1])  # So that the file's game does not replace this one.
        me.ask(LoadGames(file))
        assert len(me.history()) == 3
        page = me.sit(page.id)
    known.clear()
    page.play_deal()
    assert {len(seats[0]) for level, seats in known if level == LEARNER} == {1}
    # Its player had seen the cards, so it does not count once it is over either.
    assert watched(page) == ([1, 2] if with_a_copy else [1])


def test_a_rung_a_drill_and_a_replayed_deal_are_the_same_for_everyone(me, calls):
    game = play(me, **HER)
    fits = calls.fitted
    below = me.ask(StartRung("master"))["id"]  # She holds a seat in her neighbour's rung.
    pages = (
        playing.sit(me, below),
        new_game(me, kind="drill"),
        me.sit(me.ask(Replay(game, 1))["id"]),
    )
    assert [told(page) for page in pages] == [{}, {}, {}]
    assert calls.fitted == fits


def test_among_people_she_knows_only_the_computers(me, calls):
    play(me)
    four = {"players": 4}
    pages = gather([me, Browser(me.host)], rules=four, opponents=("club", LEARNER, "hasty"))
    play_deal_together(pages)
    phones.play_deal(me.play(**phones.wish("xx-", opponents=(LEARNER,))))
    hers = [known for level, known in me.host.workers.known if level == LEARNER]
    assert (hers[0], hers[-1], calls.watched) == ({3: "hasty"}, {}, 0)


@pytest.mark.parametrize("broken", ["watched", "fitted"])
@pytest.mark.parametrize("error", [ValueError, RuntimeError])
def test_she_plays_on_when_learning_fails(me, monkeypatch, caplog, broken, error):
    def fail(*_):
        raise error("no good")

    play(me)
    monkeypatch.setattr(learning, broken, fail)
    page = new_game(me)
    assert told(page) == {2: "hasty"}
    page.play_deal()
    assert ("no good" in caplog.text, page.state["weaker"]) == (True, False)


def test_on_a_device_with_no_connection_she_waits_for_her_model(me, caplog):
    async def refuse():
        raise Refusal("app.offline")

    play(me)
    me.host.workers.until_ready = refuse
    page = new_game(me)
    page.move()
    me.host.advance(5)
    assert page.game["turn"] == 1
    del me.host.workers.until_ready
    me.host.advance(1)
    assert (len(dict(me.host.workers.known)[LEARNER][0]), caplog.text) == (1, "")


def test_the_real_model_is_one_that_she_can_play_with(visit):
    me = visit()
    table = play(me, deals=2)
    state = me.host.app.tables.open_tables[table].state
    deals = [learning.watched(deal, 0) for deal in state.game.deals]
    page = new_game(me)
    known = told(page)
    assert known == {0: learning.fitted(deals, 3), 2: "hasty"}
    view = state.game.deal(state.game.deals[0].cards).view(2)
    assert Bot(LEARNER, 1).knowing({0: known[0], 1: "hasty"}).choose(view) in view.legal_moves
