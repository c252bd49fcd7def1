"""Whatever a request or a command holds, it gets an answer or a refusal, on both databases."""

import json
from dataclasses import fields
from typing import get_args

import pytest

from tests.app.practice.test_released import CHALLENGE
from tests.server.client import gather, play_deal_together
from tysiac import Rules
from tysiac.app.application import REQUESTS, UPLOADS
from tysiac.app.queues import Queues
from tysiac.language import catalogue
from tysiac.protocol.commands import Command
from tysiac.refusals import Refusal
from tysiac.server.settings import Limits, Rate

UNLIMITED = Rate(10**9, 0)
ODD = [
    *(None, True, 1.5, float("nan"), [], [[]], {"x": {"y": {}}}),
    *(-1, 7, 2**31, -(2**63) - 1, 10**400),
    *("", "a\0b", "\ud800", "x" * 3000),
]
ROW = {
    "dealer": 0,
    "bidder": 1,
    "contract": 110,
    "cards": [25, 60, 35],
    "marriages": {"H": 1},
    "nines": None,
}
PAD = {
    "names": ["Ola", "Jan", "Ewa"],
    "rules": {"target": 500},
    "dealer": 0,
    "rows": [ROW],
    "start": [{"total": 0}, {}, {}],
    "deals_before": 0,
    "next_dealer": 1,
}


@pytest.fixture
def server(serve, url):
    return serve(
        database_url=url, limits=Limits(requests=UNLIMITED, messages=UNLIMITED, phrases=UNLIMITED)
    )


def spoilt(value):
    """Yield the value with one part of it, or one key, replaced by something odd."""
    yield from ODD
    if isinstance(value, list) and value:
        yield from ([odd, *value[1:]] for odd in spoilt(value[0]))
    if isinstance(value, dict):
        yield from ({**value, key: 1} for key in ("a\0b", "\ud800"))
        for key in value:
            yield from ({**value, key: odd} for odd in spoilt(value[key]))


def is_explained(why):
    return f"{why['area']}.{why['reason']}" in catalogue("en")


@pytest.mark.slow
def test_no_field_of_any_request_breaks_the_server(server, browser, caplog, monkeypatch):
    # The coach is slow, and is given only what has passed the checks.
    async def busy(*_):
        raise Refusal("coach.busy")

    monkeypatch.setattr(Queues, "ask", busy)
    monkeypatch.setattr("tysiac.coach.review.winning_chances", lambda game: [])
    me, friend = browser(server), browser(server)
    seats = gather([me, friend], hints=True)
    play_deal_together(seats)
    table, lone = seats[0].id, me.new_table()
    imported = me.upload(me.call("ExportGame", game=table)["text"])["id"]
    pad = me.call("NewPad", key="first", pad=PAD)["id"]
    usual = {
        "table": table,
        "game": table,
        "deal": 1,
        "ply": 0,
        "seat": 1,
        "move": "bid 100",
        "better": "bid 100",
        "other": "bid 110",
        "kind": "solo",
        "level": "club",
        "rules": {"target": 500},
        "name": "Ola",
        "key": "k",
        "hints": True,
        "take_backs": True,
        "afresh": False,
        "replace": False,
        "to": "Ours",
        "offset": 0,
        "language": "pl",
        "token": me.link("Invite", table=table),
        "changes": {"a": 1, "rules": {"b": 1}},
        "id": pad,
        "revision": me.call("GetPad", id=pad)["revision"],
        "pad": PAD,
        "real": {"rules": {}, "dealer": 2, "entries": ["AH"], "start": [{"total": 10}] * 3},
        "names": ["Ola", "Ivo", "Ewa"],
        "file": "x",
        "five": "2026-06-01.polish",
        "today": "2026-06-01",
        "code": CHALLENGE,
        "puzzle": "1",
        "preset": "polish",
        "theme": "guard_ten",
        "after": "2",
        "opponents": ["club", "gambler"],
        "opponent": "gambler",
        "lesson": "tricks",
        "chapter": "basics",
        "place": 1,
        "others": [],
        "day": "2026-06-01",
        "sender": "olaolaol",
        "on": True,
        "playing": False,
        "mark": {"copy": "", "number": 0},
        "items": [{"name": "0" * 12, "body": "x", "replaces": ["1" * 12]}],
        "turn_on": None,
        "keys": [f"game {imported}"],
    }
    failures = []
    for name, kind in sorted(REQUESTS.items(), key=lambda item: item[0].startswith("Delete")):
        body = {field.name: usual[field.name] for field in fields(kind)}
        if "game" in body and "five" in body:
            body["five"] = None
        bodies = [body]
        if "game" in body:
            bodies.append({**body, "game": imported})
        if "others" in body:
            bodies.append({**body, "kind": "one_phone", "others": ["Jan", None], "opponents": []})
        if "ply" in body and "table" in body:
            bodies = [{**body, "table": lone}]
        for odd in (odd for each in bodies for odd in spoilt(each)):
            response = me.http.post(f"/api/{name}", content=json.dumps(odd))
            if response.is_server_error or not (
                response.is_success or is_explained(response.json())
            ):
                failures.append(f"{name} {odd!a:.200}: {response.text:.100}")
        if name not in UPLOADS:
            assert me.refused(name, **body, unknown=1) == "bad_request"
            assert "bad_request" not in me.post(name, **body).text, name
    assert failures == []
    assert not caplog.records


def test_no_field_of_any_command_breaks_the_socket(server, browser, caplog):
    seat, _ = gather([browser(server), browser(server)], take_backs=True)
    usual = {"move": "AH", "auto": False, "agree": True, "phrase": "hello", "seat": 2}
    usual |= {"name": "Ivo", "now": False}
    envelopes = [*spoilt({"id": 1, "revision": 1, "command": {"type": "back"}})]
    for kind in get_args(Command):
        given = {field.name: usual.get(field.name) for field in fields(kind)}
        for name in get_args(fields(kind)[0].type):
            command = {**given, "type": name}
            assert seat.refused(name, **{**command, "unknown": 1}) == "bad_request"
            envelopes += [
                {"revision": seat.state["revision"], "command": odd} for odd in spoilt(command)
            ]
    for envelope in envelopes:
        seat.socket.send(json.dumps(envelope))
        reply = seat.reply()
        assert reply["type"] == "ok" or is_explained(reply), (envelope, reply)
    seat.move("bid 100")
    assert not caplog.records


def test_a_malformed_pad_is_refused_and_changes_nothing(serve, browser):
    me = browser(serve())
    pad = me.call("NewPad", key="k", pad=PAD)["id"]
    first = me.call("GetPad", id=pad)
    for change in ({"dealer": 3}, {"dealer": "1"}, {"rules": {"target": 7}}, {"unknown": 1}):
        saving = {"id": pad, "revision": first["revision"], "pad": PAD | change}
        assert me.refused("SavePad", **saving) == "bad_request", change
    assert me.call("GetPad", id=pad) == first


def test_large_settings_are_refused_and_the_rest_kept(server, browser):
    me = browser(server)
    kept = {"rules": Rules.preset("russian").options(), "name": "Żaneta 🌷\0", "language": None}
    kept |= {f"a{number}": "x" * 100 for number in range(50)}
    me.call("ChangeSettings", changes=kept)
    more = {f"b{number}": "x" * 100 for number in range(50)}
    assert me.post("ChangeSettings", changes=more).status_code == 413
    server.restart()
    assert me.call("GetSettings") == kept
