"""The database of each release from 1.2.0 on, made by `tools.samples`. Never edit these samples.

Ola played on the server, and Zosia on a device, whose copy it keeps.
"""

import json
import shutil
from contextlib import closing

import pytest

from tests.app import client
from tests.app.host import Host
from tests.app.test_samples import VERSIONS, assert_holds, calling, stated
from tests.storage.test_released import FOLDER, copy_to_postgres
from tools.harness.holdings import position
from tysiac.protocol.copy import CopyNow
from tysiac.server.guard import COOKIE
from tysiac.storage.database import FILE_NAME

pytestmark = pytest.mark.parametrize("version", VERSIONS)


@pytest.fixture
def held(version):
    return json.loads((FOLDER / f"{version}.json").read_bytes())


@pytest.fixture
def server(version, serve, tmp_path, url):
    shutil.copy(FOLDER / f"{version}.sqlite3", tmp_path / FILE_NAME)
    if url:
        copy_to_postgres(tmp_path / FILE_NAME, url)
    return serve(database_url=url)


def test_a_player_has_all_that_they_had_and_plays_on(server, browser, held):
    me = browser(server)
    me.http.cookies.clear()
    me.http.cookies.set(COOKIE, held["cookie"])
    assert_holds(me.call, held)
    assert len(held["in_play"]) == 2
    for table, where in held["in_play"].items():
        assert position(me.call, table) == where
        me.sit(table).play_deal()


def test_the_links_that_it_issued_work(server, browser, held):
    assert browser(server).call("GetInvitation", token=held["invitation"])["host"] == "Ola"
    assert browser(server).call("TakeSeat", token=held["seat_link"]) == {"id": held["shared"]}
    newcomer = browser(server)
    newcomer.call("TakeHistory", token=held["history_link"])
    assert_holds(newcomer.call, held)


def test_a_device_s_copy_fills_an_empty_device(server, browser, version):
    cookie, held = browser(server), stated(version)
    cookie.call("TakeHistory", token=held["history_link"])

    async def ask_server(name, body):
        return cookie.call(name, **json.loads(body))

    with closing(Host(server=ask_server)) as host:
        device = client.Browser(host)
        while device.ask(CopyNow())["more"]:
            pass
        assert_holds(calling(device), held)
