"""A long history on a device: what is asked at every start reads no more of it than of a short."""

import asyncio
import json

import pytest

from tests.device.indexeddb import IndexedDB
from tests.device.tab import Tab
from tests.storage.rows import table
from tysiac.app import browsers
from tysiac.app.store.rows import ImportRow, SeatRow
from tysiac.device.host import DeviceCaller
from tysiac.device.store import DeviceStore

OFTEN = "GetHome", "GetAchievements", "GetOpponents", "GetHistory", "NewTable"


def add_games(db, numbers):
    player = browsers.register(db, DeviceCaller.token, 0)
    title = {"names": ["A", "B"], "scores": [0, 0], "winner": None, "deals": 1}
    db.add(ImportRow("record", player, 0, json.dumps(title), 1000, "A long text"))
    for n in numbers:
        db.add(table(f"game{n}", updated=n, deals=25, winner=n % 2))
        db.add(SeatRow(f"game{n}", 0, player, None))


def holding(games):
    database = IndexedDB()
    store = DeviceStore(database, pytest.fail)
    asyncio.run(store.run(lambda db: (add_games(db, range(games)), db.games_of("", 1))))
    return database


def answers(database, *names):
    async def visit():
        tab = Tab(database)
        found = [await tab.call(name) for name in names]
        await tab.host.app.close()
        return found

    return asyncio.run(visit())


def test_ten_times_the_games_are_no_more_rows_to_read():
    def rows_read(database):
        before = database.rows_read
        answers(database, *OFTEN)
        return database.rows_read - before

    assert rows_read(holding(400)) == rows_read(holding(40))


def test_a_store_without_the_index_gives_the_same_answers_and_gains_it_at_the_start():
    indexed = holding(40)
    earlier = IndexedDB(
        (key, {"row": value["row"]})
        for key, value in indexed.values.items()
        if key[0] not in ("indexed", "results", "titles")
    )
    full = IndexedDB(earlier.values.items())
    full.error = "QuotaExceededError"
    asked = "GetOpponents", "GetHistory"
    opponents, _ = expected = answers(indexed, *asked)
    assert [(each["games"], each["won"]) for each in opponents if each["games"]] == [(40, 20)]
    assert answers(full, *asked) == answers(earlier, *asked) == expected
    assert earlier.values == indexed.values
