"""The family's table: shared days, who is who, the week, and removing someone."""

import gzip
import json

import pytest

from tests.app.client import Browser, carry, follow_link, saved
from tests.app.practice.family import JAN, OLA, day_code
from tests.app.practice.playing import DAILY, DAY, TODAY, play, sit
from tysiac.app.store.rows import ProgressRow
from tysiac.practice.family import MOST_PEOPLE
from tysiac.protocol.fives import (
    GetCalendar,
    GetChallenges,
    GetFive,
    GetFiveOfTable,
    GetWeek,
    NewChallenge,
    OpenChallenge,
    RemovePerson,
    ShareDay,
)
from tysiac.protocol.saves import LoadGames
from tysiac.rules import PRESETS

YESTERDAY = "2027-01-14.standard"
# People keep such links. Never edit it.
SAMPLE = (
    "pcoiwnwukfidemrqgljtkabcio6yf7e4ztrayjnaecofkxil4ts6ojeccfemmkjrfe4tgujbu3kmbub4fe2s6myrer"
    "mjzgc3scjquzcfi4v6kjvgqbmamoqkqzdhbqracyuiovokbc3zimlofej5yuvga2yuaokdbmbsqafjvobafjoylaaa"
    "rxz4we"
)


def opened(browser, *codes):
    return [browser.ask(OpenChallenge(code)) for code in codes][-1]


def columns(browser, five=DAILY):
    return [(each["name"], each["played"]) for each in browser.ask(GetFive(five))["rivals"]]


def people(browser):
    return [row["name"] for row in browser.ask(GetWeek(TODAY))["rows"] if row["sender"]]


def nets(sheet):
    return [row["own"]["net"] for row in sheet["rows"]]


def standings(browser):
    rows = browser.ask(GetWeek(TODAY))["rows"]
    return [(row["place"], row["name"], row["deals"], row["points"]) for row in rows]


@pytest.mark.parametrize("preset", PRESETS)
def test_a_shared_day_adds_its_senders_column_on_another_host(visit, preset):
    me, ola, five, name = visit(), visit(), f"{TODAY}.{preset}", "<b>Оля</b> {name}"
    theirs = [row["own"] for row in play(ola, five)["rows"]]
    code = ola.ask(ShareDay(five, name))
    assert len(code) < 350
    assert opened(me, code)["id"] == five
    (rival,) = play(me, five, pick=-1)["rivals"]
    assert (rival["name"], rival["scores"], rival["other_engine"]) == (name, theirs, False)
    assert me.ask(GetChallenges()) == []


def test_the_sample_link_opens_in_either_case(me):
    sheet = opened(me, SAMPLE, SAMPLE.upper())
    assert (sheet["day"], sheet["preset"]) == ("2026-06-01", "polish")
    (rival,) = play(me, sheet["id"])["rivals"]
    assert (rival["name"], rival["total"], rival["other_engine"]) == ("Babcia Żenia", 150, True)


def test_only_a_day_with_a_finished_deal_is_shared_and_only_under_a_name(me):
    challenge = me.ask(NewChallenge())["id"]
    play(me, challenge, deals=1)
    assert {me.refused(ShareDay(five, "Ola")) for five in (DAILY, challenge)} == {"not_now"}
    play(me, deals=1)
    assert me.refused(ShareDay(DAILY, " ")) == "bad_name"


@pytest.mark.parametrize("played", range(5))
def test_no_answer_depends_on_a_deal_that_is_not_finished(visit, played):
    def answers(later):
        me = visit()
        opened(me, day_code([7] * played + [later] * (5 - played)))
        opened(me, day_code([later] * 5, five=YESTERDAY))
        opened(me, day_code([9] * played + [-later] * (5 - played), sender=JAN, name="Jan"))
        play(me, deals=played)
        at_table = me.ask(GetFiveOfTable(sit(me).id))
        return at_table, opened(me, day_code([later] * 5, five=YESTERDAY)), me.ask(GetWeek(TODAY))

    told = answers(300)
    assert told == answers(-300)
    assert [each["total"] for each in told[0]["sheet"]["rivals"]] == [9 * played, 7 * played]


