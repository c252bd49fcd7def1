"""Today's five."""

import pytest

from tests.app.client import Browser
from tests.app.practice.playing import DAILY, DAY, TODAY, play, sit
from tysiac.app.store.rows import PlayerRow, TableRow
from tysiac.bots import Bot
from tysiac.protocol.coach import GetGrades, GetHint, GetSteps, Replay
from tysiac.protocol.fives import (
    CompareFive,
    GetCalendar,
    GetFive,
    GetFiveOfTable,
    GradeFive,
    PlayFive,
)
from tysiac.protocol.home import GetAchievements, GetHome


def streak(browser, today):
    calendar = browser.ask(GetCalendar(today))
    return calendar["streak"], calendar["longest"]


def test_looking_stores_nothing(me):
    sheet = me.ask(GetFive(DAILY))
    assert (sheet["rows"], sheet["in_play"], sheet["length"]) == ([], False, 5)
    assert me.ask(GetCalendar(TODAY))["days"] == []
    assert me.host.rows(PlayerRow) == []


def test_two_hosts_deal_the_same_cards_and_answer_the_same_moves_alike(visit):
    one, other = visit(bots=Bot), visit(bots=Bot)
    other.new_table()  # Whatever else a host has dealt.
    pages = [sit(one), sit(other)]
    for page in pages:
        page.play_deal()
    assert pages[0].state["summary"] == pages[1].state["summary"]
    assert pages[0].game["history"] == pages[1].game["history"]
    assert sit(one, f"{TODAY}.polish").game["hand"] != sit(other, "2027-01-14.polish").game["hand"]


def test_there_are_no_hints_or_take_backs_and_no_second_attempt(me):
    page = sit(me)
    assert me.refused(GetHint(*page.turn)) == "no_hints"
    page.move()
    assert page.refused("take_back") == "no_take_back"
    assert sit(me).game["history"] == page.game["history"]
    assert me.refused(PlayFive(DAILY, 2, TODAY)) == "not_now"
    page.play_deal()
    assert page.refused("next") == "not_now"
    again = me.sit(me.ask(PlayFive(DAILY, 1, TODAY))["id"])
    assert again.game["phase"] == "over"
    assert (me.history(), me.unfinished()) == ([], [])


def test_a_deal_is_scored_against_the_opponents_mean(me):
    page = sit(me)
    page.play_deal()
    own, *others = (line["after"]["total"] for line in page.state["summary"]["lines"])
    place = me.ask(GetFiveOfTable(page.id))
    (row,) = place["sheet"]["rows"]
    assert (place["deal"], row["own"]["change"]) == (1, own)
    assert row["own"]["net"] == own - sum(others) / 2 != own


def test_nothing_is_told_of_a_deal_until_it_is_over(me):
    page = sit(me)
    for request in (CompareFive(DAILY, 1), GradeFive(DAILY, 1), GetSteps(page.id, 1)):
        assert me.refused(request) == "no_such_deal"
    assert Browser(me.host).refused(GetFiveOfTable(page.id)) == "no_table"


def test_masters_own_moves_score_what_master_scored_and_other_moves_part_from_them(visit):
    me = visit(bots=Bot)
    play(me, deals=1)
    (row,) = me.ask(CompareFive(DAILY, 1))["rows"]
    parting = row["parting"]
    assert parting["own"] != parting["master"]

    copy = visit(bots=Bot)
    page = sit(copy)
    table = copy.host.app.tables.open_tables[page.id]
    while page.game["phase"] != "over":
        page.move(str(Bot("master", table.state.terms.seed).choose(table.state.game.view(0))))
    (same,) = copy.ask(CompareFive(DAILY, 1))["rows"]
    assert (same["own"], same["parting"]) == (row["master"], None)
    assert page.game["history"][parting["ply"]] == [0, parting["master"]]


def test_the_points_lost_are_the_reviews(me):
    page = sit(me)
    page.play_deal()
    (row,) = me.ask(GradeFive(DAILY, 1))["rows"]
    losses = [each["verdict"]["loss"] for each in me.ask(GetGrades(page.id, 1))["decisions"]]
    assert row["lost"] == pytest.approx(sum(losses), abs=0.01)
    assert row["lost"] > 0


def test_a_deal_in_play_waits_and_a_finished_one_is_remade_for_its_review(me):
    first = sit(me)
    first.play_deal()
    steps = me.ask(GetSteps(first.id, 1))["steps"]
    second = sit(me)
    second.move()
    me.host.clock.offset += 60 * DAY
    me.host.restart()
    assert [row.id for row in me.host.rows(TableRow)] == [second.id]
    assert sit(me).game["history"] == second.game["history"]
    assert me.ask(PlayFive(DAILY, 1, TODAY))["id"] == first.id
    assert me.ask(GetSteps(first.id, 1))["steps"] == steps
    again = me.sit(me.ask(Replay(first.id, 1))["id"])
    assert (again.game["hand"], again.table["hints"]) == (steps[0]["hands"][0], True)


def test_the_streak_counts_the_fives_begun_on_their_day_however_late_they_end(me):
    play(me, "2027-01-13.standard", today="2027-01-13")
    play(me, "2027-01-14.polish", deals=2, today="2027-01-14")
    assert streak(me, TODAY) == (0, 1)
    play(me, "2027-01-14.polish", deals=3, today=TODAY)
    assert streak(me, TODAY) == (2, 2)
    assert me.ask(GetAchievements())["streaks"][TODAY] == 2
    play(me, "2027-01-12.standard", today=TODAY)
    assert streak(me, TODAY) == (2, 2)
    assert streak(me, "2027-01-16") == (0, 2)
    assert me.refused(PlayFive("2027-01-12.standard", 6, TODAY)) == "not_now"
    assert [day["done"] for day in me.ask(GetCalendar(TODAY))["days"]] == [True] * 3


def test_a_five_begun_the_evening_before_its_day_counts(me):
    play(me)
    play(me, "2027-01-16.standard", today=TODAY)
    assert [streak(me, f"2027-01-{day}") for day in (15, 16, 17, 18)] == [(2, 2)] * 3 + [(0, 2)]


def test_a_device_whose_date_is_wrong_still_gets_the_calendar_and_mends_no_streak(me):
    play(me, "2027-01-12.standard", today="2001-01-01")
    assert streak(me, "2001-01-01") == streak(me, "2027-01-12") == (0, 0)


def test_the_first_screen_knows_how_far_today_is(me):
    play(me, deals=2)
    play(me, "2027-01-01.standard", deals=1)
    (day,) = me.ask(GetHome())["daily"]
    assert (day["day"], day["deals"], day["done"]) == (TODAY, 2, False)


@pytest.mark.parametrize(
    ("five", "reason"),
    [
        ("2027-01-17.standard", "not_yet"),
        ("2027-02-30.standard", "bad_day"),
        ("20270114.standard", "bad_day"),
        ("1999-01-14.standard", "bad_day"),
        ("\0.standard", "bad_day"),
        ("2027-01-14.pol", "bad_preset"),
        ("nothing", "unknown"),
    ],
)
def test_a_five_that_there_is_not_is_refused_with_the_cause(me, five, reason):
    assert me.refused(GetFive(five)) == me.refused(PlayFive(five, 1, TODAY)) == reason
