"""The ladder's rungs: playing, settling, keeping and carrying them."""

import gzip
import json
from dataclasses import replace

import pytest

from tests.app.client import Browser, carry, follow_link, saved
from tests.app.practice.playing import TODAY, play, sit
from tysiac import Rules
from tysiac.app.practice import ladder, progress, rungs
from tysiac.app.store.rows import TableRow
from tysiac.bots import OPPONENTS, Bot
from tysiac.formats.progress import Playing
from tysiac.practice import fives
from tysiac.protocol.coach import GetSteps
from tysiac.protocol.fives import (
    CompareFive,
    GetChallenges,
    GetFive,
    GradeFive,
    PlayFive,
    SendChallenge,
)
from tysiac.protocol.ladder import GetLadder, StartRung
from tysiac.protocol.saves import LoadGames

FIRST, SECOND = OPPONENTS[:2]


def start(browser, opponent=FIRST, **rules):
    browser.host.clock.offset += 1
    return browser.ask(StartRung(opponent, rules))["id"]


def record(browser, opponent=FIRST):
    return browser.ask(GetLadder())[OPPONENTS.index(opponent)]


def beaten(browser):
    return browser.host.query(ladder.beaten, browser.player)


def stored(browser, five):
    return browser.host.query(progress.five_of, browser.player, five)


def finish_ahead(browser, lead, opponent=FIRST):
    """A rung whose opponent's results are the player's own, but for so many points in one deal."""
    five = start(browser, opponent)
    play(browser, five)
    rung = stored(browser, five)
    first, *rest = (replace(deal, master=deal.own) for deal in rung.deals)
    theirs = Playing(first.own.moves, replace(first.own.score, net=first.own.score.net - lead))
    rung = replace(rung, deals=(replace(first, master=theirs), *rest))
    browser.host.query(progress.put, browser.player, rung)
    return five


@pytest.mark.parametrize("count", [1, 2, 3])
def test_the_other_seats_go_to_the_nearest_on_the_ladder(count):
    for rung, opponent in enumerate(OPPONENTS):
        seated = sorted([rung, *map(OPPONENTS.index, fives.neighbours(opponent)[:count])])
        assert seated == list(range(seated[0], seated[0] + count + 1))
    assert fives.neighbours(OPPONENTS[5])[:2] == (OPPONENTS[4], OPPONENTS[6])


@pytest.mark.parametrize(("preset", "players"), [("polish", 3), ("russian", 4), ("standard", 2)])
def test_playing_just_as_the_opponent_does_is_a_tie_and_no_win(visit, preset, players):
    me, rules = visit(bots=Bot), Rules.preset(preset, players=players)
    five = start(me, SECOND, **rules.options())
    no_free_bomba = {"concede": "bomba_60"} if preset == "polish" else {}
    for _ in range(5):
        page = sit(me, five)
        assert page.table["rules"] == rules.options() | no_free_bomba
        assert page.table["opponents"] == [None, *fives.neighbours(SECOND)[: players - 1]]
        assert (page.table["hints"], page.table["take_backs"]) == (False, False)
        while page.game["phase"] != "over":
            state, seat = me.host.run(me.host.app.tables.state_for(page.id, me.player))
            page.move(str(Bot(SECOND, state.terms.seed).choose(state.game.view(seat))))
    found = record(me, SECOND)
    assert (found["played"], found["won"], found["latest"]) == (1, 0, {"five": five, "lead": 0})
    assert all(deal.master == deal.own for deal in stored(me, five).deals)
    assert beaten(me) == set()


@pytest.mark.parametrize(("lead", "won"), [(1, 1), (0, 0), (-1, 0)])
def test_it_takes_a_point_more_to_win(me, lead, won):
    five = finish_ahead(me, lead)
    assert (record(me)["won"], record(me)["latest"]) == (won, {"five": five, "lead": lead})
    assert beaten(me) == ({FIRST} if won else set())
    assert record(me, SECOND)["played"] == 0


def test_an_unfinished_rung_resumes_in_mid_deal_and_another_try_has_other_cards(me):
    five = start(me)
    first_hand = sit(me, five).game["hand"]
    play(me, five, deals=2)
    (page := sit(me, five)).move()
    me.host.restart()
    assert start(me, players=2) == record(me)["unfinished"] == five
    assert sit(me, five).game["history"] == page.game["history"]
    play(me, five, deals=3)
    assert record(me)["unfinished"] is None
    assert sit(me, start(me)).game["hand"] != first_hand
    assert me.history() == me.unfinished() == me.ask(GetChallenges()) == []


