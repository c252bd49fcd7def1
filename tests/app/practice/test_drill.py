"""The counting drill's table."""

import pytest

from tests.app.client import Browser, saved
from tysiac.protocol.coach import GetHint
from tysiac.protocol.drill import GetDrillQuestion
from tysiac.protocol.rating import GetRating, GetUngraded
from tysiac.protocol.saves import LoadGames


def play(browser, page):
    """The questions that came up, by ply."""
    asked = {}
    while page.game["phase"] != "over":
        ply = len(page.game["history"])
        if question := browser.ask(GetDrillQuestion(page.id, ply)):
            assert question["card"] in (None, *page.game["hand"])
            asked[ply] = question
        page.move()
    return asked


def test_questions_come_as_the_deal_is_played_and_outlast_a_restart(me):
    pages = [me.play(kind="drill", rules={"players": 2}) for _ in range(3)]
    asked = [(page.id, *each) for page in pages for each in play(me, page).items()]
    assert asked
    me.host.restart()
    assert all(me.ask(GetDrillQuestion(table, ply)) == question for table, ply, question in asked)


@pytest.mark.parametrize("players", [2, 3, 4])
def test_the_player_has_each_place_and_never_sits_out(me, players):
    rules = {"players": players, "golden_round": True}
    games = [me.play(kind="drill", rules=rules).game for _ in range(3)]
    assert len({game["dealer"] for game in games}) == min(players, 3)
    assert not any(game["sitter"] == 0 or game["golden"] for game in games)


def test_no_bomba_is_free(me):
    assert me.play(kind="drill", rules={"concede": "bomba"}).table["rules"]["concede"] == "bomba_60"


def test_a_drill_has_no_hints_and_leaves_no_trace(me):
    page = me.play(kind="drill")
    assert page.table["addons"] == ["drill"]
    assert me.refused(GetHint(*page.turn)) == "no_hints"
    assert me.unfinished() == []
    play(me, page)
    assert me.history() == me.ask(GetUngraded()) == []
    assert me.ask(GetRating())["deals"] == 0
    assert Browser(me.host).ask(LoadGames(saved(me)))["games"] == 0


def test_only_the_drills_own_player_is_asked_and_only_there(me):
    assert me.refused(GetDrillQuestion(me.new_table(), 9)) == "not_here"
    table = me.new_table(kind="drill")
    assert me.ask(GetDrillQuestion(table, 99)) is None
    assert Browser(me.host).refused(GetDrillQuestion(table, 9)) == "no_table"
