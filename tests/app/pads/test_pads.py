"""Stored pads: saved, private, and never overwritten unseen."""

import json

import pytest

from tests.app.client import Browser
from tysiac.app.pads import handlers
from tysiac.app.store.rows import PadRow
from tysiac.formats.pads import Pad
from tysiac.protocol.pads import (
    DeletePad,
    GetPad,
    GetPadQuestions,
    ListPads,
    NewPad,
    PreviewPad,
    SavePad,
)
from tysiac.rules import OPTIONS, Rules

ROW = {"dealer": 0, "bidder": 1, "contract": 110, "cards": [25, 60, 35], "marriages": {"H": 1}}
PAD = {"names": ["Ola", "<b>Jan", "Ewa"], "rules": {}, "dealer": 0, "rows": [ROW]}


def pad(**changes):
    return Pad.from_json(json.dumps(PAD | changes))


@pytest.fixture
def scorer(me):
    me.pad = me.ask(NewPad("k", pad()))["id"]
    me.first = shown(me)
    return me


def shown(scorer):
    return scorer.ask(GetPad(scorer.pad))


def saving(scorer, **changes):
    return SavePad(scorer.pad, scorer.first["revision"], pad(**changes))


def test_a_pad_is_made_once_scored_and_kept_through_a_restart(scorer):
    scorer.ask(NewPad("k", pad()))
    scorer.host.restart()
    (listed,) = scorer.ask(ListPads())
    assert (listed["names"], listed["totals"]) == (PAD["names"], [30, 110, 40])
    assert shown(scorer) == scorer.first
    assert scorer.first["pad"]["rules"].keys() == OPTIONS.keys()


def test_a_preview_is_scored_and_not_stored(me):
    assert (me.ask(PreviewPad(pad()))["totals"], me.ask(ListPads())) == ([30, 110, 40], [])


def test_a_correction_may_be_repeated_but_not_made_from_a_stale_pad(scorer):
    for _ in range(2):
        corrected = scorer.ask(saving(scorer, rows=[ROW | {"marriages": {}}]))
        assert corrected["sheet"][0]["lines"][1]["change"] == -110
    assert scorer.refused(saving(scorer, rows=[])) == "changed"
    assert shown(scorer) == corrected


def test_a_bad_name_is_refused_and_changes_nothing(scorer):
    assert scorer.refused(saving(scorer, names=["Ola", "Jan", "\x00"])) == "bad_name"
    assert shown(scorer) == scorer.first


def test_a_deal_too_many_is_refused_with_the_limit(scorer):
    assert scorer.why(saving(scorer, rows=[ROW] * 301))["details"] == {"limit": 300}
    assert len(scorer.ask(saving(scorer, rows=[ROW] * 300))["sheet"]) == 300


def test_starting_totals_and_the_next_dealer_are_kept(scorer):
    scorer.ask(saving(scorer, start=[{"total": 800}, {"total": -50}, {}], next_dealer=2))
    kept = shown(scorer)
    assert (kept["totals"], kept["pad"]["next_dealer"]) == ([800, 60, 40], 2)
    assert scorer.ask(ListPads())[0]["totals"] == kept["totals"]


def test_a_pad_in_the_first_release_s_form_opens_whole_and_goes_on(scorer):
    row = ROW | {"conceded": False, "dark": False, "nines": None}
    old = PAD | {"names": ["Ola", "Ola", "\u3164"], "rules": Rules().options(), "rows": [row]}
    scorer.host.query(lambda db: db.update(PadRow, {"body": json.dumps(old)}))
    kept = shown(scorer)
    assert (kept["pad"] | old, kept["totals"]) == (kept["pad"], [30, 110, 40])
    longer = SavePad(scorer.pad, kept["revision"], pad(**kept["pad"] | {"rows": [row, row]}))
    assert scorer.ask(longer)["totals"] == [60, 220, 80]


def test_a_pad_from_before_an_option_is_shown_with_its_default(scorer):
    old = PAD | {"rules": {"bolts": "total"}}
    scorer.host.query(lambda db: db.update(PadRow, {"body": json.dumps(old)}))
    kept = shown(scorer)
    assert kept["pad"]["rules"] == Rules(bolts="total").options()
    assert kept["questions"] == scorer.ask(GetPadQuestions(old["rules"]))
    assert kept["questions"]["nines"]


def test_only_its_owner_can_read_change_or_delete_a_pad(scorer):
    other = Browser(scorer.host)
    for request in (GetPad(scorer.pad), DeletePad(scorer.pad), saving(scorer, rows=[])):
        assert other.refused(request) == "no_pad"
    assert other.ask(ListPads()) == []
    scorer.ask(DeletePad(scorer.pad))
    assert scorer.ask(ListPads()) == []


def test_the_number_of_pads_is_limited(scorer, monkeypatch):
    monkeypatch.setattr(handlers, "MOST_BEGUN", 1)
    assert scorer.refused(NewPad("other", pad())) == "too_many"
    assert len(scorer.ask(ListPads())) == 1
