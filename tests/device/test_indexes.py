"""A long history on a device: what is asked at every start reads no more of it than of a short."""

import asyncio
import json
from datetime import timedelta

import pytest

from tests.device.indexeddb import IndexedDB
from tests.device.tab import Tab
from tests.storage.rows import table
from tysiac.app import browsers
from tysiac.app.practice import progress
from tysiac.app.store.rows import ImportRow, SeatRow, TableRow
from tysiac.device.host import DeviceCaller
from tysiac.device.store import DeviceStore
from tysiac.formats.progress import DealScore, Five, FiveDeal, Playing
from tysiac.practice.daily import FIRST_DAY

OFTEN = "GetHome", "GetAchievements", "GetOpponents", "GetHistory", "NewTable"
FIELDS = {"GetCalendar": {"today": "2026-12-31"}}


def add_games(db, numbers):
    player = browsers.register(db, DeviceCaller.token, 0)
    title = {"names": ["A", "B"], "scores": [0, 0], "winner": None, "deals": 1}
    db.add(ImportRow("record", player, 0, json.dumps(title), 1000, "A long text"))
    for n in numbers:
        db.add(table(f"game{n}", updated=n, deals=25, winner=n % 2))
        db.add(SeatRow(f"game{n}", 0, player, None))


def add_fives(db, days):
    player = browsers.register(db, DeviceCaller.token, 0)
    deal = FiveDeal(Playing((), DealScore("made", 0, 100, 100, 50)), 0)
    for n in range(days):
        day = str(FIRST_DAY + timedelta(n))
        progress.put(db, player, Five(f"{day}.standard", {}, "1", n, day, True, (deal,) * 5))


def holding(games):
    database = IndexedDB()
    store = DeviceStore(database, pytest.fail)
    asyncio.run(store.run(lambda db: (add_games(db, range(games)), db.games_of("", 1))))
    return database


def answers(database, *names):
    async def visit():
        tab = Tab(database)
        found = [await tab.call(name, **FIELDS.get(name, {})) for name in names]
        await tab.host.app.close()
        return found

    return asyncio.run(visit())


def test_ten_times_the_games_are_no_more_rows_to_read():
    def rows_read(database):
        before = database.rows_read
        answers(database, *OFTEN)
        return database.rows_read - before

    assert rows_read(holding(400)) == rows_read(holding(40))


def test_a_saved_game_s_copies_are_found_without_reading_the_other_games():
    def rows_read(games):
        store = DeviceStore(database := holding(games), pytest.fail)
        asyncio.run(store.run(lambda db: db.add(table("copy", created=-1.5))))
        before = database.rows_read
        found = asyncio.run(store.read(lambda db: db.find(TableRow, created=[-1.5, -2.5])))
        assert [row.id for row in found] == ["copy"]
        read = database.rows_read - before
        asyncio.run(store.run(lambda db: db.delete(TableRow, id="copy")))
        assert not any("copy" in key for key in database.values)
        return read

    assert rows_read(400) == rows_read(40)


def test_only_the_fives_that_the_rating_needs_are_read():
    def rows_read(days):
        database = holding(0)
        asyncio.run(DeviceStore(database, pytest.fail).run(add_fives, days))
        before = database.rows_read
        *_, calendar = answers(database, *OFTEN, "GetLadder", "GetCalendar")
        assert (len(calendar["days"]), calendar["longest"]) == (days, days)
        return database.rows_read - before

    assert rows_read(200) == rows_read(100)


def test_a_store_without_the_index_gives_the_same_answers_and_gains_it_at_the_start():
    indexed = holding(40)
    earlier = IndexedDB(
        (key, {"row": value["row"]})
        for key, value in indexed.values.items()
        if key[0] not in ("begun", "indexed", "results", "titles")
    )
    full = IndexedDB(earlier.values.items())
    full.error = "QuotaExceededError"
    asked = "GetOpponents", "GetHistory"
    opponents, _ = expected = answers(indexed, *asked)
    assert [(each["games"], each["won"]) for each in opponents if each["games"]] == [(40, 20)]
    assert answers(full, *asked) == answers(earlier, *asked) == expected
    assert earlier.values == indexed.values
