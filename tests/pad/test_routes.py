"""Pads on the server: saved, private, and never overwritten unseen."""

from contextlib import closing

import pytest

from tests.web.client import Browser
from tests.web.serving import Server
from tysiac.rules import OPTIONS

ROW = {"dealer": 0, "bidder": 1, "contract": 110, "cards": [25, 60, 35], "marriages": {"H": 1}}
PAD = {"names": ["Ola", "<b>Jan", "Ewa"], "rules": {}, "dealer": 0, "rows": [ROW]}


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("pads")) as running:
        yield running


@pytest.fixture
def scorer(server):
    with closing(Browser(server)) as browser:
        browser.path = "/api/pads/" + browser.post("/api/pads", key="k", pad=PAD).json()["id"]
        browser.first = browser.get(browser.path).json()
        yield browser


def put(scorer, **changes):
    return scorer.http.put(
        scorer.path, json={"revision": scorer.first["revision"], "pad": PAD | changes}
    )


def test_a_pad_is_made_once_scored_and_kept_through_a_restart(server, scorer):
    scorer.post("/api/pads", key="k", pad=PAD)
    server.restart()
    (listed,) = scorer.get("/api/pads").json()
    assert (listed["names"], listed["totals"]) == (PAD["names"], [30, 110, 40])
    assert scorer.get(scorer.path).json() == scorer.first
    assert scorer.first["pad"]["rules"].keys() == OPTIONS.keys()


def test_a_correction_may_be_repeated_but_not_made_from_a_stale_pad(scorer):
    for _ in range(2):
        corrected = put(scorer, rows=[ROW | {"marriages": {}}]).json()
        assert corrected["sheet"][0]["lines"][1]["change"] == -110
    assert put(scorer, rows=[]).json()["reason"] == "changed"
    assert scorer.get(scorer.path).json() == corrected


@pytest.mark.parametrize(
    "changes",
    [
        {"names": ["Ola", "Jan"]},
        {"names": ["Ola", "Jan", "\x00"]},
        {"rules": {"target": 7}},
        {"dealer": 3},
        {"rows": [ROW | {"bidder": -1}]},
        {"rows": [ROW | {"cards": [120]}]},
        {"rows": [ROW | {"marriages": {"X": 0}}]},
        {"rows": [ROW] * 301},
    ],
)
def test_a_malformed_pad_is_refused_and_changes_nothing(scorer, changes):
    assert put(scorer, **changes).status_code == 400
    assert scorer.get(scorer.path).json() == scorer.first


def test_only_its_owner_can_read_change_or_delete_a_pad(server, scorer):
    with closing(Browser(server)) as other:
        other.path, other.first = scorer.path, scorer.first
        answers = other.get(other.path), other.http.delete(other.path), put(other, rows=[])
        assert [answer.status_code for answer in answers] == [404] * 3
        assert other.get("/api/pads").json() == []
    assert scorer.http.delete(scorer.path).status_code == 204
    assert scorer.get("/api/pads").json() == []


def test_the_number_of_pads_is_limited(scorer, monkeypatch):
    monkeypatch.setattr("tysiac.web.pad.MAX_PADS", 1)
    assert scorer.post("/api/pads", key="other", pad=PAD).json()["reason"] == "too_many"