def test_a_rung_left_at_its_last_card_is_settled_by_the_ladder_or_by_its_grading(me):
    for settle in (
        lambda _: [GetLadder()],
        lambda five: [GradeFive(five, n + 1) for n in range(5)],
    ):
        five = start(me)
        play(me, five)
        me.host.restart()
        assert stored(me, five).deals[-1].master is None
        for request in settle(five):
            me.ask(request)
        rows = me.ask(GetFive(five))["rows"]
        lead = sum(row["own"]["net"] - row["master"]["net"] for row in rows)
        assert record(me)["latest"] == {"five": five, "lead": lead}


def test_nothing_that_gives_the_cards_of_a_deal_in_play_reaches_the_browser(me):
    five = start(me)
    play(me, five, deals=1)
    me.ask(CompareFive(five, 1))
    (page := sit(me, five)).move()
    (table,) = me.host.rows(TableRow, id=page.id)
    assert me.refused(CompareFive(five, 2)) == "no_such_deal"
    me.ask(GetLadder())
    told = json.dumps([me.answers, page.heard, gzip.decompress(saved(me)).decode()])
    assert stored(me, five).deals[0].seed in told
    assert table.setup["seed"] not in told
    assert str(table.seed) not in told
    carry(me, elsewhere := Browser(me.host))
    assert elsewhere.ask(GetFive(five))["rows"] == me.ask(GetFive(five))["rows"]
    assert sit(elsewhere, five).game["hand"] != page.game["hand"]


def test_bad_requests_are_refused(me):
    assert me.why(StartRung("nobody"))["reason"] == "unknown"
    assert me.refused(StartRung(FIRST, {"players": 7})) == "bad_rules"
    five = finish_ahead(me, 5)
    assert me.refused(SendChallenge(five, "Ola")) == "not_now"
    assert Browser(me.host).refused(GetFive(five)) == "no_match"


def test_only_the_latest_rungs_are_kept_but_one_that_is_beaten_stays_so(me, monkeypatch):
    monkeypatch.setattr(progress, "MOST_RUNGS", 2)
    lost, first_win, second_win, *later = (finish_ahead(me, lead) for lead in (-5, 5, 5, -5))
    old_file = saved(me)
    later += [finish_ahead(me, -5, SECOND), start(me, SECOND)]
    for _ in range(2):
        kept = me.host.query(rungs.of_player, me.player)
        assert [rung.five for rung in kept] == [first_win, *later[1:]]
        assert {row.setup["five"] for row in me.host.rows(TableRow)} == {first_win, later[1]}
        assert beaten(me) == {FIRST}
        me.ask(LoadGames(old_file))
    assert {me.refused(GetFive(five)) for five in (lost, second_win)} == {"no_match"}


@pytest.mark.parametrize("travel", [carry, follow_link])
def test_the_matches_of_two_devices_add_up_once(me, travel):
    other = Browser(me.host)
    five = finish_ahead(me, 5)
    finish_ahead(other, -5)
    carry(me, other)
    graded = me.ask(GradeFive(five, 2))["rows"]
    travel(me, other)
    travel(me, other)
    assert (record(other)["played"], record(other)["won"], beaten(other)) == (2, 1, {FIRST})
    assert other.ask(GetFive(five))["rows"] == graded
    assert stored(other, five).deals[1].graded == stored(me, five).deals[1].graded
    assert stored(other, five).deals[1].graded
    steps = other.ask(GetSteps(other.ask(PlayFive(five, 4, TODAY))["id"], 1))
    assert steps["row"]["changes"][0] == graded[3]["own"]["change"]


def test_a_rung_in_a_file_is_checked_and_counted(me):
    five, other = start(me), Browser(me.host)
    play(me, five, deals=1)
    heading, *_, line = gzip.decompress(saved(me)).decode().splitlines()
    for in_five, in_deal, reason in [
        ({"opponent": "grandmaster"}, {}, "newer"),
        ({"others": [SECOND, "grandmaster"]}, {}, "newer"),
        ({"others": [SECOND]}, {}, "damaged"),
        ({"opponent": None}, {}, "damaged"),
        ({}, {"seed": ""}, "damaged"),
        ({}, {"seed": "\0"}, "damaged"),
        ({}, {"graded": [[999, "cards", 1.0, None]]}, "damaged"),
        ({}, {"graded": [[1, "cards", -1.0, None]]}, "damaged"),
        ({}, {"graded": [[1, "cards", float("nan"), None]]}, "damaged"),
    ]:
        changed = json.loads(line)
        changed["progress"]["fives"][0].update(in_five)
        changed["progress"]["fives"][0]["deals"][0].update(in_deal)
        assert other.refused(LoadGames(f"{heading}\n{json.dumps(changed)}".encode())) == reason
    assert record(other)["unfinished"] is None
    loaded = [other.ask(LoadGames(saved(me))) for _ in range(2)]
    assert [(each["rungs"], each["fives"]) for each in loaded] == [(1, 0), (0, 0)]
