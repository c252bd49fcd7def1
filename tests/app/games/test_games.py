"""New tables, the lists of a player's games, and deleting them."""

from tests.app.cards import SAMPLE
from tests.app.client import play_deal_together
from tysiac.app.games import importing
from tysiac.app.store.rows import EventRow, NoteRow, SeatRow, TableRow
from tysiac.protocol.coach import GetOutline, GetSteps
from tysiac.protocol.games import DeleteGame, GetHistory, ImportGames, NewTable
from tysiac.protocol.statistics import GetStatistics


def test_a_bad_option_is_refused_with_the_allowed_values(me):
    for wish, allowed in [
        (NewTable(rules={"target": 700}), "500, 1000, 1001"),
        (NewTable(rules={"jokers": True}), "bid_step"),
        (NewTable(level="god"), "master"),
    ]:
        assert allowed in me.why(wish)["details"]["cause"]
    assert me.unfinished() == []


def test_the_first_screen_lists_every_unfinished_game_up_to_the_limit(visit):
    me = visit(unfinished_tables=12)
    made = {me.new_table(key=str(number)) for number in range(12)}
    assert me.why(NewTable())["details"] == {"limit": 12}
    assert me.new_table(key="0") in made
    assert set(me.unfinished()) == made


def test_the_host_may_refuse_a_new_table(me):
    me.too_fast = True
    assert (me.refused(NewTable()), me.unfinished()) == ("too_fast", [])


def test_imports_are_limited_and_paged(me, monkeypatch):
    monkeypatch.setattr(importing, "MOST_RECORDS", 3)
    monkeypatch.setattr("tysiac.app.games.handlers.history.PAGE", 2)
    for name in ("Al", "Bo", "Cy"):
        me.upload(SAMPLE.replace("Ola", name))
        me.host.advance(1)
    assert me.refused(ImportGames(SAMPLE.encode())) == "too_many_records"
    pages = [me.ask(GetHistory(offset)) for offset in (0, 2)]
    assert [page["more"] for page in pages] == [True, False]
    assert [game["names"][0] for page in pages for game in page["games"]] == ["Cy", "Bo", "Al"]
    assert me.refused(GetHistory(-1)) == "bad_request"


def test_deleting_hides_a_shared_game_and_removes_a_lone_one(friends):
    _, (owner, friend), pages = friends()
    play_deal_together(pages)
    shared, alone = pages[0].id, owner.play()
    for table in (shared, alone.id):
        owner.ask(DeleteGame(table))
    assert alone.closed == "closed.deleted"
    assert owner.refused(GetOutline(alone.id)) == "closed.deleted"
    assert owner.refused(GetSteps(alone.id, 1)) == "closed.deleted"
    assert owner.unfinished() == owner.history() == []
    assert owner.ask(GetStatistics())["facts"]["deals"] == 0
    assert friend.unfinished() == [shared]
    assert friend.ask(GetOutline(shared))["seat"] == 1


def test_a_shared_game_is_deleted_when_the_last_player_deletes_it(finished):
    host, browsers, (ola, *_) = finished()
    kinds = (TableRow, SeatRow, EventRow, NoteRow)
    for person in browsers:
        assert all(map(host.rows, kinds))
        person.ask(DeleteGame(ola.id))
    assert not any(map(host.rows, kinds))