def test_opening_a_link_begins_no_day(me):
    opened(me, day_code())
    assert me.ask(GetCalendar(TODAY))["days"] == []
    me.host.clock.offset += 2 * DAY
    play(me, today="2027-01-17")
    calendar = me.ask(GetCalendar("2027-01-17"))
    assert (calendar["days"][0]["on_its_day"], calendar["longest"]) == (False, 0)


def test_a_day_opens_if_it_has_come_anywhere_however_old(me):
    for five in "2027-01-16.polish", "2026-01-01.standard":
        assert opened(me, day_code(five=five))["rivals"]
    assert me.refused(OpenChallenge(day_code(five="2027-01-17.polish"))) == "not_yet"


def test_links_in_any_order_leave_one_column_with_the_most_deals_and_the_newest_name(me, visit):
    ola = visit()
    play(ola, deals=2)
    early = ola.ask(ShareDay(DAILY, "Ola"))
    ola.host.clock.offset += 60
    play(ola, deals=2)
    late = ola.ask(ShareDay(DAILY, "Mama"))
    opened(me, early, early)
    assert columns(me) == [("Ola", 2)]
    opened(me, late, early, late, early)
    assert columns(me) == [("Mama", 4)]


def test_a_person_is_the_same_on_every_day_and_a_namesake_is_another(me, visit):
    ola, namesake = visit(), visit()
    for sender, five, name in (
        (ola, YESTERDAY, "Olka"),
        (ola, DAILY, "Ola"),
        (namesake, DAILY, "Ola"),
    ):
        play(sender, five, deals=1)
        opened(me, sender.ask(ShareDay(five, name)))
        me.host.clock.offset += 1
    assert people(me) == ["Ola", "Ola (2)"]
    assert columns(me, YESTERDAY) == [("Ola", 1)]


@pytest.mark.parametrize("travel", [carry, follow_link])
def test_two_devices_become_one_person_once_they_are_joined(me, visit, travel):
    phone = visit()
    tablet = Browser(phone.host)
    play(phone, deals=1)
    play(tablet, YESTERDAY, deals=1)
    codes = phone.ask(ShareDay(DAILY, "Ola")), tablet.ask(ShareDay(YESTERDAY, "Ola"))
    opened(me, *codes)
    opened(tablet, *codes)
    assert (len(people(me)), people(tablet)) == (2, ["Ola"])
    travel(phone, tablet)
    assert (people(tablet), columns(tablet)) == ([], [])
    opened(me, tablet.ask(ShareDay(DAILY, "Ola")), *codes)
    assert people(me) == ["Ola"]
    assert columns(me) == columns(me, YESTERDAY) == [("Ola", 1)]
    me.ask(RemovePerson(me.ask(GetFive(DAILY))["rivals"][0]["sender"]))
    assert columns(me) == columns(me, YESTERDAY) == []


def test_the_players_own_link_stores_nothing(me):
    play(me, deals=1)
    code = me.ask(ShareDay(DAILY, "Ola"))
    before = me.host.rows(ProgressRow)
    assert opened(me, code)["rivals"] == []
    assert me.host.rows(ProgressRow) == before


def test_the_week_adds_up_each_deals_distance_from_its_average(me):
    today, yesterday = nets(play(me)), nets(play(me, YESTERDAY, deals=1))
    opened(
        me,
        day_code([net + 30 for net in today]),
        day_code([yesterday[0] - 40, 999], five=YESTERDAY),
        day_code([today[0] + 90], sender=JAN, name="Jan"),
        day_code(five="2027-01-15.polish", sender="a" * 8, name="Ewa"),
        day_code(five="2027-01-10.standard", sender=JAN, name="Jan"),
    )
    # The first deal's average is 40 above the player, the next four's 15, and yesterday's 20 below.
    assert standings(me) == [
        (1, "Jan", 1, 50),
        (2, "Ola", 6, -10 + 4 * 15 - 20),
        (3, None, 6, -40 - 4 * 15 + 20),
        (None, "Ewa", 0, None),
    ]
    week = me.ask(GetWeek(TODAY))
    assert (week["first"], week["last"]) == ("2027-01-11", "2027-01-17")
    assert week["waiting"] == [
        {"day": "2027-01-14", "preset": "standard", "names": ["Ola"]},
        {"day": TODAY, "preset": "polish", "names": ["Ewa"]},
    ]


