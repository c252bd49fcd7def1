"""What every store must do: in memory, in a browser, on SQLite and on PostgreSQL."""

import asyncio
import json
from contextlib import closing
from dataclasses import replace
from types import SimpleNamespace

import pytest

from tests.device.indexeddb import IndexedDB
from tests.storage.rows import KINDS, table
from tools.harness.serving import QUICK, beginners
from tysiac import loads
from tysiac.app.application import App
from tysiac.app.ports import Decks, Ports
from tysiac.app.store.memory import MemoryStore
from tysiac.app.store.port import Above, Below, ConflictError, Starting
from tysiac.app.store.rows import (
    BriefsRow,
    BrowserRow,
    CopyRow,
    EventRow,
    HelpRow,
    ImportRow,
    ImportTitleRow,
    ItemRow,
    LinkRow,
    NoteRow,
    PadRow,
    PlayerRow,
    PresenceRow,
    ProgressRow,
    SeatRow,
    TableRow,
)
from tysiac.app.tokens import new_token
from tysiac.cards import shuffled
from tysiac.device.store import DeviceStore
from tysiac.protocol.games import DeleteGame, ExportGame, GetHistory, NewTable
from tysiac.protocol.home import GetHome
from tysiac.protocol.statistics import GetStatistics
from tysiac.server.workers import Threads
from tysiac.storage.database import Database

TEXT = "Żaneta 🌷 'q' \"%_\\"
# One row of each kind, after those that it belongs to.
ROWS = [
    PlayerRow("p", 0.25, TEXT, {"name": f"{TEXT}\0", "rules": {"dark": True}, "x": None}, "salt"),
    table("t"),
    BrowserRow("hash", "p", 0.25),
    SeatRow("t", 1, "p", None),
    EventRow("t", 1, 0.25, TEXT),
    LinkRow("hash", "seat", 0.25, "t", 1, "p"),
    PresenceRow("t", 1, "process", True, 0.25),
    ImportRow("i", "p", 2, TEXT, 0.25, TEXT * 1000),
    NoteRow("key", "t", TEXT, 0.25),
    HelpRow("t", 1, 2, 3, 12.5),
    PadRow("pad", "p", TEXT, 0.25, 0.75),
    ProgressRow("p", "daily", "2027-01-15.ukrainian", TEXT),
    BriefsRow("p", "daily", "2027", TEXT),
    CopyRow("p", "id", 3, 2, 2**25, turned_off=True),
    ItemRow("p", "0123456789ab", 3, 100, TEXT * 1000),
]


@pytest.fixture(params=["memory", "device", "unsaved", "sqlite", "postgres"])
def store(request, tmp_path):
    if request.param == "memory":
        yield MemoryStore()
        return
    if request.param in ("device", "unsaved"):
        device = DeviceStore(IndexedDB(), pytest.fail)
        if request.param == "unsaved":
            device.stop_saving()
        yield device
        return
    url = request.getfixturevalue("cluster").new_database() if request.param == "postgres" else None
    with closing(Database.open(tmp_path, url)) as database:
        yield database


class Autocommit:
    """A transaction's methods, each run as a query of its own."""

    def __init__(self, store):
        self._store = store

    def __getattr__(self, name):
        reading = name in ("find", "first", "games_of", "results_of")
        run = self._store.read if reading else self._store.run
        return lambda *args, **where: asyncio.run(run(lambda db: getattr(db, name)(*args, **where)))


@pytest.fixture
def db(store):
    filled = Autocommit(store)
    for row in ROWS:
        filled.add(row)
    return filled


def everything(db):
    return [row for each in ROWS for row in db.find(type(each))]


def test_every_kind_of_row_comes_back_as_it_was(db):
    assert set(map(type, ROWS)) == set(KINDS)
    # As text, since True equals 1.
    assert repr(everything(db)) == repr(ROWS)
    title = db.first(ImportTitleRow, id="i", record=TEXT * 1000)
    assert [getattr(title, name) for name in ImportTitleRow.columns] == ["i", "p", 2, TEXT, 0.25]
    for bare in (PlayerRow("q", 0), LinkRow("other", "history", 0), NoteRow("other", None, "", 0)):
        db.add(bare)
        assert bare in db.find(type(bare))


