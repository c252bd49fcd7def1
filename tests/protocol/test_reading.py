"""Both hosts read the same text in the same way."""

import asyncio
import base64
import json
from contextlib import closing

import pytest

from tests.device.indexeddb import IndexedDB
from tests.device.tab import Tab
from tests.server.client import Browser
from tools.harness.serving import Server
from tysiac.device.host import DeviceCaller
from tysiac.protocol.games import ChangeSettings

MALFORMED = {
    "GetHome": [b"", b"{", b"[]", b"null", b'{"more": 1}', b"[" * 60_000],
    "GetTable": [b"{}", b'{"table": null}'],
    "GetHistory": [
        *(b'{"offset": %s}' % odd for odd in (b"true", b"1.0", b'"0"', b"NaN", b"9" * 5000)),
        b'{"offset": 0, "offset": "0"}',
    ],
    "NewTable": [
        *(b'{"name": "%s"}' % odd for odd in (rb"\ud800", b"\xed\xa0\x80", b"\xff", b"\0")),
        *(b'{"kind": %s}' % odd for odd in (b"1", b"true", b"[]", b'"league"')),
        *(b'{"rules": {"target": %s}}' % odd for odd in (b"NaN", b"-Infinity", b"1e999")),
        *(b'{"rules": {"target": %s}}' % (b"[" * n + b"]" * n) for n in (1, 300, 900, 5000)),
        *("{}".encode(encoding) for encoding in ("utf-16", "utf-8-sig")),
        b'{"hints": 1}',
    ],
    "ChangeSettings": [
        b'{"changes": %s}' % odd
        for odd in (
            *(b"[]", b'{"a": NaN}', b'{"a": [1]}', b'{"a": {"b": {}}}'),
            *(rb'{"name": "\ud800"}', rb'{"\ud800": 1}', rb'{"a": {"\udc00": 1}}'),
        )
    ],
    "GetPadQuestions": [b'{"rules": {"target": 7}}', b'{"rules": {"self": 1}}'],
}
REQUESTS = [
    *((name, body, "bad_request") for name, bodies in MALFORMED.items() for body in bodies),
    ("Nothing", b"{}", "not_found"),
    ("NewTable", b'{"rules": {"target": %d}}' % 10**400, "bad_rules"),
    ("NewTable", rb'{"name": "a\u0000"}', "bad_name"),
    ("LoadGames", b"\xff", "not_ours"),
    ("GetHistory", b'{"offset": "0", "offset": 0}', None),
    ("ChangeSettings", rb'{"changes": {"name": "\ud83c\udf37\u0000"}}', None),
]
COMMANDS = [
    {"type": "move", "move": "bid 100", "seat": 1},
    {"type": "move", "move": ["bid", 100]},
    {"type": "move", "move": "\ud800"},
    {"type": "move", "move": "bid 100", "auto": 1},
    {"type": "stand_in", "seat": "1"},
    {"type": "stand_in", "seat": True},
    {"type": "say", "phrase": "<b>"},
    {"type": "deal"},
    {"type": []},
]
TEXTS = [
    *(json.dumps({"revision": 2, "command": command}) for command in COMMANDS),
    *("", "[" * 2000, '{"type": "back"}', '{"id": 1e999, "command": {"type": "back"}}'),
]


@pytest.fixture
def browser(tmp_path):
    with Server(tmp_path) as server, closing(Browser(server)) as browser:
        yield browser


def test_the_server_refuses_what_is_malformed_and_changes_nothing(browser):
    seat = browser.play()
    for name, body, reason in REQUESTS:
        response = browser.http.post(f"/api/{name}", content=body)
        assert (response.json()["reason"] if response.is_client_error else None) == reason, body
        assert not response.is_server_error
    for text in (*TEXTS, b"\xff"):
        seat.socket.send(text)
        assert seat.reply()["reason"] == "bad_request", text
    assert browser.call("GetSettings") == {"name": "🌷\0"}
    assert browser.call("GetTable", table=seat.id) == seat.state
    seat.move()


def test_a_device_refuses_what_is_malformed_and_changes_nothing():
    async def scene():
        tab = Tab(IndexedDB())
        await tab.sit()
        for name, body, reason in REQUESTS:
            said = await tab.post(name, "", memoryview(body))
            assert said.get("refusal", {}).get("reason") == reason, body
        for text in TEXTS:
            assert (await tab.reply_to(text))["reason"] == "bad_request", text
        assert await tab.call("GetSettings") == {"name": "🌷\0"}
        assert await tab.call("GetTable", table=tab.table) == tab.view
        assert (await tab.move())["type"] == "ok"

    asyncio.run(scene())


def test_a_lone_surrogate_that_the_site_once_stored_is_read_saved_and_loaded(browser):
    settings = {"name": "Ola\ud83c"}

    async def saved():
        tab = Tab(IndexedDB())
        await tab.host.app.call(DeviceCaller(), ChangeSettings(settings))
        assert await tab.call("GetSettings") == settings
        return base64.b64decode((await tab.call("SaveGames"))["base64"])

    assert browser.http.post("/api/LoadGames", content=asyncio.run(saved())).is_success
    assert browser.call("GetSettings") == settings