def test_equal_sums_share_a_place(me):
    opened(me, day_code(nets(play(me, deals=2))))
    assert standings(me) == [(1, None, 2, 0), (1, "Ola", 2, 0)]


@pytest.mark.parametrize("travel", [carry, follow_link])
@pytest.mark.parametrize("backwards", [False, True])
@pytest.mark.parametrize("clock", [60, -3600])
def test_a_removal_outlasts_a_merge_until_a_link_is_opened(me, travel, backwards, clock):
    opened(me, day_code(), day_code(five=YESTERDAY), day_code(sender=JAN, name="Jan"))
    old_file, other = saved(me), Browser(me.host)
    carry(me, other)
    me.host.clock.offset += clock
    me.ask(RemovePerson(OLA))
    source, target = (other, me) if backwards else (me, other)
    travel(source, target)
    target.ask(LoadGames(old_file))
    assert (people(target), columns(target, YESTERDAY)) == (["Jan"], [])
    file = gzip.decompress(saved(target))
    assert b"Ola" not in file
    assert YESTERDAY.encode() not in file
    opened(target, day_code([1, 2]))
    target.ask(LoadGames(old_file))
    assert (columns(target), columns(target, YESTERDAY)) == ([("Ola", 2), ("Jan", 5)], [])


def test_a_full_table_takes_its_own_people_and_a_newcomer_after_a_removal(me):
    ids = [chr(ord("a") + number) * 8 for number in range(MOST_PEOPLE)]
    opened(me, *(day_code(sender=each) for each in ids))
    assert me.refused(OpenChallenge(day_code())) == "too_many"
    assert opened(me, day_code(five=YESTERDAY, sender=ids[0]))["rivals"]
    me.ask(RemovePerson(ids[0]))
    assert len(opened(me, day_code())["rivals"]) == MOST_PEOPLE


def test_a_link_that_is_cut_anywhere_is_damaged_and_stores_nothing(me):
    assert {me.refused(OpenChallenge(SAMPLE[:end])) for end in range(len(SAMPLE))} == {"damaged"}
    assert me.host.rows(ProgressRow) == []


@pytest.mark.parametrize(
    ("changes", "reason"),
    [
        ({"version": 2}, "newer"),
        ({"five": f"{TODAY}.czech"}, "newer"),
        ({"five": "2025-12-31.polish"}, "bad_day"),
        ({"five": "\ud800.polish"}, "bad_day"),
        ({"preset": "polish"}, "damaged"),
        ({"changes": {"players": 4}}, "damaged"),
        ({"sender": "x" * 40}, "damaged"),
        ({"name": "\u202eOla"}, "damaged"),
        ({"nets": []}, "damaged"),
        ({"nets": [0] * 6}, "damaged"),
        ({"nets": [10**9]}, "damaged"),
        ({"sent": 10**400}, "damaged"),
        ({"sent": None}, "damaged"),
        ({"other_ids": ["\0"]}, "damaged"),
        ({"other_ids": [JAN] * 10}, "damaged"),
    ],
    ids=lambda value: ascii(value)[:24],
)
def test_a_bad_link_is_refused_with_the_cause(me, changes, reason):
    assert me.refused(OpenChallenge(day_code(**changes))) == reason
    assert me.host.rows(ProgressRow) == []


def test_a_later_releases_additions_to_a_link_are_passed_over(me):
    assert opened(me, day_code(later="field"))["rivals"]


@pytest.mark.parametrize(
    ("kind", "changes"),
    [
        ("senders", {"id": "x" * 40}),
        ("senders", {"name": "\u202eOla"}),
        ("senders", {"name": ""}),
        ("senders", {"removed": 1e300}),
        ("results", {"five": f"{TODAY}.czech"}),
        ("results", {"sender": "\0"}),
        ("results", {"scores": []}),
        ("results", {"opened": 1e300}),
    ],
)
def test_a_damaged_line_of_a_saved_file_is_refused(me, kind, changes):
    opened(me, day_code())
    heading, *_, line = gzip.decompress(saved(me)).decode().splitlines()
    damaged = json.loads(line)
    damaged["progress"][kind][0].update(changes)
    assert me.refused(LoadGames(f"{heading}\n{json.dumps(damaged)}".encode())) == "damaged"
