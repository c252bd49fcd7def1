"""A game on one phone among the player's own: made, listed, reviewed, saved and deleted."""

import gzip
import json

import pytest

from tests.app.cards import ALL_TOPS
from tests.app.client import Browser, carry, follow_link, saved
from tests.app.one_phone.phones import look, play, play_deal, waiting, wish
from tysiac.app.store.rows import ProgressRow, TableRow
from tysiac.formats import saved_file
from tysiac.protocol.coach import GetGrades, GetOutline, GetSteps, Replay
from tysiac.protocol.games import DeleteGame, ExportGame, NewTable
from tysiac.protocol.home import GetAchievements, GetHome
from tysiac.protocol.links import Invite, Join, MakeSeatLink
from tysiac.protocol.opponents import GetOpponents
from tysiac.protocol.rating import GetRating, GetRatingChange, GetUngraded
from tysiac.protocol.saves import LoadGames
from tysiac.protocol.statistics import GetStatistics

SHORT = {"target": 500, "last_stretch": 0}


@pytest.mark.parametrize(
    ("changes", "reason"),
    [
        ({"others": (None, None)}, "alone"),
        ({"others": ("OLA ", None)}, "same_names"),
        ({"others": ("Jan",)}, "miscounted"),
        ({"others": ("", None)}, "bad_name"),
        ({"others": ("J" * 25, None)}, "bad_name"),
        ({"name": None}, "bad_name"),
        ({"opponents": ("club", "hasty")}, "miscounted"),
        ({"kind": "solo"}, "bad_request"),
    ],
)
def test_a_bad_set_up_is_refused_with_its_cause(me, changes, reason):
    assert me.refused(NewTable(**wish() | changes)) == reason
    assert me.host.rows(TableRow) == []


def test_it_is_listed_once_with_every_name_and_can_be_deleted(me):
    page = me.play(**wish("x-xx", opponents=("hasty",)))
    home = me.ask(GetHome())
    for (game,) in (home["unfinished"], me.history()):
        assert game["names"] == page.names == ["Ola", None, "Марія", "Ivo"]
        assert (game["one_phone"], game["opponents"]) == (True, [None, "hasty", None, None])
    assert home["name"] is None
    me.ask(DeleteGame(page.id))
    assert (page.closed, me.host.rows(TableRow)) == ("closed.deleted", [])


def test_a_restart_in_mid_deal_lowers_the_curtain_and_loses_nothing(visit):
    me = visit(decks=[ALL_TOPS])
    page = me.play(**wish("xxx"))
    play(page, "bid 100", "pass", "pass", "give 9D 9H", "contract 100", "AH")
    before = page.state
    look(page)
    me.host.restart()
    page = me.sit(page.id)
    assert (page.game, page.state["phone"]["curtain"]) == (
        before["game"],
        before["phone"]["curtain"],
    )
    play_deal(page)


def test_it_goes_on_at_another_browser_of_the_same_player(me):
    page, other = me.play(**wish()), Browser(me.host)
    follow_link(me, other)
    assert waiting(other.sit(page.id)) == 0


def test_nobody_can_join_from_another_device(me):
    table = me.new_table(**wish())
    assert Browser(me.host).refused(Join(me.token_of(Invite(table)), "Ewa")) == "table_full"
    assert me.refused(MakeSeatLink(table, 1)) == "not_now"


def test_a_rematch_seats_the_same_people(visit):
    me = visit(decks=[ALL_TOPS], scores=(490, 490, 490))
    page = me.play(**wish("x-x", options=SHORT, opponents=("casual",), hints=True))
    play_deal(page)
    page.do("rematch")
    again = me.sit(page.table["rematch"])
    for part in ("seats", "opponents", "hints", "take_backs", "addons"):
        assert again.table[part] == page.table[part]
    assert (waiting(again), again.game["hand"]) == (2, [])


def test_each_person_has_a_review_and_none_of_it_is_the_owners(visit):
    me = visit(scores=(490, 490, 490))
    own = GetRating(), GetUngraded(), GetStatistics(), GetOpponents(), GetAchievements()
    before = list(map(me.ask, own))
    page = me.play(**wish("xx-", options=SHORT))
    play_deal(page)
    assert page.game["winner"] is not None
    assert (
        me.ask(GetOutline(page.id))["seats"] == me.ask(GetSteps(page.id, 1, 1))["seats"] == [0, 1]
    )
    marked = 0
    for seat in (0, 1):
        decisions = me.ask(GetGrades(page.id, 1, seat))["decisions"]
        assert {page.game["history"][each["ply"]][0] for each in decisions} == {seat}
        marked += sum(each["verdict"]["grade"] in ("mistake", "blunder") for each in decisions)
    assert marked
    assert me.refused(GetGrades(page.id, 1, 2)) == "bad_request"
    assert me.sit(me.ask(Replay(page.id, 1, 1))["id"]).state["seat"] == 1
    assert list(map(me.ask, own)) == before
    assert me.host.rows(ProgressRow) == []
    assert me.refused(GetRatingChange(game=page.id)) == "bad_request"
    assert "Ola, Jan" in me.ask(ExportGame(page.id))["text"]


def test_a_saved_game_comes_back_as_it_was_and_can_be_played_on(me, visit):
    page = me.play(**wish("x-xx", opponents=("hasty",), take_backs=True))
    finishers = set()
    while page.game["deal"] < 7:
        look(page)
        if page.game["phase"] == "over":
            page.do("next")
        elif page.state["can"]["play_out"]:
            finishers.add(page.state["seat"])
            page.do("play_out")
        else:
            page.move()
    assert len(finishers) > 1
    other = visit()
    carry(me, other)
    carry(me, other)
    (game,) = other.history()
    loaded = other.sit(game["id"])
    assert loaded.table == page.table | {"id": game["id"]}
    assert loaded.state["sheet"] == page.state["sheet"]
    assert saved(other) == saved(me)
    loaded.do("next")
    assert loaded.game["hand"] == []
    play_deal(loaded)


@pytest.mark.parametrize(
    "changes",
    [
        {"others": ["Jan"]},
        {"others": [None, None]},
        {"others": ["", None]},
        {"others": ["\0", None]},
        {"name": None},
        {"seat": 1},
        {"level": None},
    ],
)
def test_a_saved_game_with_impossible_seats_is_damaged(me, visit, changes):
    play_deal(me.play(**wish()))
    game = json.loads(gzip.decompress(saved(me)).splitlines()[-1])["game"]
    file = saved_file.pack([json.dumps({"game": game | changes}).encode()])
    assert visit().refused(LoadGames(file)) == "damaged"
