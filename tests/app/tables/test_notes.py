"""What is kept as deals end: reviews and statistics replay no game, and grade only one's own."""

import json

import pytest

from tests.app.client import saved
from tools.harness.stored import ENDLESS, played_events, store_events, store_game
from tysiac.app.games import records
from tysiac.app.store.rows import NoteRow
from tysiac.app.tables import notes
from tysiac.bots.warmup import warm_up
from tysiac.deal import Deal
from tysiac.formats.notes import note_key
from tysiac.formats.structs import encode
from tysiac.protocol.coach import GetGrades, GetSteps, Retry
from tysiac.protocol.games import ExportGame
from tysiac.protocol.saves import LoadGames
from tysiac.protocol.statistics import GetStatistics


@pytest.fixture(scope="module", autouse=True)
def kernels():
    warm_up()


@pytest.fixture
def dealt(monkeypatch):
    """The number, counted from 0, of each deal that is laid out from now on."""
    numbers, start = [], Deal.start
    monkeypatch.setattr(Deal, "start", lambda *at: numbers.append(at[3]) or start(*at))
    return numbers


def old_game(me, deals):
    return me.host.query(store_game, me.player, ENDLESS, deals)


def old_log(me, events):
    return me.host.query(store_events, me.player, ENDLESS, events)


def figures(me):
    """The statistics, once the old games are filled in."""
    me.ask(GetStatistics())
    return me.ask(GetStatistics())


def plies(review):
    return [decision["ply"] for decision in review["decisions"]]


@pytest.mark.parametrize("kind", ["table", "record"])
def test_a_review_lays_out_its_own_deal_only(me, dealt, kind):
    game = old_game(me, 12)
    if kind == "record":
        game = me.upload(me.ask(ExportGame(game))["text"])
    me.ask(GetSteps(game, 1))
    me.host.restart()
    for number in (3, 12):
        dealt.clear()
        steps = me.ask(GetSteps(game, number))["steps"]
        ply, step = next(each for each in enumerate(steps) if each[1]["legal"])
        assert me.ask(GetGrades(game, number))["decisions"]
        assert me.ask(Retry(game, number, ply, step["legal"][0]))["verdict"]
        assert len(set(dealt)) == 1


def test_a_deal_is_kept_as_it_ends_so_statistics_replay_nothing(me, dealt):
    page = me.play()
    page.play_until(lambda game: game["deal"] == 3)
    me.host.restart()
    dealt.clear()
    found = me.ask(GetStatistics())
    assert (found["facts"]["deals"], found["unread"], dealt) == (2, 0, [])
    kept = {row.key: row.body for row in me.host.rows(NoteRow)}
    from_log = me.host.run(notes.fill_table(me.host.ports, page.id))
    assert kept == {key: encode(body) for key, body in from_log.items()}


def noted(browser, game):
    """Each note on a game's deals, without the names that a record gives to the unnamed."""
    rows = (row for row in browser.host.rows(NoteRow) if row.key.startswith(game))
    rows = (row for row in rows if row.key != note_key(game, "versions"))
    return {row.key.removeprefix(game): {**json.loads(row.body), "names": None} for row in rows}


def test_a_loaded_or_imported_game_is_noted_as_the_played_one_was(me, visit):
    page, other = me.play(), visit()
    page.play_until(lambda game: game["deal"] == 3)
    played = noted(me, page.id)
    assert set(played) == {":deal:1", ":figures:1", ":deal:2", ":figures:2"}

    other.ask(LoadGames(saved(me)))
    assert noted(other, other.history()[0]["id"]) == played
    imported = noted(me, me.upload(me.ask(ExportGame(page.id))["text"]))
    assert imported == {key: played[key] for key in (":deal:1", ":deal:2")}


def test_old_games_fill_in_afterwards(me):
    for deals in (2, 3):
        old_game(me, deals)
    first, later = (me.ask(GetStatistics()) for _ in range(2))
    assert (first["facts"]["deals"], first["unread"]) == (0, 2)
    assert (later["facts"]["deals"], later["unread"], len(later["ungraded"])) == (5, 0, 5)


def test_a_deal_that_is_reopened_is_closed_to_review_and_alone_left_out(me):
    page = me.play()
    page.play_until(lambda game: (game["deal"], game["phase"]) == (2, "over"))
    assert me.ask(GetSteps(page.id, 2))["deals"] == 2
    page.do("take_back")
    assert me.refused(GetSteps(page.id, 2)) == "no_such_deal"
    page.play_deal()
    found = figures(me)
    assert (found["facts"]["deals"], found["undone"], found["ungraded"]) == (1, 1, [[page.id, 1]])


def test_a_stand_ins_moves_are_named_and_not_graded(me):
    events = played_events(ENDLESS, 1)
    own = me.ask(GetGrades(old_log(me, events), 1))
    events.insert(plies(own)[1] + 1, {"type": "stand_in", "seat": 0})
    game = old_log(me, events)
    helped = me.ask(GetGrades(game, 1))
    assert (own["left_out"], helped["left_out"]) == (None, "stood_in")
    assert helped["decisions"] == own["decisions"][:1]
    assert set(me.ask(GetSteps(game, 1))["stood_in"]) >= set(plies(own)[1:])
    assert figures(me)["overall"]["decisions"] == len(plies(own)) + 1
    # An earlier release graded them all, and its losses are still stored.
    losses = {note_key(game, "losses", 0, 1): [[ply, "cards", 9] for ply in plies(own)]}
    me.host.query(lambda db: db.put(*notes.rows(game, losses, 0)))
    assert figures(me)["overall"]["decisions"] == len(plies(own)) + 1


def test_moves_that_were_played_out_are_not_graded(me):
    dealing, *moves = played_events(ENDLESS, 1)
    rest = {**moves[-1], "type": "play_out", "ply": 3, "moves": [m["move"] for m in moves[3:]]}
    game = old_log(me, [dealing, *moves[:3], rest])
    assert me.ask(GetSteps(game, 1))["played_out"] == list(range(3, len(moves)))
    assert plies(me.ask(GetGrades(game, 1))) == [2]


def test_deals_before_a_latecomer_took_the_seat_are_not_theirs(me):
    events = played_events(ENDLESS, 2)
    events.insert(len(played_events(ENDLESS, 1)), {"type": "join", "seat": 0, "name": "Ola"})
    game = old_log(me, events)
    earlier = me.ask(GetGrades(game, 1))
    assert (earlier["decisions"], earlier["split"], earlier["left_out"]) == ([], None, "earlier")
    assert me.ask(GetGrades(game, 2))["decisions"]
    assert [me.ask(GetSteps(game, deal))["names"][0] for deal in (1, 2)] == [None, "Ola"]
    assert figures(me)["facts"]["deals"] == 1


def test_a_leavers_record_says_which_moves_were_theirs(me):
    table = old_game(me, 2)
    first, *rest = plies(me.ask(GetGrades(table, 2)))
    title = {"names": list("ABC"), "deals": 2, "since": 2, "stood_in": [[2, first]]}
    # As an earlier release stored it, with no notes.
    record = records.Prepared(title, me.ask(ExportGame(table))["text"], [])
    game = me.host.query(records.add_once, me.player, 0, record, 0)
    assert me.ask(GetGrades(game, 1))["left_out"] == "earlier"
    assert plies(me.ask(GetGrades(game, 2))) == rest