def test_conditions(db):
    db.delete(TableRow)
    db.add(
        table("a", deals=1, updated=1.5, level="100%", winner=0),
        table("b", deals=2, updated=2.5, level="1000", winner=2, started=False),
        table("c", deals=3, updated=3.5, level="a_Ż\\"),
    )
    for where, ids in [
        ({}, "abc"),
        ({"id": "b"}, "b"),
        ({"id": "B"}, ""),
        ({"winner": None}, "c"),
        ({"winner": 0}, "a"),
        ({"started": False}, "b"),
        ({"id": ["c", "a", "a", "z"]}, "ac"),
        ({"id": []}, ""),
        ({"deals": Above(2)}, "c"),
        ({"deals": Below(2)}, "a"),
        ({"updated": Above(2.25)}, "bc"),
        ({"updated": Below(2.5)}, "a"),
        ({"winner": Above(-1)}, "ab"),
        ({"winner": Below(1)}, "a"),
        ({"level": Starting(("100%",))}, "a"),
        ({"level": Starting(("_", "a_"))}, "c"),
        ({"level": Starting(("a_Ż\\", "1000", "00"))}, "bc"),
        ({"id": Starting(("a", "c", "a", "ab"))}, "ac"),
        ({"id": Starting(("", "b"))}, "abc"),
        ({"level": Starting(("A",))}, ""),
        ({"level": Starting(())}, ""),
        ({"id": ["a", "b"], "deals": Above(1), "kind": "solo"}, "b"),
    ]:
        assert sorted(row.id for row in db.find(TableRow, **where)) == list(ids), where
        first = db.first(TableRow, **where)
        assert first.id in ids if ids else first is None
        assert db.update(TableRow, {"hints": False}, **where) == len(ids)


def test_a_taken_key_is_a_conflict_and_adds_none_of_the_rows(db):
    for row in ROWS:
        with pytest.raises(ConflictError):
            db.add(row)
    for revisions in ((2, 1), (2, 2)):
        with pytest.raises(ConflictError):
            db.add(*(EventRow("t", revision, 0, "") for revision in revisions))
    db.add()
    assert everything(db) == ROWS


def test_put_replaces_a_row_or_leaves_it(db):
    db.put()
    db.put(*(HelpRow("t", 1, 2, ply, None) for ply in (3, 4)), replace=False)
    assert {row.ply: row.loss for row in db.find(HelpRow)} == {3: 12.5, 4: None}
    db.put(*(HelpRow("t", 1, 2, ply, 1.5) for ply in (3, 5)))
    assert {row.ply: row.loss for row in db.find(HelpRow)} == {3: 1.5, 4: None, 5: 1.5}
    db.put(table("t", deals=9))
    assert db.find(TableRow) == [table("t", deals=9)]
    assert len(db.find(EventRow)) == 1


def test_a_row_needs_its_table_and_its_player(db):
    for row in ROWS:
        for parent in {"table_id", "player_id"}.intersection(row.columns):
            key = {row.columns[0]: "new"} if row.keys == 1 else {row.columns[1]: 2}
            for write in (db.add, db.put, lambda row: db.put(row, replace=False)):
                with pytest.raises(ConflictError):
                    write(replace(row, **key | {parent: "missing"}))
    with pytest.raises(ConflictError):
        db.update(SeatRow, {"player_id": "missing"}, table_id="t")
    assert everything(db) == ROWS


def test_update_and_delete_touch_and_count_only_the_rows_named(db):
    db.add(PlayerRow("q", 0))
    db.add(SeatRow("t", 0, "p", "Ola"), SeatRow("t", 2, "q", "Jan"))
    assert db.update(SeatRow, {"player_id": "q", "name": None}, player_id="p", seat=0) == 1
    assert db.update(SeatRow, {"hidden": True}, player_id="q") == 2
    assert db.first(SeatRow, seat=0) == SeatRow("t", 0, "q", None, True)
    assert [db.delete(SeatRow, hidden=True) for _ in range(2)] == [2, 0]
    assert db.delete(PlayerRow, id="q") == 1
    assert everything(db) == ROWS


def test_an_import_is_changed_and_deleted_through_its_title(db):
    assert db.update(ImportTitleRow, {"seat": 0}, id="i") == 1
    assert db.find(ImportRow) == [ImportRow("i", "p", 0, TEXT, 0.25, TEXT * 1000)]
    assert db.delete(ImportTitleRow, id="i") == 1
    assert db.find(ImportRow) == []


def test_a_table_takes_its_own_rows_with_it(db):
    others = [table("u"), EventRow("u", 1, 0.5, ""), NoteRow("of a record", None, "", 0.5)]
    for row in others:
        db.add(row)
    assert db.delete(TableRow, id="t") == 1
    kept = [row for row in ROWS if "table_id" not in row.columns and row != table("t")]
    assert sorted(map(repr, everything(db))) == sorted(map(repr, kept + others))


def test_a_player_takes_their_briefs_with_them(db):
    db.add(PlayerRow("q", 0))
    db.add(BriefsRow("q", "rung", "", "{}"))
    db.delete(PlayerRow, id="q")
    assert [row.player_id for row in db.find(BriefsRow)] == ["p"]


def test_a_query_sees_its_own_writes_and_a_failure_undoes_them_all(store, db):
    def query(transaction):
        transaction.lock(PlayerRow, id="p")
        transaction.add(PlayerRow("q", 0))
        transaction.update(PadRow, {"player_id": "q"}, id="pad")
        transaction.put(PadRow("pad", "q", "rewritten", 0, 0))
        transaction.delete(TableRow, id="t")
        transaction.announce(["t"])
        assert transaction.first(PadRow, player_id="q").body == "rewritten"
        assert transaction.find(EventRow) == []
        raise LookupError

    with pytest.raises(LookupError):
        asyncio.run(store.run(query))
    assert everything(db) == ROWS


