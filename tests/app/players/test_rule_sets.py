"""The sets of rules that a player keeps by name."""

import pytest

from tests.app.client import Browser, saved
from tysiac import Rules
from tysiac.app.players.rule_sets import MOST_SETS
from tysiac.formats import saved_file
from tysiac.formats.saved_file import SavedLine
from tysiac.protocol.games import ChangeSettings, GetSettings
from tysiac.protocol.home import GetHome
from tysiac.protocol.links import MakeHistoryLink, TakeHistory
from tysiac.protocol.rule_sets import DeleteRules, KeepRules, RenameRules
from tysiac.protocol.saves import LoadGames
from tysiac.rules import OPTIONS

DARK, FIVES, SILENT = {"dark_bid": True}, {"bid_step": 5, "rounding": 5}, {"silence": True}


def sets(browser):
    return {each["name"]: each["options"] for each in browser.ask(GetHome())["sets"]}


def keep(browser, named):
    for name, options in named.items():
        browser.ask(KeepRules(name, options))


def load_file(source, _target):
    return LoadGames(saved(source))


def follow_link(_source, target):
    return TakeHistory(target.token_of(MakeHistoryLink()))


def file_with(entry):
    return LoadGames(saved_file.pack([saved_file.line_of(SavedLine(settings={"ruleSets": entry}))]))


def test_sets_are_kept_renamed_and_deleted_and_a_repeated_request_does_no_harm(me):
    requests = [
        KeepRules("  U  babci ", Rules(**DARK).options()),
        KeepRules("<b>Дача</b>", FIVES),
        KeepRules("club", {}),
        RenameRules("U babci", "At Grandma's"),
        DeleteRules("club"),
    ]
    for request in requests:
        assert me.ask(request) == me.ask(request)
    me.host.restart()
    assert sets(me) == {"<b>Дача</b>": FIVES, "At Grandma's": DARK}
    assert sets(Browser(me.host)) == {}


def test_no_set_is_overwritten_unless_that_is_asked_for(me):
    keep(me, {"A": DARK, "B": FIVES})
    assert me.refused(KeepRules("A", FIVES)) == "name_taken"
    assert me.refused(RenameRules("B", "A")) == "name_taken"
    assert me.refused(RenameRules("C", "D")) == "gone"
    assert me.refused(ChangeSettings({"ruleSets": {}})) == "bad_request"
    assert sets(me) == {"A": DARK, "B": FIVES}
    me.ask(KeepRules("A", SILENT, replace=True))
    assert sets(me) == {"A": SILENT, "B": FIVES}


def test_a_bad_name_or_option_is_refused(me):
    for name in ("", " ", "a" * 25, "a\0"):
        assert me.refused(KeepRules(name, {})) == "bad_name"
    assert me.refused(KeepRules("A", {"jokers": True})) == "bad_rules"
    assert sets(me) == {}


def test_the_largest_sets_fit_up_to_the_limit_and_leave_room_for_settings(me):
    every = {
        name: next(value for value in values if value != getattr(Rules, name))
        for name, values in OPTIONS.items()
    }
    keep(me, {f"{number:🌷>24}": every for number in range(MOST_SETS)})
    assert me.refused(KeepRules("one more", {})) == "too_many"
    me.ask(ChangeSettings({"rules": every}))
    assert me.ask(GetSettings()) == {"rules": every}
    assert list(sets(me).values()) == [every] * MOST_SETS


@pytest.mark.parametrize("travel", [load_file, follow_link])
def test_sets_travel_and_are_merged_without_loss_or_duplicates(me, travel):
    phone, name = Browser(me.host), "n" * 24
    keep(me, {name: DARK, "Same": FIVES, "Renamed": SILENT})
    keep(phone, {name: {"fine": 100}, "Same": FIVES, "Old name": SILENT, "New": {}})
    asker = me if travel is load_file else phone
    for _ in range(2):
        asker.ask(travel(phone, me))
        assert sets(me) == {
            name: DARK,
            f"{name[:20]} (2)": {"fine": 100},
            "Same": FIVES,
            "Renamed": SILENT,
            "New": {},
        }


def test_a_merge_past_the_limit_loses_nothing(me):
    phone = Browser(me.host)
    keep(me, {str(number): DARK for number in range(MOST_SETS)})
    keep(phone, {"Mine": FIVES})
    assert phone.refused(follow_link(phone, me)) == "too_many_together"
    assert me.ask(load_file(phone, me))["sets_left_out"] == 1
    assert (len(sets(me)), sets(phone)) == (MOST_SETS, {"Mine": FIVES})


def test_the_released_form_is_read_and_a_damaged_one_is_refused(me):
    for entry in ("text", {"A": "fine=7"}, {"A": None}, {"": ""}):
        assert me.refused(file_with(entry)) == "damaged"
    assert me.refused(file_with({"A": "jokers=yes"})) == "newer"
    me.ask(file_with({"At Grandma's": "bid_step=5 dark_bid=yes"}))
    assert sets(me) == {"At Grandma's": {"bid_step": 5, "dark_bid": True}}