def test_changes_made_at_once_under_a_lock_are_all_kept(store, db):
    def change(transaction, name):
        transaction.lock(PlayerRow, id="q")
        settings = transaction.first(PlayerRow, id="q").settings or {}
        transaction.update(PlayerRow, {"settings": settings | {name: 1}}, id="q")

    async def together():
        await asyncio.gather(*(store.run(change, name) for name in names))

    names = [f"n{number}" for number in range(24)]
    db.add(PlayerRow("q", 0))
    asyncio.run(together())
    assert db.first(PlayerRow, id="q").settings == dict.fromkeys(names, 1)


def test_a_player_s_games_are_the_latest_that_they_have_not_hidden(db):
    db.add(PlayerRow("q", 0))
    for name, updated, seat in zip("dbcae", (2, 2, 3, 1, 4), (0, 1, 2, 0, 0), strict=True):
        db.add(table(name, updated=updated, winner=0 if name == "c" else None))
        db.add(SeatRow(name, seat, "q", None, hidden=name == "e"))

    def listed(limit, **where):
        return [f"{row.id}{seat}" for seat, row in db.games_of("q", limit, **where)]

    assert listed(9) == ["c2", "b1", "d0", "a0"]
    assert listed(2) == ["c2", "b1"]
    assert listed(2, winner=None, kind=["solo"]) == ["b1", "d0"]
    assert db.games_of("p", 9) == [(1, table("t"))]
    assert db.games_of("", 9) == []


def test_the_latest_games_are_found_behind_any_number_that_do_not_count(db):
    db.add(PlayerRow("q", 0))
    for n in range(12):
        db.add(table(f"n{n}", updated=n, started=n < 4, kind="lesson" if n == 2 else "solo"))
        db.add(SeatRow(f"n{n}", 0, "q", None, hidden=n == 3))
    found = db.games_of("q", 2, kind=["solo", "lesson"], started=True)
    assert [row.id for _, row in found] == ["n2", "n1"]


def test_results_follow_games_as_they_are_won_taken_back_hidden_and_deleted(db):
    def results():
        return db.results_of("q", ["solo"], ["club", "hasty", "master"])

    db.add(PlayerRow("q", 0))
    seated = ["hasty", None, "club"]
    for row in (
        table("a", winner=1, opponents=seated),
        table("b", winner=0, level="master"),
        table("c", opponents=seated),
        table("d", winner=1, kind="friends"),
        table("e", winner=1, level="casual"),
    ):
        db.add(row)
        db.add(SeatRow(row.id, 1, "q", None))
    assert results() == {("hasty", True): 1, ("club", True): 1, ("master", False): 1}
    db.update(TableRow, {"winner": 1}, id="c")
    db.update(TableRow, {"winner": None}, id="b")
    assert results() == {("hasty", True): 2, ("club", True): 2}
    db.update(SeatRow, {"hidden": True}, table_id="a")
    assert results() == {("hasty", True): 1, ("club", True): 1}
    db.delete(TableRow, id="c")
    assert results() == {}


class Seeded(Decks):
    def shuffle(self, number):
        return shuffled(number)


async def play_to_the_end(app, caller, table_id):
    heard, view = asyncio.Queue(), None
    with closing(await app.watch(caller.token, table_id, heard.put_nowait)) as connection:
        while (game := (view := await heard.get())["game"])["winner"] is None:
            if game["turn"] in (None, view["seat"]):
                moves = game["legal"]
                command = {"type": "move", "move": moves[0]} if moves else {"type": "next"}
                text = json.dumps({"command": command, "revision": view["revision"]})
                reply = await connection.reply(text, lambda _: None)
                assert reply["type"] == "ok", reply
    return view


def test_a_whole_game_is_played_listed_exported_and_deleted(store):
    me = SimpleNamespace(token=new_token(), may_make_table=lambda: True)

    async def scene():
        with closing(Threads(beginners)) as workers:
            ports = Ports(store, workers, decks=Seeded(), timing=QUICK)
            app = App(ports)
            made = await app.call(me, NewTable(name="Ola", rules={"target": 500}))
            game = (await play_to_the_end(app, me, made["id"]))["game"]
            await app.close()

            app = App(ports)
            assert (await app.call(me, GetHome()))["unfinished"] == []
            (listed,) = (await app.call(me, GetHistory()))["games"]
            assert (listed["names"], listed["winner"]) == (["Ola", None, None], game["winner"])
            record = loads((await app.call(me, ExportGame(made["id"])))["text"])
            assert list(record.scores) == listed["scores"] == list(game["scores"])
            figures = await app.call(me, GetStatistics())
            assert (figures["facts"].deals, figures["unread"]) == (len(record.deals), 0)
            await app.call(me, DeleteGame(made["id"]))
            await app.close()
            if isinstance(store, Database):
                await store.stop_listening()

    asyncio.run(asyncio.wait_for(scene(), 120))
    assert [type(row) for row in everything(Autocommit(store))] == [PlayerRow, BrowserRow]
